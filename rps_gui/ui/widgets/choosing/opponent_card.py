"""An opponent to choose: its face, its name and a line about it."""

from PySide6.QtWidgets import QWidget

from rps_gui.game.opponent import Profile
from rps_gui.ui.language import translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.basic.avatar import Avatar
from rps_gui.ui.widgets.basic.choices import CardChoice, Mark
from rps_gui.ui.widgets.basic.labels import Label
from rps_gui.ui.widgets.basic.layouts import STRETCH, column, fill, row, spaced
from rps_gui.ui.widgets.basic.name_label import NameLabel
from rps_gui.ui.widgets.basic.picture import Strut


class OpponentCard(CardChoice):
    def __init__(self, theme: Theme, profile: Profile, foot: QWidget, corner: str = "") -> None:
        """`foot` goes below the words, and `corner` at the top, across from the tick."""
        super().__init__()
        self.face = Avatar(theme, 3.4)
        self.face.show_opponent(profile.key)
        self.line = Label(translate(profile.description), "small", centred=True)
        name = NameLabel(translate(profile.name), "strong")
        start = column(
            Label(corner, "section", wrap=False), Strut(theme, width=1.1), STRETCH, gap=0
        )
        top = row(start, (self.face, 1), column(Mark(theme, self), STRETCH), gap=0)
        fill(spaced(self.content, 0.2, (0.5, 0.5)), (top, 1), name, self.line, foot)
        self.setAccessibleName(name.text())
        self.setObjectName("opponent")
