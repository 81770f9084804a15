"""Draws icon.svg as a picture, which PyInstaller and Pillow turn into each system's icon."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.bundle import ROOT

_SIZE = 1024  # This is the largest that macOS shows.


def write(folder: Path) -> Path:
    image = QImage(_SIZE, _SIZE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "art" / "icon.svg")).render(painter)
    path = folder / "icon.png"
    image.save(str(path))
    return path
