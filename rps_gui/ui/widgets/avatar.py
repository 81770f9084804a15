"""Who somebody is at a glance: their face on a disc."""

from rps_gui.game.face import Face
from rps_gui.game.moves import Outcome
from rps_gui.ui.look.faces import Mood, draw_badge
from rps_gui.ui.look.painting import Canvas, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.picture import Painted

# The player's win is the opponent's dismay.
_MOODS = {Outcome.WIN: "-dismayed", Outcome.TIE: "", Outcome.LOSS: "-pleased"}


class Avatar(Painted):
    def __init__(self, theme: Theme, size: float) -> None:
        super().__init__(theme, size, size)
        self.art = self._name = ""
        self.face: str | Face | None = None
        self.mood = Mood.CALM

    def show_face(self, face: str | Face, mood: Mood = Mood.CALM) -> None:
        self.face = face
        self.mood = mood
        self.update()

    def show_opponent(self, key: str, outcome: Outcome = Outcome.TIE) -> None:
        self.show_art(self.theme.face(key, _MOODS[outcome]))

    def show_player(self, name: str) -> None:
        self.show_art("" if name else "player", name)

    def show_art(self, art: str, name: str = "") -> None:
        if (art, name) != (self.art, self._name):
            self.art, self._name = art, name
            self.update()

    def draw(self, canvas: Canvas) -> None:
        box = square(self.width() / 2, self.height() / 2, min(self.width(), self.height()))
        if self.face is not None:
            draw_badge(canvas, box, self.face, self.mood)
        elif self.art:
            canvas.small_art(box, self.art)
        else:
            canvas.initial(box, self._name)
