"""The few shapes that the painted widgets share."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtWidgets import QWidget

from rps_gui.game.moves import Outcome
from rps_gui.game.players.names import safe_to_draw
from rps_gui.ui.language import as_the_page_reads
from rps_gui.ui.look.theme import Theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

TONES = {Outcome.WIN: "win", Outcome.TIE: "muted", Outcome.LOSS: "loss"}

# These are lines through points in a square of side 1.
TICK = ((0.25, 0.53), (0.43, 0.7), (0.75, 0.32))
POINT_DOWN = ((0.15, 0.35), (0.5, 0.7), (0.85, 0.35))
POINT_UP = ((0.15, 0.7), (0.5, 0.35), (0.85, 0.7))


class Canvas:
    """A QPainter that takes the theme's colour names, and sizes in units."""

    def __init__(self, painter: QPainter, theme: Theme) -> None:
        self.painter = painter
        self.theme = theme
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def text(
        self,
        box: QRectF,
        text: str,
        colour: str = "text",
        size: float = 1,
        align: Qt.AlignmentFlag = CENTRE,
        *,
        bold: bool = False,
        struck_out: bool = False,
    ) -> None:
        font = self.theme.font(size, bold=bold)
        font.setStrikeOut(struck_out)
        self.painter.setFont(font)
        self.painter.setPen(self.theme.colour(colour))
        self.painter.drawText(box, as_the_page_reads(align), safe_to_draw(text))

    def box(
        self, box: QRectF, radius: float, fill: str = "", outline: str = "", width: float = 0.1
    ) -> None:
        """A rounded rectangle, its outline inside `box`. A large radius makes a pill or a disc."""
        pen = self.pen(outline, width) if outline else QPen(Qt.PenStyle.NoPen)
        inset = pen.widthF() / 2 if outline else 0
        box = box.adjusted(inset, inset, -inset, -inset)
        self.painter.setPen(pen)
        self.painter.setBrush(self.theme.colour(fill) if fill else QColor(0, 0, 0, 0))
        corner = min(radius * self.theme.unit, box.width() / 2, box.height() / 2)
        self.painter.drawRoundedRect(box, corner, corner)

    def clip(self, box: QRectF, radius: float) -> None:
        """From now on, paint lands only inside this rounded rectangle."""
        frame = QPainterPath()
        frame.addRoundedRect(box, radius * self.theme.unit, radius * self.theme.unit)
        self.painter.setClipPath(frame)

    def bar(self, box: QRectF, share: float) -> None:
        self.box(box, 1, "line")
        if share > 0:
            width = max(box.height(), box.width() * share)
            self.box(QRectF(box.x(), box.y(), width, box.height()), 1, "accent")

    def stroke(
        self, box: QRectF, shape: tuple[tuple[float, float], ...], colour: str, width: float = 0.14
    ) -> None:
        self.painter.setPen(self.pen(colour, width))
        self.painter.drawPolyline(
            [QPointF(box.x() + x * box.width(), box.y() + y * box.height()) for x, y in shape]
        )

    def art(self, box: QRectF, name: str) -> None:
        self.theme.art(name).render(self.painter, box)

    def small_art(self, box: QRectF, name: str) -> None:
        """Like `art`, for a picture that is painted many times at one size."""
        self.stamp(box, f"art {name}", lambda canvas, box: canvas.art(box, name))

    def stamp(self, box: QRectF, name: str, draw: Callable[["Canvas", QRectF], None]) -> None:
        """Paint something that comes again and again: it is drawn once, and then copied."""
        ratio = self.painter.device().devicePixelRatio()
        key = f"{name} {box.width():.1f} {ratio} {self.theme.unit} {self.theme.colours.background}"
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = QPixmap(math.ceil(box.width() * ratio), math.ceil(box.height() * ratio))
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(QColor(0, 0, 0, 0))
            with QPainter(pixmap) as painter:
                draw(Canvas(painter, self.theme), box.translated(-box.topLeft()))
            QPixmapCache.insert(key, pixmap)
        self.painter.drawPixmap(box.topLeft().toPoint(), pixmap)

    def pixels(self, length: float) -> int:
        """How many pixels of this screen a length covers."""
        return max(1, round(length * self.painter.device().devicePixelRatio()))

    def image(self, box: QRectF, image: QImage) -> None:
        """Copy an image that was made to fill `box`. On whole pixels it is sharp."""
        ratio = self.painter.device().devicePixelRatio()
        corner = QPointF((box.topLeft() * ratio).toPoint()) / ratio
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.painter.drawImage(QRectF(corner, image.size().toSizeF() / ratio), image)

    def pen(self, colour: str, width: float) -> QPen:
        pen = QPen(self.theme.colour(colour), max(1, width * self.theme.unit))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        return pen


@contextmanager
def canvas_on(widget: QWidget, theme: Theme) -> Iterator[Canvas]:
    with QPainter(widget) as painter:
        yield Canvas(painter, theme)


def blank_image(pixels: int) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def square(centre_x: float, centre_y: float, side: float) -> QRectF:
    return QRectF(centre_x - side / 2, centre_y - side / 2, side, side)
