"""A page that plays in the opponent's place: the game, and its result."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent

from rps_gui.game.matches.side import Side
from rps_gui.game.players.face import Face
from rps_gui.ui.look.backdrops import STRANGERS, draw_place
from rps_gui.ui.look.painting import canvas_on
from rps_gui.ui.page import BackButton, Context, Page
from rps_gui.ui.widgets.layouts import spaced
from rps_gui.ui.widgets.scene import RIGHT, Scene

_CRAMPED = QSize(42, 30)  # In fewer units than this, the text shrinks.


class ScenePage(Page):
    """The scenery fills the window from side to side, and from the top to the foot of `scene`."""

    def __init__(self, context: Context, name: str, scene: Scene) -> None:
        super().__init__(context, "stage", name)
        self.scene = scene
        self.scene.installEventFilter(self)
        self.back = BackButton(self.theme, self.went_back.emit)
        self.back.setProperty("role", "chip")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # Nothing behind it is painted.
        spaced(self.content, 0.5)

    def enter(self) -> None:
        self.theme.shrink_to_fit(_CRAMPED)

    def leave(self) -> None:
        self.theme.shrink_to_fit(None)

    def name_way_back(self, label: str) -> None:
        self.back.setText(label)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The scenery is wider than the scene, so all of it is painted again when that changes."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        below = QRectF(self.rect())
        with canvas_on(self, self.theme) as canvas:
            if self.scene.sides and self.scene.isVisible():
                below.setTop(self.scene.mapTo(self._body, self.scene.rect().bottomLeft()).y() + 1)
                box = QRectF(0, 0, self.width(), below.top())
                draw_place(canvas, box, _place_of(self.scene.sides[RIGHT]), vivid=True)
            canvas.painter.fillRect(below.toRect(), self.theme.colour("background"))


def _place_of(side: Side) -> str | Face:
    """A computer whose face is made from parts is a stranger."""
    return STRANGERS if isinstance(side.face, Face) and not side.is_person else side.face
