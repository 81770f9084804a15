"""Play, and beside it Resume Match if a match is unfinished."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from rps_gui.game.matches.match import NextMatch
from rps_gui.ui import words
from rps_gui.ui.language import _
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import restyle
from rps_gui.ui.widgets.layouts import centred, column
from rps_gui.ui.widgets.name_label import NameLabel


class PlayButtons(QWidget):
    """`default` is the button that stands out, and that Enter should press."""

    def __init__(self, play: Callable[[], object], resume: Callable[[], object]) -> None:
        super().__init__()
        self.play = Button(_("Play"), play, "primary", "large")
        self.resume = Button(_("Resume Match"), resume, "primary", "large")
        self.default = self.play
        self._note = NameLabel("", "small")
        for button in (self.resume, self.play):
            button.setObjectName("play")
        self.setLayout(column(self._note, centred(self.resume, self.play), gap=0.4))

    def offer(self, unfinished: NextMatch | None) -> None:
        note = ""
        if unfinished:
            match = words.next_match(unfinished, as_seated=unfinished.other.is_person)
            note = _("Not finished: {match}. A new match ends it.", match=match)
        self.offer_to_resume(note)

    def offer_to_resume(self, note: str) -> None:
        """`note` says what is unfinished. Without one, there is nothing to resume."""
        self._note.say(note)
        self.resume.setVisible(bool(note))
        self.resume.setAccessibleDescription(note)
        self._make_default(self.resume if note else self.play)

    def prefer_play(self) -> None:
        """Whoever changes the choices wants a new match."""
        self._make_default(self.play)

    def _make_default(self, default: Button) -> None:
        self.default = default
        for button in (self.resume, self.play):
            restyle(button, "role", "primary" if button is default else "")
