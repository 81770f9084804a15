"""The rules, the opponents, the seal, the shortcuts, and who is to be thanked."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QGridLayout

from rps_gui import __version__
from rps_gui.game import texts
from rps_gui.game.moves import Move
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.page import Context
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import STRETCH, Item, card, column, fill, row, spaced
from rps_gui.ui.widgets.match.rules_picture import RulesPicture

_FORMATS = (
    "Free play goes on until you leave. First to N ends at N wins, and ties do not count. "
    "N rounds ends after N rounds, ties included."
)
_SEAL = (
    "The computer picks before you do. The seal at the foot of the game page is the SHA-256 of its "
    "move and a random number. Click it to copy it, and to check the previous round's."
)
_LICENCES = (
    "The game, its art and its sounds are under the MIT licence. It is built on Qt {qt} and "
    "PySide6 (LGPL 3), Python (PSF licence), SQLite (public domain), and miniaudio and "
    "platformdirs (MIT)."
)
_CREDITS = (
    "Mind Reader's first guesses are fitted to games published by Erik Brockbank and Edward Vul, "
    "“Repeated rock, paper, scissors play reveals limits in adaptive sequential behavior”, "
    "Cognitive Psychology 151 (2024), under CC0."
)


class HelpPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.HELP.label)
        rules = Label("\n".join(f"{texts.beats(move)}." for move in Move), "strong")
        words = column(STRETCH, rules, Label(_FORMATS, "muted"), STRETCH)
        opponents = (
            column(Label(str(it.name), "strong"), Label(str(it.description), "muted"), gap=0)
            for it in self.controller.catalogue.values()
            if not it.ladder_only
        )
        practice = " and ".join(
            str(it.name)
            for it in self.controller.catalogue.values()
            if not it.scored and not it.ladder_only
        )
        note = f"Rounds against {practice} are practice, and stay out of the scores."
        sections: dict[str, list[Item]] = {
            "Rules": [row(RulesPicture(self.theme), (words, 1), gap=1.5)],
            "Opponents": [*opponents, Label(note, "small")],
            "The seal": [Label(_SEAL)],
            "Shortcuts": [_shortcuts()],
            "About": [
                Label(f"{texts.TITLE} {__version__}", "strong"),
                Label(_LICENCES.format(qt=qVersion()), "muted"),
                Label(_CREDITS, "muted"),
            ],
        }
        fill(self.content, *(card(Label(title, "section"), *it) for title, it in sections.items()))

    def enter(self) -> None:
        self.read_from_top()


def _shortcuts() -> QGridLayout:
    grid = spaced(QGridLayout(), 0.5)
    rows = (len(Action) + 1) // 2
    for place, action in enumerate(Action):
        keys = (Label(key, "key", wrap=False) for key in action.key_names)
        line = row((Label(action.label), 1), *keys, gap=0.3, margins=(0.4, 0))
        grid.addLayout(line, place % rows, place // rows)
        grid.setColumnStretch(place // rows, 1)
    return grid
