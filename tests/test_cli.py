import subprocess
import sys

import pytest

import rps_gui
from rps_gui.cli import main
from rps_gui.ui.diagnosis import missing_library
from tests.helpers import ROOT, add_player, linux_only, rps


def test_the_public_names():
    assert sorted(rps_gui.__all__) == ["Move", "SaveError", "User", "Users"]


def test_version_as_a_module():
    said = subprocess.check_output([sys.executable, "-m", "rps_gui", "--version"], cwd=ROOT)
    assert said.decode().strip() == f"Rock Paper Scissors {rps_gui.__version__}"


def test_help_works_without_standard_output():
    script = (
        "import sys; sys.stdout = sys.stderr = None; from rps_gui.cli import main; main(['-h'])"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_data_dir_works_before_or_after_the_command(tmp_path):
    add_player(tmp_path / "chosen" / "rps.dat", "Ann")
    assert "Ann" in rps("--data-dir", tmp_path / "chosen", "scores").stdout
    assert "Ann" in rps("scores", "--data-dir", tmp_path / "chosen").stdout
    assert "Ann" not in rps("scores").stdout


@linux_only
def test_the_working_folder_does_not_matter(tmp_path):
    default = {"RPS_DATA_DIR": ""}
    rps("classic", typed="1\nAnn\n", env=default, cwd=tmp_path)
    assert "Ann" in rps("scores", env=default, cwd="/").stdout
    assert (tmp_path / "share" / "rps-gui" / "rps.dat").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["tournament", "--wins", "0"], "from 1 to 99"),
        (["tournament", "--wins", "9" * 5000], "from 1 to 99"),
        (["series", "--seed", "2147483648"], "from -2,147,483,648 to 2,147,483,647"),
        (["series", "--opponent", "chess"], "mind-reader"),
        (["dance"], "classic"),
    ],
    ids=range(5),
)
def test_a_bad_argument_gets_one_line(arguments, words):
    done = rps(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words in done.stderr


def test_an_unexpected_exception_is_logged_not_shown(folder, monkeypatch, capsys):
    monkeypatch.setattr("rps_gui.terminal.commands.run", lambda *_: 1 / 0)
    assert main(["scores"]) == 1
    said = capsys.readouterr().err
    assert str(folder / "rps.log") in said
    assert "Traceback" not in said
    assert "ZeroDivisionError" in (folder / "rps.log").read_text()


def test_the_self_test_passes_and_leaves_the_data_folder_alone(folder):
    done = rps("self-test")
    assert (done.returncode, done.stderr) == (0, "")
    assert not folder.exists()


@linux_only
@pytest.mark.parametrize(("display", "words"), [("", "needs a display"), ("unix/:987", ":987")])
def test_a_missing_display_is_named(display, words):
    done = rps(env={"QT_QPA_PLATFORM": "xcb", "DISPLAY": display, "WAYLAND_DISPLAY": ""})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert words in done.stderr or "apt-get install" in done.stderr  # no X libraries at all
    assert "xcb-cursor0 or" not in done.stderr


@linux_only
@pytest.mark.parametrize(
    ("library", "package"), [("libEGL.so.1", "libegl1"), ("libxcb-icccm.so.4", "libxcb-icccm4")]
)
def test_a_library_that_does_not_load_is_named_with_its_package(tmp_path, library, package):
    (tmp_path / library).write_bytes(b"")  # found first, and useless
    done = rps(
        env={"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": "xcb", "DISPLAY": "unix/:987"}
    )
    assert done.returncode == 1
    assert done.stderr.endswith(f"apt-get install {package}\n")


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
        ("libX11.so.6", "libx11-6"),
    ],
)
def test_package_names_follow_debian(library, package):
    assert missing_library(f"{library}: cannot open shared object file").endswith(package)
