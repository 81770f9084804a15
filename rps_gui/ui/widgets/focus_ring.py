"""One ring around whichever control has the keyboard focus."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QCommonStyle, QFocusFrame, QScrollArea, QStyle, QWidget

from rps_gui.ui.look.painting import canvas_on
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.labels import restyle

_CHANGES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.StyleChange)
_MARGINS = (QStyle.PixelMetric.PM_FocusFrameHMargin, QStyle.PixelMetric.PM_FocusFrameVMargin)


class FocusRing(QFocusFrame):
    """Qt keeps it around its widget, however that moves. We say which widget, and how it looks."""

    def __init__(self, theme: Theme, window: QWidget) -> None:
        super().__init__(window)
        self._theme = theme
        self._window = window
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        style = _RingStyle(theme)
        style.setParent(app)  # A style must outlive its widget.
        self.setStyle(style)
        app.focusChanged.connect(self._follow)
        self._follow(None, app.focusWidget())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        handled = super().eventFilter(watched, event)
        # Qt gives up on a control that is restyled, or gets the focus before it is in view.
        if self.widget() and event.type() in _CHANGES:
            self.setVisible(self.widget().isVisible())
        return handled

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas_on(self, self._theme) as canvas:
            canvas.box(QRectF(self.rect()), 0.95, outline="accent", width=0.16)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        # A page that the keys scroll shows its focus by the colour of its scroll bar.
        for end in (old, new):
            if isinstance(end, QScrollArea):
                restyle(end.verticalScrollBar(), "focused", end is new)
        is_ours = new is not None and new.window() is self._window and _is_control(new)
        self.setWidget(new if is_ours else None)  # type: ignore[arg-type]


class _RingStyle(QCommonStyle):
    """Asks for a little room around the control, and to lie above its neighbours."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme

    def pixelMetric(self, metric: QStyle.PixelMetric, *_more: object) -> int:
        return self._theme.px(0.28) if metric in _MARGINS else 0

    def styleHint(self, hint: QStyle.StyleHint, *_more: object) -> int:
        return int(hint is QStyle.StyleHint.SH_FocusFrame_AboveWidget)


def _is_control(widget: QWidget) -> bool:
    return widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not isinstance(widget, QScrollArea)
