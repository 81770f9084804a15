"""The card under the podium when the last rung of the ladder is beaten."""

from PySide6.QtWidgets import QFrame

from rps_gui.game import ladder
from rps_gui.game.opponent import Catalogue
from rps_gui.ui import words
from rps_gui.ui.language import _
from rps_gui.ui.look.faces import Mood
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import column, row
from rps_gui.ui.widgets.picture import Stars


class Ending(QFrame):
    """Everybody who was beaten on the way, each with their stars, and the next challenge."""

    def __init__(self, theme: Theme, catalogue: Catalogue, progress: ladder.LadderProgress) -> None:
        super().__init__()
        self.setProperty("role", "card")
        beaten = []
        for rung in ladder.RUNGS:
            face = Avatar(theme, 3.2)
            face.show_face(rung.opponent, Mood.DISMAYED)
            face.setAccessibleName(words.opponent_name(catalogue, rung.opponent))
            stars = Stars(theme, 1)
            stars.show_stars(progress.stars(rung))
            beaten.append(column(face, stars, gap=0.25))
        invitation = Label(
            _("The crown is yours! Now try the true Mind Reader, whose notebook stays shut."),
            "strong",
            centred=True,
        )
        self.setLayout(column(row(*beaten, gap=0.3), invitation, gap=0.4, margins=(0.8, 0.6)))
