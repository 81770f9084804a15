"""The rules, the ways to play, fair play, the keys, and who is to be thanked."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLayout

from rps_gui import __version__
from rps_gui.game.moves import Move
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.keyboard.positions import TWO_PLAYER_KEYS, printed_on
from rps_gui.ui.language import _
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.settings.fair_play import Seals
from rps_gui.ui.settings.rules_picture import RulesPicture
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, Item, column, fill, row, spaced


class HelpPage(TitledPage):
    """A column of sections. The arrow keys scroll it, and Tab goes from section to section."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.HELP.label)
        self._seals = Seals()
        self._rules = _Section(_("Rules"), row(RulesPicture(self.theme), (_rules(), 1), gap=1.5))
        fill(
            self.content,
            self._rules,
            _Section(_("Ways to play"), *_ways_to_play()),
            _Section(_("Fair play"), *_fair_play(), self._seals),
            _Section(_("Keys"), _shortcuts()),
            _Section(_("About"), *_about()),
        )

    def enter(self) -> None:
        self._seals.show_seals(*self.controller.playing.seals)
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


def _ways_to_play() -> list[Item]:
    ladder = _(
        "Everyone on the ladder has a habit. Watch their moves, spot it, and use it to win. "
        "Then the next one will play you."
    )
    strangers = _(
        "A stranger has a secret habit, and never slips. Play rounds to work it out, then press "
        "Name It. You have eight hearts. A lost round costs one, and a wrong answer two."
    )
    friends = _(
        "Two play a match, and three to eight play a cup. Share the keyboard, or take turns "
        "with the mouse. Both moves stay secret until both of you have chosen."
    )
    classic = _(
        "Play the computer for the high scores. Free play goes on until you finish it. "
        "First to 5: win five rounds. 10 rounds: win more of them than the computer does."
    )
    return [
        _entry(Action.LADDER.label, ladder),
        _entry(Action.STRANGERS.label, strangers),
        _entry(Action.FRIENDS.label, friends),
        _entry(Action.NEW_GAME.label, classic),
    ]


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
        "and PySide6 (LGPL 3), Python (PSF licence), SQLite (public domain), and miniaudio, "
        "platformdirs and charset-normalizer (MIT).",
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


def _entry(title: str, text: str) -> QLayout:
    return column(Label(title, "strong"), Label(text, "muted"), gap=0)
