"""Draws icon.svg as an icon for Windows or macOS. Both formats are a list of PNG pictures."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.bundle import ROOT

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_ico(folder: Path) -> Path:
    index = struct.pack("<HHH", 0, 1, len(_ICO_SIZES))
    start = len(index) + 16 * len(_ICO_SIZES)
    pictures = b""
    for size in _ICO_SIZES:
        png = _png(size)
        side = size % 256  # one byte, in which 0 means 256
        index += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(png), start + len(pictures))
        pictures += png
    path = folder / "icon.ico"
    path.write_bytes(index + pictures)
    return path


def write_icns(folder: Path) -> Path:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    pictures = b"".join(block(kind, _png(size)) for kind, size in _ICNS_SIZES.items())
    path = folder / "icon.icns"
    path.write_bytes(block(b"icns", pictures))
    return path


def _png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "art" / "icon.svg")).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
