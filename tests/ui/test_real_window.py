"""The real program on a real X server, driven from outside."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest

from rps_gui import Users
from rps_gui.game.match import Match, Setup
from rps_gui.game.players.player import Side
from rps_gui.game.rules.classic import Series
from rps_gui.ui.keyboard.positions import typed_on_x11
from tests.helpers import ROOT, RPS, add_player, find, match_store, player, query

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
TO_FREE_PLAY = ("37+46", "Return", "Return")  # These numbers are Ctrl+L on any layout.
SYSTEM_PYTHON = "/usr/bin/python3"  # the one that has Debian's python3-pyatspi


@pytest.fixture
def display(monkeypatch, folder, tmp_path):
    folder.mkdir()
    (folder / "settings.json").write_text('{"animation": "instant", "sound": false}')
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1024x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
        monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
        yield
        server.terminate()


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def game():
    with subprocess.Popen(RPS, stderr=subprocess.PIPE) as process:
        try:
            wait_until(lambda: "Rock Paper" in xdotool("getwindowfocus", "getwindowname"))
            yield process
        finally:
            process.kill()


def rounds(save):
    user = find(Users(save), "Ann")
    return user.get_round() if user else 0


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"])
def test_three_rounds_survive_any_end(display, save, folder, name):
    with game() as process:
        xdotool("key", "ctrl+n", "A", "n", "n", "Return", "Return", "r", "p", "s")
        wait_until(lambda: rounds(save) == 3)
        process.send_signal(getattr(signal, name))
        assert process.communicate(timeout=30)[1] == b""
    clean = name != "SIGKILL"
    assert (process.returncode == 0, any(folder.glob("backups/*.dat"))) == (clean, clean)
    assert rounds(save) == 3
    assert not (folder / "rps.log").exists()


@pytest.mark.parametrize(
    ("layout", "codes", "printed"), [("gr", "27 33 39", "ΑΣΔ"), ("fr", "10 11 12", "QSD")]
)
def test_keys_work_and_are_named_on_other_layouts(display, save, layout, codes, printed):
    add_player(save, "Ann")
    subprocess.run(["setxkbmap", layout], check=True)
    # The X server numbers the keys by position. 37 is Ctrl, and 24 or 38 has the layout's Q.
    with game() as process:
        xdotool("key", *TO_FREE_PLAY, *codes.split())
        wait_until(lambda: rounds(save) == 3)
        xdotool("key", "37+24" if layout == "gr" else "37+38")
        assert process.wait(30) == 0
    assert query(save, "SELECT player_move FROM rounds") == [(0,), (1,), (2,)]
    assert "".join(typed_on_x11(code) for code in (38, 39, 40)).upper() == printed


@pytest.mark.parametrize("key", ["1", "Return", "KP_Enter"])
def test_a_held_key_plays_one_round(display, save, key):
    add_player(save, "Ann")
    with game():
        xdotool("key", *TO_FREE_PLAY, "keydown", key, "sleep", "3", "keyup", key, "key", "2")
        wait_until(lambda: (1,) in query(save, "SELECT player_move FROM rounds"))
    assert rounds(save) == 2


def test_a_held_key_does_not_dismiss_the_summary(display, save):
    add_player(save, "Ann")
    users = Users(save)
    match_store(users).start(Match(Setup(rule=Series(1)), Side.of(player(users, "Ann"))))
    with game() as process:  # The classic game offers the kind of match that was started last.
        xdotool("key", *TO_FREE_PLAY, "keydown", "Return", "sleep", "3", "keyup", "Return")
        xdotool("key", "ctrl+q")
        assert process.wait(30) == 0
    assert query(save, "SELECT state FROM matches WHERE wins + ties + losses") == [("finished",)]
    assert rounds(save) == 1


def test_a_match_can_be_played_from_the_accessibility_tree_alone(display, save):
    has_atspi = os.path.exists(SYSTEM_PYTHON) and shutil.which("dbus-run-session")  # noqa: PTH110
    if not has_atspi or subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"]).returncode:
        pytest.skip("needs dbus, at-spi2-core and python3-pyatspi")
    reader = [SYSTEM_PYTHON, ROOT / "tests" / "ui" / "screen_reader.py", *RPS]
    done = subprocess.run(
        ["dbus-run-session", *reader], capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    for words in (
        "A name cannot be empty.",
        "Hello Ann. Let's play!",
        "Ann played Paper, and Predictable played Rock. You win! 1 : 0",
        "You win! 2 : 0",
    ):
        assert f"heard: {words}" in done.stdout
    assert query(save, "SELECT state, wins FROM matches") == [("finished", 2)]
