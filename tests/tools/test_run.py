"""The set-up script, with pip and apt replaced by a list of the commands that they were given."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import linux_only
from tools import run


class Machine:
    """Notes each set-up command, and fails those that contain a word of `failing`."""

    def __init__(self):
        self.commands = []
        self.failing = set()

    def succeeds(self, command, quietly=False):
        self.commands.append(command)
        if self.failing.intersection(command):
            return False
        if "venv" in command:
            run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            run.PYTHON.touch()
        return True

    def count(self, word):
        return sum(word in command for command in self.commands)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine()
    monkeypatch.setattr(run, "succeeds", machine.succeeds)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv" / "bin" / "python")
    monkeypatch.setattr(run, "RECEIPT", tmp_path / ".venv" / "installed.txt")
    monkeypatch.setattr(run, "CONSTRAINTS", tmp_path / "constraints.txt")
    monkeypatch.setattr(run, "missing_system_packages", lambda building: [])
    run.CONSTRAINTS.write_text("game==1\n")
    return machine


def test_installs_only_once(machine):
    run.install_python_packages(["game"])
    run.install_python_packages(["game"])
    assert (machine.count("venv"), machine.count("install")) == (1, 1)


def test_installs_again_when_a_pin_changes(machine):
    run.install_python_packages(["game"])
    run.CONSTRAINTS.write_text("game==2\n")
    run.install_python_packages(["game"])
    assert (machine.count("venv"), machine.count("install")) == (1, 2)


def test_installs_again_only_for_more_packages(machine):
    for packages in (["game"], ["game", "tool"], ["game"], ["game", "tool"]):
        run.install_python_packages(packages)
    assert machine.count("install") == 2


def test_an_unfinished_install_does_not_count(machine):
    run.install_python_packages(["game"])
    machine.failing = {"install"}
    with pytest.raises(SystemExit, match="could not be installed"):
        run.install_python_packages(["game", "tool"])
    machine.failing = set()
    run.install_python_packages(["game"])
    assert machine.count("install") == 3


def test_a_venv_whose_python_is_gone_is_made_again(machine):
    run.install_python_packages(["game"])
    run.PYTHON.unlink()
    run.install_python_packages(["game"])
    assert (machine.count("venv"), machine.count("install")) == (2, 2)


def test_a_python_without_ensurepip_is_explained(machine, monkeypatch):
    machine.failing = {"import ensurepip, venv"}
    monkeypatch.setattr(run.shutil, "which", lambda name: None)
    with pytest.raises(SystemExit, match="ensurepip"):
        run.install_python_packages(["game"])


def test_playing_needs_no_developer_tools():
    assert "pytest" not in " ".join(run.requirements(developing=False))
    assert "pytest" in " ".join(run.requirements(developing=True))


def test_further_arguments_are_passed_on(machine, monkeypatch):
    given = []
    monkeypatch.setattr(run, "play", given.append)
    monkeypatch.setattr(run, "python", given.append)
    run.main(["play", "--help"])
    run.main(["test", "-k", "two words"])
    assert given == [["--help"], ["-m", "pytest", "-k", "two words"]]


@pytest.mark.parametrize(("command", "steps"), [("check", len(run.CHECKS)), ("build", 1)])
def test_a_failed_step_ends_a_build_but_not_the_checks(machine, monkeypatch, command, steps):
    done = []

    def fail_first(arguments):
        done.append(arguments)
        return int(len(done) == 1)

    monkeypatch.setattr(run, "python", fail_first)
    assert run.main([command]) == 1
    assert len(done) == steps


@pytest.mark.parametrize("words", [[], ["dance"], ["build", "faster"]])
def test_a_wrong_command_gets_the_usage_and_installs_nothing(machine, capsys, words):
    assert run.main(words) == 2
    assert "usage:" in capsys.readouterr().err
    assert not machine.commands


def test_a_library_that_does_not_load_names_its_package(monkeypatch):
    monkeypatch.setattr(run, "QT_LIBRARIES", {"libnowhere.so.7": "libnowhere7"})
    assert "libnowhere7" in run.missing_system_packages(building=False)


@linux_only
def test_root_gets_the_system_packages_installed(machine, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert run.install_system_packages(["libegl1"])
    assert machine.count("libegl1") == 1


@linux_only
def test_others_are_told_the_command(machine, monkeypatch, capsys):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert not run.install_system_packages(["libegl1"])
    assert "sudo apt-get install --yes --no-install-recommends libegl1" in capsys.readouterr().err
    assert not machine.commands


def test_an_old_python_is_told_what_it_needs(tmp_path):
    pretend = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1])"
    command = [sys.executable, "-c", pretend, Path(run.__file__)]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("The game needs Python 3.11 or newer")
