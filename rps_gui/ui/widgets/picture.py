"""Widgets that paint themselves from the theme."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from rps_gui.ui.look.painting import Canvas, canvas_on, square
from rps_gui.ui.look.theme import Theme


class Painted(QLabel):
    """A subclass implements `draw`. It is a QLabel so that a screen reader reads out its name."""

    def __init__(self, theme: Theme, width: float, height: float, name: str = "") -> None:
        """`width` and `height` are the least that it needs, in units."""
        super().__init__()
        self.theme = theme
        self._units = (width, height)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def need(self, width: float, height: float) -> None:
        self._units = (width, height)
        self.updateGeometry()
        self.update()

    def mirrored(self, box: QRectF) -> QRectF:
        """Pictures are laid out from the left. In Arabic, this moves a box to the other side."""
        if self.isRightToLeft():
            return QRectF(self.width() - box.right(), box.y(), box.width(), box.height())
        return box

    def sizeHint(self) -> QSize:
        return QSize(*map(self.theme.px, self._units))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas_on(self, self.theme) as canvas:
            if not self.isEnabled():
                canvas.painter.setOpacity(0.45)
            self.draw(canvas)


class Picture(Painted):
    """One of the SVG files in resources/art, as large as fits."""

    def __init__(self, theme: Theme, art: str, size: float) -> None:
        super().__init__(theme, size, size)
        self._art = art

    def draw(self, canvas: Canvas) -> None:
        side = min(self.width(), self.height())
        canvas.small_art(square(self.width() / 2, self.height() / 2, side), self._art)


class Strut(Painted):
    """Nothing to see: it holds a row's height, whatever else is in it."""

    def __init__(self, theme: Theme, height: float) -> None:
        super().__init__(theme, 0, height)

    def draw(self, canvas: Canvas) -> None:
        pass
