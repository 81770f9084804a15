import pytest
from PySide6.QtWidgets import QScrollArea

from tools.tour.autoplay import settle

# The offscreen platform says this when the least size changes.
pytestmark = pytest.mark.qt_log_ignore(".*propagateSizeHints.*")


@pytest.mark.parametrize(
    ("points", "size"), [(24, (1024, 600)), (24, (640, 480)), (9, (512, 300)), (9, (420, 700))]
)
def test_the_game_page_never_scrolls(start, system_font, points, size):
    system_font(points)
    person = start()
    person.window.setMinimumSize(1, 1)  # as on a screen this small, or under a tiling manager
    person.window.resize(*size)

    def check():
        settle(person.window)
        [scroller] = person.shown(QScrollArea)
        assert (person.page_name, person.window.size().toTuple()) == ("GAME", size)
        assert scroller.verticalScrollBar().maximum() == 0
        assert scroller.horizontalScrollBar().maximum() == 0

    person.new_game("Stephanie")
    person.press("Return", "R")
    check()
    person.press("Ctrl+G", "Return", "R")
    person.click("Hint")
    check()
    person.press("Ctrl+D", "Return", "R")
    check()
    person.two_players("Stephanie", "Bo")
    person.press("Return", "A", "K")
    check()
    person.click("Bo: Rock")
    check()
