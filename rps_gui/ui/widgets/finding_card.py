"""A card with one thing that was found out: somebody's habit, or the opponent's secret."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from rps_gui.game.opponent import Secret
from rps_gui.insight.review import Reading
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.choices import CheckBox
from rps_gui.ui.widgets.layouts import STRETCH, column, row
from rps_gui.ui.widgets.name_label import NameLabel


class FindingCard(QFrame):
    marked = Signal(object)  # the frozenset of rounds that the strip should mark

    def __init__(self, theme: Theme, *, can_mark: bool = True) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._can_mark = can_mark
        self._rounds: frozenset[int] = frozenset()
        self.heading = NameLabel("", "section", centred=False)
        self._findings = NameLabel("", "strong", centred=False)
        self._details = NameLabel("", "", centred=False)
        # Translators: a check box. It puts a ring round some of the moves in a strip of rounds.
        self.mark = CheckBox(theme, _("Mark rounds"), self._send_marks, "small")
        self.body = column(
            row((self.heading, 1), self.mark),
            self._findings,
            self._details,
            gap=0.3,
        )
        self.setLayout(column(self.body, STRETCH, gap=0, margins=(1, 0.7)))

    def show_waiting(self, name: str = "") -> None:
        self._show(_heading(name, found=False), _("Looking at the rounds…"), "")

    def show_reading(self, reading: Reading, name: str = "") -> None:
        """Without a name it speaks to the player."""
        details = [translate(reading.habit.evidence)] if reading.habit else []
        if reading.was_read:
            details.append(translate(*reading.readability(name)))
        heading = _heading(name, found=bool(reading.habit) or reading.is_readable)
        self._show(heading, translate(reading.finding(name)), "\n".join(details), reading.marked)

    def show_secret(self, secret: Secret, opponent: str, rounds: int) -> None:
        details = [translate(secret.advice)]
        if secret.held:
            # Translators: "it" is the opponent, and "that" its habit.
            kept = plural(
                "It kept to that in {kept} of {count} round.",
                "It kept to that in {kept} of {count} rounds.",
                rounds,
                kept=len(secret.held),
            )
            details.insert(0, kept)
        # Translators: a tell is a habit that gives a player away, as in poker.
        heading = _("{name}'s tell", name=opponent)
        self._show(heading, translate(secret.tell), "\n".join(details), secret.held)

    def in_words(self) -> str:
        return f"{self.heading.text()}: {self._findings.text()} {self._details.text()}"

    def _show(
        self, heading: str, finding: str, details: str, rounds: frozenset[int] = frozenset()
    ) -> None:
        self.heading.setText(heading)
        self._findings.setText(finding)
        self._details.say(details)
        self._rounds = rounds
        self.mark.setAccessibleDescription(heading)
        self.mark.setVisible(self._can_mark and bool(rounds))
        self.mark.show_state(True)
        self._send_marks(True)

    def _send_marks(self, wanted: bool) -> None:
        self.marked.emit(self._rounds if wanted else frozenset())


def _heading(name: str, *, found: bool) -> str:
    if found:
        return _("What gave {name} away", name=name) if name else _("What gave you away")
    return _("How readable {name} was", name=name) if name else _("How readable you were")
