"""Films a knockdown and a stranger for the README: python -m tools.media.make_film"""

import os
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from rps_gui.game.ladder import rungs
from rps_gui.game.strangers.dealing import habit_of
from rps_gui.game.strangers.evidence import Evidence
from rps_gui.game.strangers.record import setup_for
from rps_gui.ui import app
from rps_gui.ui.look.motion import Timeline
from rps_gui.ui.page import PageId
from rps_gui.ui.window import Window
from tools.tour.autoplay import go, opened, play, settle

_SIZE = QSize(720, 540)
_FRAME_MS = 50
_STRANGER = 204_816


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
        """The timelines are turned by the camera, so the film is smooth on a slow machine too."""
        while timelines := [
            timeline for timeline in self._window.findChildren(Timeline) if timeline.is_running
        ]:
            for timeline in timelines:
                if timeline.state() is Timeline.State.Running:
                    timeline.pause()
            self.hold(_FRAME_MS)
            for timeline in timelines:
                timeline.setCurrentTime(timeline.currentTime() + _FRAME_MS)

    def save(self, path: Path) -> None:
        first, *rest = self._frames
        first.save(path, save_all=True, append_images=rest, duration=self._durations, quality=88)


def make_film(path: Path) -> None:
    with opened("light", _SIZE, is_empty=True) as window:
        window.controller.roster.create("Ann")
        camera = Camera(window)
        _film_knockdown(window, camera)
        _film_stranger(window, camera)
        camera.save(path)


def _film_knockdown(window: Window, camera: Camera) -> None:
    controller = window.controller
    controller.playing.start(rungs.setup_for("parrot"))
    play(window, "LTWLWW")
    controller.preferences.change(animation="full")
    for pause in (700, 2200):
        play(window, "W")
        camera.follow_motion()
        camera.hold(pause)
    controller.preferences.change(animation="instant")


def _film_stranger(window: Window, camera: Camera) -> None:
    playing = window.controller.playing
    playing.start(setup_for(_STRANGER, today=0))
    camera.hold(1200)
    for outcome in "WTWWTW":
        play(window, outcome)
        camera.hold(650)
    playing.answer(Evidence(playing.snapshot.match).answer(habit_of(_STRANGER)))
    go(window, PageId.RESULT)
    camera.hold(2600)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.create_application()
    make_film(Path(__file__).parents[2] / "docs" / "playing.webp")
    QApplication.quit()
