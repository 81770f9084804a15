"""The scenery behind a match. Each opponent has a backdrop of its own in resources/art/backdrops.

A backdrop is drawn in full colour, with the ground in its lowest quarter. It is shown pale by day
and dim by night, so that any text of the theme can be read on any part of it.
"""

import math
import re
from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from rps_gui.ui.look.colours import DARK, LIGHT, luminance
from rps_gui.ui.look.painting import Canvas
from rps_gui.ui.resources import RESOURCES

MENU = "menu"
FRIENDS = "friends"
STRANGERS = "stranger"

_FOLDER = RESOURCES / "art" / "backdrops"
_SHARED = {"open-book": "mind-reader"}
_MOONLIGHT = QColor("#343cb0")
_SATURATION_BY_NIGHT = 120  # This is the most, out of 255.


class Lighting(NamedTuple):
    """The luminance that black and white are given. All other colours lie between."""

    darkest: float
    lightest: float
    is_night: bool


_CALM = {LIGHT: Lighting(0.72, 0.99, False), DARK: Lighting(0.006, 0.046, True)}
_VIVID = {LIGHT: Lighting(0.3, 0.99, False), DARK: Lighting(0.006, 0.13, True)}


def draw_backdrop(canvas: Canvas, box: QRectF, name: str, *, vivid: bool = False) -> None:
    """Fill `box` with the backdrop of an opponent's key, or MENU, FRIENDS or STRANGERS.

    On a vivid one only the colour "text" can be read, so any other needs a plate behind it.
    """
    lighting = (_VIVID if vivid else _CALM).get(canvas.theme.colours)
    if lighting is None:  # The system asks for high contrast.
        canvas.painter.fillRect(box, canvas.theme.colour("background"))
        return
    width = canvas.pixels(box.width())
    height = canvas.pixels(box.height())
    canvas.image(box, _scenery(_SHARED.get(name, name), width, height, lighting))


@lru_cache(maxsize=3)
def _scenery(name: str, width: int, height: int, lighting: Lighting) -> QImage:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        _paint(painter, _drawing(name, lighting), width, height)
    return image


def _drawing(name: str, lighting: Lighting) -> QSvgRenderer:
    file = _FOLDER / f"{name}.svg"
    if not file.is_file():
        file = _FOLDER / f"{MENU}.svg"
    drawing = file.read_text(encoding="utf-8")
    drawing = re.sub(r"#[0-9a-f]{6}\b", lambda found: _toned(found[0], lighting), drawing)
    return QSvgRenderer(drawing.encode())


def _paint(painter: QPainter, drawing: QSvgRenderer, width: int, height: int) -> None:
    """A narrow area shows the drawing's middle, and a wide one has mirror images on both sides."""
    tile = math.ceil(height * drawing.viewBoxF().width() / drawing.viewBoxF().height() / 2) * 2
    each_side = math.ceil((width - tile) / 2 / tile)
    for position in range(-each_side, each_side + 1):
        painter.save()
        painter.translate(width // 2 + position * tile, 0)
        painter.scale(-1 if position % 2 else 1, 1)
        area = QRectF(-tile / 2, 0, tile, height)
        painter.setClipRect(area)
        drawing.render(painter, area)
        painter.restore()


@cache
def _toned(name: str, lighting: Lighting) -> str:
    """A colour of the same hue that is light enough for the day, or dark enough for the night."""
    wanted = lighting.darkest + (lighting.lightest - lighting.darkest) * luminance(name)
    colour = _by_moonlight(QColor(name)) if lighting.is_night else QColor(name)

    def shade(lightness: int) -> str:
        return QColor.fromHsl(colour.hslHue(), colour.hslSaturation(), lightness).name()

    return shade(bisect_left(range(255), wanted, key=lambda step: luminance(shade(step))))


def _by_moonlight(colour: QColor) -> QColor:
    bluer = QColor(
        (colour.red() + _MOONLIGHT.red()) // 2,
        (colour.green() + _MOONLIGHT.green()) // 2,
        (colour.blue() + _MOONLIGHT.blue()) // 2,
    )
    saturation = min(bluer.hslSaturation(), _SATURATION_BY_NIGHT)
    return QColor.fromHsl(bluer.hslHue(), saturation, bluer.lightness())
