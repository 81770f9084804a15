"""What import-linter cannot see: it treats PySide6 as one module."""

import re

from tests.helpers import ROOT


def test_the_controller_knows_only_qtcore():
    sources = (path.read_text("utf-8") for path in (ROOT / "rps_gui" / "controller").glob("*.py"))
    assert {qt for source in sources for qt in re.findall(r"PySide6\S*", source)} == {
        "PySide6.QtCore"
    }
