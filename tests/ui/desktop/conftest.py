from contextlib import ExitStack
from pathlib import Path

import pytest
from PySide6.QtGui import QFont, QFontDatabase

from tests.ui.person import Person
from tools.tour import autoplay
from tools.tour.screens import SCREENS


@pytest.fixture(scope="session")
def boxes(qapp):
    """A font of our own, so that text takes the same room on every machine.

    It has Latin, Greek and Cyrillic, and draws each letter as a box. The boxes come in four
    widths, which are about those of DejaVu Sans, the widest of the usual fonts.
    """
    for file in Path(__file__).parent.glob("boxes-*.ttf"):
        font_id = QFontDatabase.addApplicationFont(str(file))
        [family] = QFontDatabase.applicationFontFamilies(font_id)
    font = QFont(family, 9)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # Each system has its own.
    return font


@pytest.fixture(autouse=True)
def same_font_everywhere(qapp, boxes):
    before = qapp.font()
    qapp.setFont(boxes)
    yield
    qapp.setFont(before)


@pytest.fixture(params=SCREENS)
def open_screen(request, qtbot):
    """A test that uses this runs once for each screen of the game."""
    with ExitStack() as stack:

        def open_screen(size, language="en"):
            is_empty = request.param.startswith("empty")
            window = stack.enter_context(autoplay.opened("light", size, is_empty, language))
            SCREENS[request.param](window)
            autoplay.settle(window)
            return Person(qtbot, window, [])

        yield open_screen
