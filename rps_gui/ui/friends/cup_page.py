"""The cup between its matches: the bracket, who is next, and at the end the champion."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QMenu

from rps_gui.game.cup import SIZES, Cup
from rps_gui.game.matches.match import NextMatch
from rps_gui.game.matches.side import Side
from rps_gui.game.players.names import safe_to_draw
from rps_gui.game.rules.classic import FirstTo
from rps_gui.ui import words
from rps_gui.ui.friends.bracket import Bracket
from rps_gui.ui.friends.champion import ChampionScene
from rps_gui.ui.language import _, in_a_row, translate
from rps_gui.ui.look import backdrops
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.labels import announce
from rps_gui.ui.widgets.layouts import STRETCH, centred, column, fill, panel, row, spaced
from rps_gui.ui.widgets.name_label import NameLabel


class CupPage(TitledPage):
    """Shows the cup that the controller has opened."""

    scenery = backdrops.FRIENDS

    cup: Cup

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Cup"), "wide")
        # Translators: a button. It asks who has to leave the cup, or whether to give it up.
        self.leaving = Button(_("Leave the Cup…"), self._ask_who_leaves, "quiet")
        self._corner.addWidget(self.leaving)
        self.setTabOrder(self.back, self.leaving)
        self._menu = QMenu(self)

        self.headline = NameLabel("", "logo")
        self.bracket = Bracket(self.theme)
        self._byes = NameLabel(_("The luck of the draw lets some players skip a match."), "small")
        self.scene = ChampionScene(self.theme)
        self.confetti = Confetti(self.theme, self)

        self._left = _Seat(self.theme, _("On the left"))
        self._right = _Seat(self.theme, _("On the right"))
        self._right.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # It mirrors the other.
        self._stage = NameLabel("", "section")
        self.play = Button(
            "", partial(self.start_match, self.controller.cups.play_next), "primary", "large"
        )
        middle = column(STRETCH, self._stage, self.play, STRETCH, gap=0.25)
        self._next = panel(row((self._left, 1), middle, (self._right, 1), margins=(0.6, 0.4)))
        self._next.setProperty("role", "card")
        self._next.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # This is how they sit.

        self.again = Button(_("Again"), partial(self.start_match, self._again), "primary", "large")
        self._switch = Button("", self._switch_picture, size="large")
        others = self.link(_("Change Players"), Place.FRIENDS, size="large")
        self._ending = panel(centred(self.again, self._switch, others))
        pictures = (self.bracket, 1), self._byes, (self.scene, 1)
        fill(spaced(self.content, 0.5), self.headline, *pictures, self._next, self._ending)

    def load(self) -> None:
        self.cup = self.controller.cups.shown()
        cup = self.cup
        had_champion = self.returning and not self.headline.isHidden()
        self.subtitle.say(translate(FirstTo(cup.wins_needed).name))
        self._byes.setVisible(cup.has_byes and not cup.is_over)
        self.bracket.show_cup(cup)
        self.leaving.setHidden(cup.is_over)
        self._next.setHidden(cup.is_over)
        self._ending.setVisible(cup.is_over)
        self._switch.setVisible(cup.champion is not None)
        self.headline.hide()
        self._show_picture(of_champion=cup.champion is not None)
        if match := cup.next_match:
            self._show_next(match)
            return
        self.again.setFocus()
        if cup.champion is None:
            self.subtitle.say(_("This cup was given up. Its matches still count."))
            announce(self, self.subtitle.text())
            return
        self.headline.say(_("{name} wins the cup!", name=cup.champion.name))
        self.scene.show_cup(cup)
        if not had_champion:
            self._celebrate()

    def confirm(self) -> None:
        (self.again if self.cup.is_over else self.play).click()

    def leave(self) -> None:
        self.scene.clock.stop()
        self.confetti.hide()

    def _show_next(self, match: NextMatch) -> None:
        self._left.show_side(match.left)
        self._right.show_side(match.right)
        self._stage.setText(translate(match.setup.rule.aim))
        self.play.setText(_("Resume Match") if match.score else _("Play"))
        seating = in_a_row(self._stage.text(), self._left.in_words(), self._right.in_words())
        self.play.setAccessibleDescription(seating)
        self.play.setFocus()

    def _show_picture(self, *, of_champion: bool) -> None:
        self.scene.setVisible(of_champion)
        self.bracket.setHidden(of_champion)
        self._switch.setText(_("All the Matches") if of_champion else _("The Champion"))

    def _switch_picture(self) -> None:
        self._show_picture(of_champion=self.scene.isHidden())

    def _celebrate(self) -> None:
        self.sound("match-won")
        self.scene.celebrate()
        announce(self, self.headline.text())
        # This waits until the layout has put the scene in place.
        QTimer.singleShot(0, self, lambda: self.confetti.burst(self.scene, 200))

    def _again(self) -> None:
        if len(self.cup.company) in SIZES:
            self.controller.cups.draw(self.cup.company, self.cup.wins_needed)
        else:
            self.go.emit(Place.FRIENDS)

    def _ask_who_leaves(self) -> None:
        cups = self.controller.cups
        self._menu.clear()
        for place in self.cup.contenders:
            if player := self.cup.sides[place].player:
                label = safe_to_draw(_("{name} Has to Leave", name=player.name))
                leave = partial(self.attempt, partial(cups.leave, player))
                self._menu.addAction(label.replace("&", "&&"), leave)
        self._menu.addSeparator()
        self._menu.addAction(_("Give Up the Cup"), partial(self.attempt, cups.give_up))
        self._menu.popup(self.leaving.mapToGlobal(self.leaving.rect().bottomLeft()))


class _Seat(QFrame):
    """One of the two who play next, and where they sit."""

    def __init__(self, theme: Theme, where: str) -> None:
        super().__init__()
        self._figure = Group(theme, 4.2)
        self._name = NameLabel("", "title")
        self._name.most_lines = 2
        self._where = NameLabel(where, "small")
        text = column(STRETCH, self._name, self._where, STRETCH, gap=0)
        self.setLayout(row(self._figure, (text, 1), gap=0.2))

    def show_side(self, side: Side) -> None:
        self._figure.show_faces(side.face)
        self._name.setText(words.name_of(side))

    def in_words(self) -> str:
        return f"{self._name.text()}: {self._where.text()}"
