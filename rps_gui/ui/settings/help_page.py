"""The rules, the ways to play, the opponents, the seal, the shortcuts, and who is to be thanked."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QGridLayout, QLayout

from rps_gui import __version__
from rps_gui.game.moves import Move
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.keyboard.positions import TWO_PLAYER_KEYS, printed_on
from rps_gui.ui.language import _, translate
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.settings.rules_picture import RulesPicture
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, Item, card, column, fill, row, spaced


class HelpPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.HELP.label)
        seal = _(
            "The computer picks before you do. The seal at the foot of the game page is the "
            "SHA-256 of its move and a random number. Click it to copy it, and to check the "
            "previous round's."
        )
        sections: dict[str, list[Item]] = {
            _("Rules"): [row(RulesPicture(self.theme), (_rules(), 1), gap=1.5)],
            _("Ways to play"): _ways_to_play(),
            _("Opponents"): self._opponents(),
            _("The seal"): [Label(seal)],
            _("Shortcuts"): [_shortcuts()],
            _("About"): _about(),
        }
        fill(self.content, *(card(Label(title, "section"), *it) for title, it in sections.items()))

    def enter(self) -> None:
        self.read_from_top()

    def _opponents(self) -> list[Item]:
        entries: list[Item] = []
        for opponent in self.controller.catalogue.values():
            if not opponent.ladder_only:
                practice = _("Rounds against it are practice, and stay out of the scores.")
                about = translate(opponent.description), "" if opponent.scored else practice
                entries.append(_entry(translate(opponent.name), "\n".join(about).strip()))
        return entries


def _rules() -> QLayout:
    formats = _(
        "Free play goes on until you finish it. First to N ends at N wins, and ties do not count. "
        "N rounds ends after N rounds, ties included."
    )
    rules = Label("\n".join(map(words.beats, Move)), "strong")
    return column(STRETCH, rules, Label(formats, "muted"), STRETCH)


def _ways_to_play() -> list[Item]:
    ladder = _(
        "Each character on the ladder has a tell, a habit that gives its next move away. "
        "Find it, win the challenge, and the next one opens."
    )
    two_players = _(
        "Share the keyboard, or take turns with the mouse. Neither pick shows until both are made, "
        "and you can change yours until then."
    )
    review = _("After a match, the review shows what your moves gave away, and what was luck.")
    return [
        _entry(Action.LADDER.label, ladder),
        _entry(Action.TWO_PLAYERS.label, two_players),
        # Translators: a noun: a look back at the match just played.
        _entry(_("Review"), review),
    ]


def _shortcuts() -> QLayout:
    shortcuts = {action.label: action.key_names for action in Action}
    left, right = ([" ".join(map(printed_on, keys))] for keys in TWO_PLAYER_KEYS)
    shortcuts[_("Two players: the moves on the left")] = left
    shortcuts[_("Two players: the moves on the right")] = right
    grid = spaced(QGridLayout(), 0.5)
    for line, (purpose, keys) in enumerate(shortcuts.items()):
        labels = (Label(key, "key", centred=True, wrap=False) for key in keys)
        grid.addLayout(row(*labels, STRETCH, gap=0.3), line, 0)
        grid.addWidget(Label(purpose), line, 1)
    grid.setColumnStretch(1, 1)
    return grid


def _about() -> list[Item]:
    licences = _(
        "The game, its art and its sounds are under the MIT licence. It is built on Qt {version} "
        "and PySide6 (LGPL 3), Python (PSF licence), SQLite (public domain), and miniaudio and "
        "platformdirs (MIT).",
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
