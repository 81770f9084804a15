"""Renders every page in both themes, at the smallest size and a large one, with a long name.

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
from tools.tour.tours import TOURS

_SIZES = [SMALLEST_WINDOW, QSize(2560, 1440)]
_THEMES = ["light", "dark"]


def render_all(folder: Path, themes: list[str], sizes: list[QSize], language: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for theme, size, (tour, name) in itertools.product(themes, sizes, TOURS):
        with opened(theme, size, name, language) as window:
            for page in tour(window):
                settle(window)
                window.grab().save(str(folder / f"{size.width()}-{theme}-{page.lower()}.png"))


def _size(text: str) -> QSize:
    width, height = text.split("x")
    return QSize(int(width), int(height))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", default="en", help="a code such as de, or pseudo")
    parser.add_argument("--size", type=_size, action="append", help="such as 640x480")
    parser.add_argument("--theme", choices=_THEMES, action="append")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.create_application()
    with pseudo_language.installed():
        codes = [language.code for language in languages.available()]
        if arguments.language not in codes:
            parser.error(f"the languages are {', '.join(codes)}")
        themes = arguments.theme or _THEMES
        render_all(arguments.folder, themes, arguments.size or _SIZES, arguments.language)
    QApplication.quit()


if __name__ == "__main__":
    main()
