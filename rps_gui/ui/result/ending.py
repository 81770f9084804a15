"""What takes the verdict's place when the last rung of the ladder is beaten."""

from PySide6.QtWidgets import QFrame

from rps_gui.game import ladder
from rps_gui.game.moves import Outcome
from rps_gui.game.opponent import Catalogue
from rps_gui.ui import words
from rps_gui.ui.language import _
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.labels import Label, restyle
from rps_gui.ui.widgets.layouts import centred, column
from rps_gui.ui.widgets.name_label import NameLabel
from rps_gui.ui.widgets.picture import Picture, Stars


class Ending(QFrame):
    def __init__(self, theme: Theme, catalogue: Catalogue) -> None:
        super().__init__()
        self.crown = Picture(theme, "crown", 7)
        self.headline = NameLabel("", "result")
        restyle(self.headline, "tone", "win")
        self.detail = Label(centred=True)
        self.stars = {rung: Stars(theme, 1.05) for rung in ladder.RUNGS}
        beaten = []
        for rung, stars in self.stars.items():
            face = Avatar(theme, 3.6)
            face.show_opponent(rung.opponent, Outcome.WIN)
            face.setAccessibleName(words.opponent_name(catalogue, rung.opponent))
            beaten.append(column(face, stars, gap=0.25))
        self.setLayout(column(self.crown, self.headline, self.detail, centred(*beaten), gap=0.6))

    def show_climb(self, name: str, progress: ladder.LadderProgress) -> None:
        self.headline.setText(_("{name} has climbed the whole ladder!", name=name))
        lines = [_("You read all seven tells, and not even Mind Reader could get ahead of you.")]
        if progress.all_stars == ladder.MOST_STARS:
            lines.append(_("Every star is yours."))
        else:
            earned, total = progress.all_stars, ladder.MOST_STARS
            lines.append(_("Stars so far: {earned} of {total}.", earned=earned, total=total))
        self.detail.setText("\n".join(lines))
        for rung, stars in self.stars.items():
            stars.show_stars(progress.stars(rung))

    def in_words(self) -> str:
        return f"{self.headline.text()}\n{self.detail.text()}"
