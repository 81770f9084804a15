"""A page with a header: the way back, and a title."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.look.painting import POINT_LEFT, canvas_on, square
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, Page, Place
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, column, panel, row
from rps_gui.ui.widgets.name_label import NameLabel


class TitledPage(Page):
    def __init__(self, context: Context, title: str, span: str = "medium") -> None:
        super().__init__(context, span, title)
        self.back = BackButton(self.theme, self.went_back.emit)
        self.title = NameLabel(title, "title")
        self.subtitle = Label("", "small", centred=True)
        self.subtitle.hide()
        self._corner = row(STRETCH)
        # The corners share the spare width equally, which keeps the title in the middle.
        left, middle = row(self.back, STRETCH), column(self.title, self.subtitle, gap=0)
        header = row((left, 1), (middle, 4), (self._corner, 1), margins=(0.8, 0.6))
        self._parts.insertWidget(0, panel(header))

    def name_way_back(self, label: str) -> None:
        self.back.setText(label)

    def offer_stats(self) -> None:
        stats = self.link(Action.STATS.label, Place.STATS, "quiet")
        self._corner.addWidget(stats)
        self.setTabOrder(self.back, stats)

    def settle_focus(self, default: QWidget) -> None:
        """Focus `default`, unless the focus is already on something in the page's content."""
        focus = self.window().focusWidget()
        if not (focus and focus.isVisibleTo(self) and self._body.isAncestorOf(focus)):
            default.setFocus()

    def read_from_top(self) -> None:
        """For a page that is read more than operated: the arrow keys scroll it."""
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroller.verticalScrollBar().setValue(0)
        self.scroller.setFocus()


class BackButton(Button):
    def __init__(self, theme: Theme, does: Callable[[], object]) -> None:
        super().__init__(_("Menu"), does, "quiet")
        self._theme = theme

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with canvas_on(self, self._theme) as canvas:
            unit = self._theme.unit
            if self.isRightToLeft():
                canvas.painter.translate(self.width(), 0)
                canvas.painter.scale(-1, 1)
            canvas.stroke(square(0.85 * unit, self.height() / 2, unit), POINT_LEFT, "muted")
