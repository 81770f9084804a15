"""Renders every screen in both themes, at the smallest size and a large one, with a long name.

python -m tools.media.screenshots FOLDER      all of them, into FOLDER
python -m tools.media.screenshots FOLDER --language de --size 640x480 --theme dark
"""

import argparse
import itertools
import os
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from rps_gui.ui import app
from rps_gui.ui.language import languages
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from tools.languages import pseudo_language
from tools.tour.autoplay import opened, settle
from tools.tour.screens import SCREENS

_SIZES = [SMALLEST_WINDOW, QSize(2560, 1440)]
_THEMES = ["light", "dark"]


def render(folder: Path, name: str, theme: str, size: QSize, language: str) -> None:
    with opened(theme, size, name.startswith("empty"), language) as window:
        SCREENS[name](window)
        settle(window)
        window.grab().save(str(folder / f"{size.width()}-{theme}-{name}.png"))


def _size(text: str) -> QSize:
    width, height = text.split("x")
    return QSize(int(width), int(height))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", default="en", help="a code such as de, or pseudo")
    parser.add_argument("--size", type=_size, action="append", help="such as 640x480")
    parser.add_argument("--theme", choices=_THEMES, action="append")
    parser.add_argument("--screen", choices=SCREENS, action="append")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.create_application()
    with pseudo_language.installed():
        codes = [language.code for language in languages.available()]
        if arguments.language not in codes:
            parser.error(f"the languages are {', '.join(codes)}")
        arguments.folder.mkdir(parents=True, exist_ok=True)
        names = arguments.screen or SCREENS
        themes = arguments.theme or _THEMES
        for name, theme, size in itertools.product(names, themes, arguments.size or _SIZES):
            render(arguments.folder, name, theme, size, arguments.language)
    QApplication.quit()


if __name__ == "__main__":
    main()
