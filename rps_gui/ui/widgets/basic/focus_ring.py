"""One ring around whichever control has the keyboard focus."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from rps_gui.ui.look.painting import canvas_on
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.basic.labels import restyle

_MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


class FocusRing(QWidget):
    def __init__(self, theme: Theme, window: QWidget) -> None:
        super().__init__(window)
        self._theme, self._window = theme, window
        self._watched: list[QWidget] = []  # the control, then what it lies in, outwards
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVES:
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas_on(self, self._theme) as canvas:
            canvas.box(QRectF(self.rect()), 0.95, outline="accent", width=0.16)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        for widget in self._watched:
            widget.removeEventFilter(self)
        self._watched.clear()
        for end in (old, new):  # a page that the keys scroll shows it by its scroll bar's colour
            if isinstance(end, QScrollArea):
                restyle(end.verticalScrollBar(), "focused", end is new)
        if new and new.window() is self._window and _is_control(new):
            # The ring lies in the page's scrolling body, if there is one, and scrolls with it.
            while new and new is not self._window and new.objectName() != "body":
                new.installEventFilter(self)
                self._watched.append(new)
                new = new.parentWidget()
            if new is not self.parentWidget():
                self.setParent(new)
            self.raise_()
        self._place()

    def _place(self) -> None:
        holder = self.parentWidget()
        if not (holder and self._watched and self._watched[0].isVisible()):
            self.hide()
            return
        control = self._watched[0]
        gap = self._theme.px(0.28)
        box = QRect(control.mapTo(holder, QPoint()), control.size())
        self.setGeometry(box.adjusted(-gap, -gap, gap, gap))
        self.show()


def _is_control(widget: QWidget) -> bool:
    return widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not isinstance(widget, QScrollArea)
