"""Draws a player or a stranger from the drawings in resources/art/people, a file for each."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from rps_gui.game.players.face import Face
from rps_gui.game.words.message import message
from rps_gui.ui.resources import RESOURCES

SIDE = 200  # The drawings are made in a square of this size.
_SQUARE = QRectF(0, 0, SIDE, SIDE)
_HEAD_AND_HAT = QRectF(31, 4, 138, 138)  # A badge shows this much of that square.
_NECK_X = 100
_NECK_Y = 130

# For each mood, this says how far the head sinks, and by how many degrees it tilts.
_HEAD_POSES = {"calm": (0, 0), "pleased": (0, -6), "dismayed": (19, 7)}


class Paints(NamedTuple):
    """The colours that go together on one person."""

    skin: str
    shade: str
    shirt: str


PAINTS = (
    Paints("#ff8b80", "#e8655f", "#3d6fd6"),
    Paints("#ffb469", "#f0913f", "#2f8f9d"),
    Paints("#ffe270", "#f2bf3d", "#e0554f"),
    Paints("#9be07c", "#69bf58", "#8a5ad6"),
    Paints("#c99a72", "#a87650", "#3fa56b"),
    Paints("#86c5ff", "#5a9fec", "#ee8434"),
    Paints("#bfa0ff", "#9c7aec", "#e9b020"),
    Paints("#ffbfe2", "#f596c8", "#b8407f"),
)
_IN_THE_FILES = PAINTS[1]  # The files are drawn in these, which are swapped for a person's own.

# A screen reader says these names of the features. They are in the order of their numbers.
COLOUR_NAMES = (
    message("Red"),
    message("Orange"),
    message("Yellow"),
    message("Green"),
    message("Brown"),
    message("Blue"),
    message("Purple"),
    message("Pink"),
)
HEAD_NAMES = (message("Ball"), message("Robot"), message("Cat"), message("Bear"), message("Puppy"))
EYE_NAMES = (
    message("Small eyes"),
    message("Big eyes"),
    message("Long lashes"),
    message("Sleepy eyes"),
    message("Glasses"),
    message("Sunglasses"),
    message("Mask"),
)
HAT_NAMES = (
    message("No hat"),
    message("Baseball cap"),
    message("Top hat"),
    message("Party hat"),
    message("Hair bow"),
    message("Woolly hat"),
    message("Wizard hat"),
    message("Pirate hat"),
    message("Cowboy hat"),
)


def paint_person(painter: QPainter, face: Face, mood: str) -> None:
    _drawing(f"body-{mood}", PAINTS[face.colour]).render(painter, _SQUARE)
    sink, tilt = _HEAD_POSES[mood]
    painter.translate(_NECK_X, _NECK_Y + sink)
    painter.rotate(tilt)
    painter.translate(-_NECK_X, -_NECK_Y)
    _paint_head(painter, face, mood)


def paint_portrait(painter: QPainter, face: Face, mood: str) -> None:
    """The head alone, on a pale disc."""
    disc = QColor(PAINTS[face.colour].skin)
    disc.setHslF(disc.hslHueF(), disc.hslSaturationF(), 0.91)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(disc)
    painter.drawEllipse(0, 0, SIDE, SIDE)
    zoom = SIDE / _HEAD_AND_HAT.width()
    painter.scale(zoom, zoom)
    painter.translate(-_HEAD_AND_HAT.topLeft())
    _paint_head(painter, face, mood)


def _paint_head(painter: QPainter, face: Face, mood: str) -> None:
    _drawing(f"head-{face.head}", PAINTS[face.colour]).render(painter, _SQUARE)
    names = [f"mouth-{mood}", f"eyes-{face.eyes}-{mood}"]
    if face.hat:
        names.append(f"hat-{face.hat}")
    if face.crowned:
        names.append("crown-on-hat" if face.hat else "crown")
    for name in names:  # These keep their own colours.
        _drawing(name).render(painter, _SQUARE)


@cache
def _drawing(name: str, paints: Paints = _IN_THE_FILES) -> QSvgRenderer:
    drawing = (RESOURCES / "art" / "people" / f"{name}.svg").read_text(encoding="utf-8")
    for old, new in zip(_IN_THE_FILES, paints, strict=True):
        drawing = drawing.replace(old, new)
    return QSvgRenderer(drawing.encode())
