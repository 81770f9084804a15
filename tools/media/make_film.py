"""Films two rounds and a stranger for the README: python -m tools.media.make_film"""

import os
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QRadioButton

from rps_gui.game.ladder import rungs
from rps_gui.game.moves import Move
from rps_gui.game.strangers.habits import REPLIES
from rps_gui.ui import app
from rps_gui.ui.look.motion import Timeline
from rps_gui.ui.page import Place
from rps_gui.ui.window import Window
from tools.tour.autoplay import opened, play, settle

_SIZE = QSize(720, 540)
_FRAME_MS = 50
_STRANGER = 100_003


class Camera:
    """Takes pictures of a window, and notes for how long each is to be shown."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []

    def hold(self, milliseconds: int) -> None:
        settle(self._window)
        self._frames.append(ImageQt.fromqpixmap(self._window.grab()).convert("RGB"))
        self._durations.append(milliseconds)

    def follow_motion(self) -> None:
        """The clocks are turned by the camera, so the film is smooth on a slow machine too."""
        while clocks := [
            clock for clock in self._window.findChildren(Timeline) if clock.is_running
        ]:
            for clock in clocks:
                if clock.state() is Timeline.State.Running:
                    clock.pause()
            self.hold(_FRAME_MS)
            for clock in clocks:
                clock.setCurrentTime(clock.currentTime() + _FRAME_MS)

    def save(self, path: Path) -> None:
        first, *rest = self._frames
        first.save(path, save_all=True, append_images=rest, duration=self._durations, quality=88)


def make_film(path: Path) -> None:
    with opened("light", _SIZE, None) as window:
        window.controller.players.create("Ann")
        camera = Camera(window)
        _film_rounds(window, camera)
        _film_stranger(window, camera)
        camera.save(path)


def _film_rounds(window: Window, camera: Camera) -> None:
    controller = window.controller
    controller.matches.start(rungs.Rung("parrot").setup)
    play(window, "LTWWLWWT")
    controller.preferences.change(animation="full")
    for outcome in "WW":
        play(window, outcome)
        camera.follow_motion()
        camera.hold(900)
    controller.preferences.change(animation="instant")


def _film_stranger(window: Window, camera: Camera) -> None:
    controller = window.controller
    controller.strangers.meet(_STRANGER)
    camera.hold(1200)
    for move in (Move.ROCK, Move.PAPER, Move.PAPER, Move.SCISSORS, Move.ROCK, Move.SCISSORS):
        controller.playing.pick(move)
        camera.hold(450)
    window.go(Place.NAME_IT)
    habit = controller.strangers.puzzle().habit
    pictures = [
        picture for picture in window.page.findChildren(QRadioButton) if picture.isVisible()
    ]
    right = REPLIES.index(habit.usual)
    for place in (right - 1, right):
        pictures[place].setChecked(True)
        camera.hold(1700)
    controller.strangers.answer(habit)
    window.go(Place.RESULT)
    camera.hold(2400)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.create_application()
    make_film(Path(__file__).parents[2] / "docs" / "playing.webp")
    QApplication.quit()
