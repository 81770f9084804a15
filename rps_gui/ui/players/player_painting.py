"""A player in a row of a list: their initial, their name, and a line below it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics

from rps_gui.ui.look.painting import LEFT, Canvas, square


def paint_player(canvas: Canvas, box: QRectF, name: str, line: str, mirrored: bool) -> None:
    theme, unit = canvas.theme, canvas.theme.unit
    canvas.painter.save()
    canvas.painter.setClipRect(box)  # a name can be a tall stack of accents
    x = box.right() - unit if mirrored else box.left() + unit
    canvas.initial(square(x, box.center().y(), 1.9 * unit), name)
    box = box.adjusted(0, 0, -2.5 * unit, 0) if mirrored else box.adjusted(2.5 * unit, 0, 0, 0)

    def write(top: float, text: str, colour: str, size: float, bold: bool) -> None:
        metrics = QFontMetrics(theme.font(size, bold=bold))
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        canvas.text(box.translated(0, top * unit), text, colour, size, LEFT, bold=bold)

    # A long name is written a little smaller before it is cut off.
    needed = QFontMetrics(theme.font(bold=True)).horizontalAdvance(name)
    write(-0.5 if line else 0, name, "text", 1 if needed <= box.width() else 0.8, bold=True)
    if line:
        write(0.65, line, "muted", 0.8, bold=False)
    canvas.painter.restore()
