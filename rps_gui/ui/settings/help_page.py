"""The rules, the ways to play, fair play, the keys, and who is to be thanked."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QFocusEvent, QGuiApplication
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLayout, QWidget

from rps_gui import __version__
from rps_gui.game.computer.opponent import Seal
from rps_gui.game.moves import Move
from rps_gui.game.words.message import Message
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.keyboard.positions import TWO_PLAYER_KEYS, printed_on
from rps_gui.ui.language import _, translate
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.settings.rules_picture import RulesPicture
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label, NameLabel, announce
from rps_gui.ui.widgets.layouts import STRETCH, Item, column, fill, row, spaced


class HelpPage(TitledPage):
    """A column of sections. The arrow keys scroll it, and Tab goes from section to section."""

    is_detour = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.HELP.label)
        self._seals = Seals()
        self._rules = _Section(_("Rules"), row(RulesPicture(self.theme), (_rules(), 1), gap=1.5))
        fill(
            self.content,
            self._rules,
            _Section(
                _("Ways to play"), *(_entry(view.name, view.about) for view in self.modes.values())
            ),
            _Section(_("Fair play"), *_fair_play(), self._seals),
            _Section(_("Keys"), _shortcuts()),
            _Section(_("About"), *_about()),
        )

    def enter(self) -> None:
        snapshot = self.controller.playing.snapshot
        self._seals.show_seals(snapshot.seal, snapshot.opened_seal)
        self.scroller.verticalScrollBar().setValue(0)
        self._rules.setFocus()


class _Section(QFrame):
    """A card that takes the focus, so that a screen reader reads out all of its text."""

    def __init__(self, title: str, *items: Item) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(title)
        self._heading = Label(title, "title")
        self.setLayout(column(self._heading, *items, gap=0.6, margins=(1, 0.8)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        labels = self.findChildren(QLabel)
        labels.remove(self._heading)
        texts = [label.text() for label in labels if label.isVisibleTo(self)]
        self.setAccessibleDescription("\n".join(filter(None, texts)))
        super().focusInEvent(event)


def _rules() -> QLayout:
    rules = Label("\n".join(map(words.beats, Move)), "strong")
    tie = Label(_("If both play the same move, it is a tie."), "muted")
    return column(STRETCH, rules, tie, STRETCH)


def _fair_play() -> list[Item]:
    promise = _("The computer chooses its move before you do, so it cannot cheat.")
    proof = _(
        "You can check that. Before each round it makes a seal: a code worked out from its move "
        "and a random number. Another move would give another seal. If you exit or start another "
        "match, it chooses again."
    )
    return [Label(promise, "strong"), Label(proof, "muted")]


def _shortcuts() -> QLayout:
    shortcuts = {action.label: action.key_names for action in Action}
    left_keys, right_keys = TWO_PLAYER_KEYS
    shortcuts[_("Moves of the player on the left")] = [" ".join(map(printed_on, left_keys))]
    shortcuts[_("Moves of the player on the right")] = [" ".join(map(printed_on, right_keys))]
    grid = spaced(QGridLayout(), 0.5)
    for line, (purpose, keys) in enumerate(shortcuts.items()):
        labels = [Label(key, "key", centred=True, wrap=False) for key in keys]
        grid.addLayout(row(*labels, STRETCH, gap=0.3), line, 0)
        grid.addWidget(Label(purpose), line, 1)
    grid.setColumnStretch(1, 1)
    return grid


def _about() -> list[Item]:
    licences = _(
        "The game, its art and its sounds are under the MIT licence. It is built on Qt {version} "
        "and PySide6 (LGPL 3), Python (PSF licence), SQLite (public domain), miniaudio and "
        "platformdirs (MIT), and chardet (0BSD).",
        version=qVersion(),
    )
    # Translators: leave the authors' names as they are.
    credit = _(
        "Mind Reader's first guesses are fitted to games published by Erik Brockbank and "
        "Edward Vul under CC0: {paper}.",
        paper="“Repeated rock, paper, scissors play reveals limits in adaptive sequential "
        "behavior”, Cognitive Psychology 151 (2024)",
    )
    translations = _(
        "The translations were made by a language model, and have not yet been checked by "
        "native speakers."
    )
    title = Label(_("Rock Paper Scissors {version}", version=__version__), "strong")
    return [title, *(Label(text, "muted") for text in (licences, credit, translations))]


def _entry(title: Message, text: Message) -> QLayout:
    return column(Label(translate(title), "strong"), Label(translate(text), "muted"), gap=0)


class Seals(QWidget):
    """The seal of the coming round, and the last round's with the text that it was made from."""

    def __init__(self) -> None:
        super().__init__()
        # Translators: a seal, as on a letter, proves that the computer did not change its move.
        self._next_seal = _Copyable(_("Seal of the next round"))
        self._last_seal = _Copyable(_("Seal of the last round"))
        self._last_text = _Copyable(_("Text of the last round"))
        self._how = NameLabel("", "small", centred=False)
        self.setLayout(column(self._next_seal, self._last_seal, self._last_text, self._how))

    def show_seals(self, coming: str, opened: Seal | None) -> None:
        self._next_seal.show_value(coming)
        self._last_seal.show_value(opened.digest if opened else "")
        self._last_text.show_value(opened.text if opened else "")
        if opened:
            command = f"printf %s {opened.text} | sha256sum"
            how = _("Any SHA-256 tool turns the text into the seal: {command}", command=command)
        else:
            how = _("Play a round against the computer, and come back here to check its seal.")
        self._how.setText(how)


class _Copyable(QWidget):
    """A line of code with a Copy button. It is hidden while it has no value."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self._value = NameLabel("", "code", centred=False)
        self._button = Button(_("Copy"), self._copy, size="small")
        self._button.setAccessibleName(_("Copy: {name}", name=name))
        words = column(Label(name, "section"), self._value, gap=0.2)
        self.setLayout(row((words, 1), self._button))

    def show_value(self, value: str) -> None:
        self._value.setText(value)
        self._button.setText(_("Copy"))
        self.setVisible(bool(value))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._value.text())
        self._button.setText(_("Copied"))
        announce(self._button, _("Copied: {name}", name=self._name))
