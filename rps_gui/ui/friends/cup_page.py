"""The cup between its matches: the bracket, who is next, and at the end the champion."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QMenu

from rps_gui.game.cup import SIZES, Cup
from rps_gui.game.match import Match
from rps_gui.game.players.names import safe_to_draw
from rps_gui.game.players.player import Side
from rps_gui.game.rules.classic import FirstTo
from rps_gui.ui import words
from rps_gui.ui.friends.bracket import Bracket
from rps_gui.ui.friends.champion import ChampionScene
from rps_gui.ui.language import _, in_a_row, translate
from rps_gui.ui.look import backdrops
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, PageId, TitledPage, Visit
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.labels import Label, NameLabel, announce
from rps_gui.ui.widgets.layouts import STRETCH, centred, column, fill, panel, row, spaced


class CupPage(TitledPage):
    """Shows the visit's cup."""

    backdrop = backdrops.FRIENDS

    cup: Cup

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Cup"), "wide")
        # Translators: a button. It asks who has to leave the cup, or whether to give it up.
        self.leaving = Button(_("Leave the Cup…"), self._ask_who_leaves, "quiet")
        self.add_to_corner(self.leaving)
        self._menu = QMenu(self)

        self.headline = NameLabel("", "logo")
        self.bracket = Bracket(self.theme)
        self.scene = ChampionScene(self.theme)
        self.confetti = Confetti(self.theme, self)

        self._left = _NextPlayer(self.theme, _("On the left"))
        self._right = _NextPlayer(self.theme, _("On the right"))
        self._right.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # It mirrors the other.
        self._stage = Label("", "section", centred=True, wrap=False)
        self.play = Button("", partial(self.attempt, self._play_next), "primary", "large")
        middle = column(STRETCH, self._stage, self.play, STRETCH, gap=0.25)
        self._next = panel(row((self._left, 1), middle, (self._right, 1), margins=(0.6, 0.4)))
        self._next.setProperty("role", "card")
        self._next.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # This is how they sit.

        self.again = Button(_("Again"), partial(self.attempt, self._again), "primary", "large")
        self._switch = Button("", self._switch_picture, size="large")
        others = self.link(_("Change Players"), PageId.FRIENDS, size="large")
        self._ending = panel(centred(self.again, self._switch, others))
        pictures = (self.bracket, 1), (self.scene, 1)
        fill(spaced(self.content, 0.5), self.headline, *pictures, self._next, self._ending)

    def load(self) -> None:
        self.cup = self.controller.saved_cups.find(self.visit.cup or 0)
        cup = self.cup
        had_champion = self.returning and not self.headline.isHidden()
        self.subtitle.say(translate(FirstTo(cup.wins_needed).name))
        if cup.has_byes and not cup.is_over:
            byes = _("The luck of the draw lets some players skip a match.")
            self.subtitle.say(f"{self.subtitle.text()} · {byes}")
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
        self.scene.timeline.stop()
        self.confetti.hide()

    def _show_next(self, match: Match) -> None:
        self._left.show_side(match.left)
        self._right.show_side(match.right)
        self._stage.setText(translate(match.setup.rule.aim))
        self.play.setText(_("Resume Match") if match.score.rounds else _("Play"))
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
        # This waits until the layout has given the scene its size.
        QTimer.singleShot(0, self, lambda: self.confetti.burst(self.scene, 200))

    def _play_next(self) -> None:
        self.controller.cups.play_next(self.cup.uid)

    def _again(self) -> None:
        if len(self.cup.players) in SIZES:
            self.controller.cups.draw(self.cup.players, self.cup.wins_needed)
        else:
            self.go(Visit(PageId.FRIENDS))

    def _ask_who_leaves(self) -> None:
        cups = self.controller.cups
        self._menu.clear()
        for player in self.cup.contenders:
            label = safe_to_draw(_("{name} Has to Leave", name=player.name))
            self._menu.addAction(label.replace("&", "&&"), partial(cups.leave, self.cup, player))
        self._menu.addSeparator()
        self._menu.addAction(_("Give Up the Cup"), partial(cups.give_up, self.cup))
        self._menu.popup(self.leaving.mapToGlobal(self.leaving.rect().bottomLeft()))


class _NextPlayer(QFrame):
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
