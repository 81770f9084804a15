"""The large buttons of the menu: Continue, and a card for each way to play."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QSizePolicy

from rps_gui.controller import Controller
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import NextMatch
from rps_gui.game.players.face import Face
from rps_gui.game.strangers.numbers import face_of
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.look.colours import DARK, LIGHT
from rps_gui.ui.look.painting import Canvas
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Place
from rps_gui.ui.strangers.wording import how_it_stands
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.buttons import Button, SizedByContent
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.layouts import column, row
from rps_gui.ui.widgets.name_label import NameLabel


class ContinueButton(SizedByContent, Button):
    """Says which match it leads to, between the faces of its two sides."""

    def __init__(self, theme: Theme, does: Callable[[], object]) -> None:
        super().__init__("", does, "primary")
        self._own_face = Avatar(theme, 2.6)
        self._other_face = Avatar(theme, 2.6)
        self._title = NameLabel("", "strong")
        self._line = NameLabel("", "small")
        text = column(self._title, self._line, gap=0.1)
        self.content = row(self._own_face, (text, 1), self._other_face, margins=(0.6, 0.45))
        self.setLayout(self.content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.hide()

    def offer(self, match: NextMatch, name: str) -> None:
        """`name` is the current player's. In a cup, the next match may be between two others."""
        own = match.right if match.sits_right else match.left
        self._own_face.show_face(own.face)
        self._other_face.show_face(match.other.face)
        self._title.setText(_("Continue as {name}", name=name))
        line = words.next_match(match)
        if match.score is None:
            # Translators: {match} is like "First to 5 against Ann".
            line = _("New match: {match}", match=line)
        self._line.setText(line)
        self.setAccessibleName(self._title.text())
        self.setAccessibleDescription(self._line.text())
        self.show()


class MenuCard(SizedByContent, Button):
    """A way to play: up to three figures on a hill, a title, and a line below it.

    A subclass sets the three values below and implements `load`, and is listed in `CARDS`.
    """

    action: Action  # Its label is the card's title.
    place: Place
    hues: tuple[int, int]  # These colour the sky and the hill: 0 is red, 120 green and 240 blue.

    def __init__(self, theme: Theme, go: Callable[[Place], object]) -> None:
        super().__init__("", lambda: go(self.place))
        self._scene = _Scene(theme, self.hues)
        self._line = NameLabel("", "small")
        title = NameLabel(self.action.label, "heading")
        text = column(title, self._line, gap=0.05, margins=(0.3, 0.25))
        self.content = column((self._scene, 1), text, gap=0.15, margins=(0.35, 0.35))
        self.setLayout(self.content)
        self.setAccessibleName(self.action.label)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def load(self, controller: Controller) -> None:
        """Call `say` with what the save holds. There may be no current player yet."""
        raise NotImplementedError

    def say(self, line: str, *faces: str | Face) -> None:
        self._line.setText(line)
        self.setAccessibleDescription(line)
        self._scene.show_faces(*faces)


class LadderCard(MenuCard):
    """Shows the opponent to beat next, in front of two others. Locked ones stay a secret."""

    action = Action.LADDER
    place = Place.LADDER
    hues = (200, 110)

    def load(self, controller: Controller) -> None:
        progress = rungs.LadderProgress({})
        if controller.players.current:
            progress = controller.matches.progress()
        line = words.stars_of_all(progress) if progress.best else _("Spot their habits")
        next_rung = progress.next_rung or rungs.RUNGS[-1]
        known = rungs.RUNGS[: max(3, rungs.RUNGS.index(next_rung))]
        others = [rung.opponent for rung in known if rung != next_rung]
        self.say(line, next_rung.opponent, *others[-2:])


class StrangerCard(MenuCard):
    """Shows today's stranger, and how the player has done against it."""

    action = Action.STRANGERS
    place = Place.STRANGERS
    hues = (265, 280)

    def load(self, controller: Controller) -> None:
        today = controller.strangers.today()
        meeting = controller.strangers.record().days.get(today)
        self.say(how_it_stands(meeting) if meeting else _("New every day"), face_of(today))


class FriendsCard(MenuCard):
    """Shows the last company, if there has been one."""

    action = Action.FRIENDS
    place = Place.FRIENDS
    hues = (345, 35)

    def load(self, controller: Controller) -> None:
        faces = [player.face for player in controller.cups.last_company()[:3]]
        self.say(_("2 to 8 players"), *(faces or words.SOME_FACES))


CARDS: tuple[type[MenuCard], ...] = (LadderCard, StrangerCard, FriendsCard)


class _Scene(Group):
    """A group of figures on a hill."""

    def __init__(self, theme: Theme, hues: tuple[int, int]) -> None:
        super().__init__(theme, 5)
        self._sky_hue, self._hill_hue = hues

    def draw(self, canvas: Canvas) -> None:
        # Under high contrast the colours are the system's, and there is no scenery.
        if self.theme.colours in (LIGHT, DARK):
            self._draw_scenery(canvas)
        super().draw(canvas)

    def _draw_scenery(self, canvas: Canvas) -> None:
        box = QRectF(self.rect())
        frame = QPainterPath()
        frame.addRoundedRect(box, self.theme.px(0.45), self.theme.px(0.45))
        canvas.painter.fillPath(frame, self._shade(self._sky_hue, by_day=0.86, by_night=0.27))
        glow = QPainterPath()
        radius = 0.46 * min(box.width(), box.height())
        glow.addEllipse(box.center(), radius, radius)
        canvas.painter.fillPath(glow, self._shade(self._sky_hue, by_day=0.93, by_night=0.38))
        hill = QPainterPath()
        centre = QPointF(box.center().x(), 1.25 * box.height())
        hill.addEllipse(centre, 0.85 * box.width(), 0.55 * box.height())
        canvas.painter.fillPath(
            hill & frame, self._shade(self._hill_hue, by_day=0.74, by_night=0.3)
        )

    def _shade(self, hue: int, by_day: float, by_night: float) -> QColor:
        """`by_day` is the lightness in the light theme, and `by_night` in the dark one."""
        if self.theme.colours == DARK:
            return QColor.fromHslF(hue / 360, 0.5, by_night)
        return QColor.fromHslF(hue / 360, 0.7, by_day)
