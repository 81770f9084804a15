"""Who somebody is at a glance: their face on a disc."""

from PySide6.QtCore import QRectF

from rps_gui.game.players.face import Face
from rps_gui.ui.look.faces import Mood, draw_badge
from rps_gui.ui.look.painting import Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted


class Avatar(Painted):
    """It is empty until it is given a face."""

    def __init__(self, theme: Theme, size: float) -> None:
        super().__init__(theme, size, size)
        self.face: str | Face | None = None
        self.mood = Mood.CALM

    def show_face(self, face: str | Face, mood: Mood = Mood.CALM) -> None:
        self.face = face
        self.mood = mood
        self.update()

    def draw(self, canvas: Canvas) -> None:
        if self.face is not None:
            draw_badge(canvas, QRectF(self.rect()), self.face, self.mood)
