"""The window opens as it was left."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest
from PySide6.QtCore import QRect, QSize

from tests.helpers import ROOT, add_player, posix_only


def test_full_screen_and_the_size_before_it_are_remembered(start):
    person = start()
    person.window.resize(700, 500)
    person.press("F11")
    assert person.window.size() == person.window.screen().size()
    person.exit()
    later = start()
    assert later.window.isFullScreen()
    later.press("F11")
    assert later.window.size() == QSize(700, 500)


def test_a_large_font_opens_a_large_window(start, system_font):
    system_font(24)
    window = start().window
    assert window.size() == window.screen().availableSize() * 0.95


def test_the_position_and_size_are_remembered(start):
    person = start()
    person.window.setGeometry(50, 70, 660, 510)
    person.exit()
    assert start().window.geometry() == QRect(50, 70, 660, 510)


def test_a_damaged_setting_gives_the_first_size(start, folder):
    first_size = start().window.size()
    (folder / "settings.json").write_text(json.dumps({"geometry": "damaged \ud800"}))
    assert start().window.size() == first_size


OPEN_THE_GAME = """
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from rps_gui import cli
from rps_gui.ui import app

def act(window):
    try:
        {steps}
    finally:
        QApplication.exit()  # as at logging out, the window is not asked to close

class Window(app.Window):
    def show(self):
        super().show()
        QTimer.singleShot(0, lambda: act(self))

app.Window = Window
cli.main([])
"""


def in_the_game(steps, folder, **environment):
    """Start the game in a process of its own, take the steps, and return what they print."""
    command = [sys.executable, "-c", OPEN_THE_GAME.format(steps="; ".join(steps))]
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).strip()


def test_it_opens_on_its_monitor_after_logging_out_if_that_is_still_there(tmp_path):
    def with_monitors(names, step):
        size = {"y": 0, "width": 1600, "height": 1000}
        screens = [{"name": name, "x": 1600 * n, **size} for n, name in enumerate(names)]
        (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
        return in_the_game([step], tmp_path, QT_QPA_PLATFORM="offscreen:configfile=screens.json")

    where = "print(QApplication.screenAt(window.pos()).name(), window.width(), window.height())"
    drag = "window.setScreen(QApplication.screens()[1]); window.setGeometry(1800, 100, 777, 555)"
    with_monitors(["first", "second"], drag)
    assert with_monitors(["first", "second"], where) == "second 777 555"
    assert with_monitors(["first"], where) == "first 777 555"


@posix_only
def test_closing_the_terminal_ends_the_game_as_exit_does(start, save, folder, tmp_path):
    add_player(save, "Ann")
    hang_up = "import os, signal; os.kill(os.getpid(), signal.SIGHUP)"
    wait = "from PySide6.QtCore import QEventLoop; QEventLoop().exec()"  # Only quitting ends this.
    in_the_game(["window.resize(700, 500)", hang_up, wait], tmp_path)
    assert any(folder.glob("backups/*.dat"))
    assert start().window.size() == QSize(700, 500)


@pytest.mark.skipif(not shutil.which("weston"), reason="needs Weston, a Wayland desktop")
def test_on_wayland_full_screen_and_back_keeps_the_size(tmp_path):
    def full_screen_and_wait_for(width):
        wait = f"any(QTest.qWait(10) or window.width() == {width} for _ in range(1000))"
        # Qt changes the size at once, so this also waits for the desktop's own answer.
        return ["window.placement.toggle_full_screen()", wait, "QTest.qWait(700)", wait]

    desktop = {"XDG_RUNTIME_DIR": str(tmp_path), "WAYLAND_DISPLAY": "w"}
    weston = ["weston", "--backend=headless-backend.so", "--use-pixman", "--socket=w"]
    weston += ["--width=1600", "--height=1000"]
    with subprocess.Popen(weston, env=os.environ | desktop, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not (tmp_path / "w").exists():
                time.sleep(0.02)
            steps = ["QTest.qWaitForWindowExposed(window)", *full_screen_and_wait_for(1600)]
            steps += [*full_screen_and_wait_for(900), "print(window.width(), window.height())"]
            assert in_the_game(steps, tmp_path, QT_QPA_PLATFORM="wayland", **desktop) == "900 660"
        finally:
            server.terminate()
