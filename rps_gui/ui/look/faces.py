"""Draws anybody: as a whole figure for the stage, or as a round badge for a list.

A face is a person's `Face`, or the name of a file in resources/art/figures, such as an opponent's
key. Each of those files has a column for each mood: the figure, with an id such as "calm", and
below it the badge, with an id such as "badge-calm".
"""

from enum import StrEnum
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from rps_gui.game.moves import Outcome
from rps_gui.game.players.face import Face
from rps_gui.ui.look.painting import Canvas, blank_image, square
from rps_gui.ui.look.people import PAINTS, SIDE, paint_person, paint_portrait
from rps_gui.ui.resources import RESOURCES

FEET = 0.96  # A figure touches the ground this far down its square.

PINK = ":pink"  # After an opponent's key, this turns its green skin pink.

_ICON_PIXELS = 128
_FIGURES = RESOURCES / "art" / "figures"
_PLAIN_ROBOT = "predictable"  # It stands in for an opponent that has no figure of its own.
# Where a figure has green skin, this is the pink that it can turn.
_PINK_FOR_GREEN = {"#6fcf5f": "#ff8fd0", "#3fa558": "#d6459f", "#d9f59a": "#ffe3f5"}
_SLEEVES = {
    "accountant": "#56629c",
    "boulder": "#a7adc1",
    "chameleon": "#6fcf5f",
    "clockwork": "#35b8b0",
    "drummer": "#4f7fe0",
    "grudge": "#7a6fa8",
    "habit": "#f58a4b",
    "mind-reader": "#6a55d8",
    "open-book": "#6a55d8",
    "parrot": "#f2545b",
    "random": "#ff8fc0",
}


class Mood(StrEnum):
    """Everybody is drawn in each of these three moods."""

    CALM = "calm"
    PLEASED = "pleased"
    DISMAYED = "dismayed"

    @classmethod
    def after(cls, outcome: Outcome | None) -> "Mood":
        """How somebody feels about an outcome, which is given as they see it."""
        if outcome is Outcome.WIN:
            return cls.PLEASED
        if outcome is Outcome.LOSS:
            return cls.DISMAYED
        return cls.CALM


def draw_face(canvas: Canvas, box: QRectF, face: str | Face, mood: Mood = Mood.CALM) -> None:
    """The whole figure, as large as fits, standing at the bottom of `box`.

    Each size is drawn once and then copied. To make a figure grow or squash, keep `box` as it is
    and scale the painter.
    """
    side = min(box.width(), box.height())
    area = square(box.center().x(), box.bottom() - side / 2, side)
    canvas.image(area, _figure(face, mood, canvas.pixels(side)))


def draw_badge(canvas: Canvas, box: QRectF, face: str | Face, mood: Mood = Mood.CALM) -> None:
    """The head on a disc, in the middle of `box`."""
    side = min(box.width(), box.height())
    area = square(box.center().x(), box.center().y(), side)
    canvas.image(area, _badge(face, mood, canvas.pixels(side)))


@lru_cache(maxsize=200)
def face_icon(face: str | Face) -> QIcon:
    """The badge, for Qt's own buttons and tables."""
    picture = QPixmap.fromImage(_badge(face, Mood.CALM, _ICON_PIXELS))
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)  # Without this, Qt tints it in a chosen row.
    return icon


def sleeve_colour(face: str | Face) -> QColor:
    if isinstance(face, str):
        return QColor(_SLEEVES.get(face.removesuffix(PINK), "#8b91a7"))
    return QColor(PAINTS[face.colour].shirt)


@lru_cache(maxsize=24)
def _figure(face: str | Face, mood: Mood, pixels: int) -> QImage:
    if isinstance(face, str):
        return _cell(face, mood, pixels, row=0)
    image = blank_image(pixels)
    with QPainter(image) as painter:
        painter.scale(pixels / SIDE, pixels / SIDE)
        paint_person(painter, face, mood)
    return image


@lru_cache(maxsize=200)
def _badge(face: str | Face, mood: Mood, pixels: int) -> QImage:
    image = blank_image(pixels)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(face, str):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(_cell(face, mood, pixels, row=1)))
            painter.drawEllipse(image.rect())
        else:
            painter.scale(pixels / SIDE, pixels / SIDE)
            paint_portrait(painter, face, mood)
    return image


def _cell(key: str, mood: Mood, pixels: int, row: int) -> QImage:
    """One of the six pictures in an opponent's file."""
    file = _FIGURES / f"{key.removesuffix(PINK)}.svg"
    if not file.is_file():
        file = _FIGURES / f"{_PLAIN_ROBOT}.svg"
    drawing = file.read_text(encoding="utf-8")
    if key.endswith(PINK):
        for green, pink in _PINK_FOR_GREEN.items():
            drawing = drawing.replace(green, pink)
    sheet = QSvgRenderer(drawing.encode())
    column = list(Mood).index(mood)
    name = f"badge-{mood}" if row else str(mood)
    image = blank_image(pixels)
    with QPainter(image) as painter:
        painter.scale(pixels / SIDE, pixels / SIDE)
        painter.translate(-column * SIDE, -row * SIDE)
        sheet.render(painter, name, sheet.boundsOnElement(name))
    return image
