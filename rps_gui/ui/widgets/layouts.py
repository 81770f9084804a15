"""Rows and columns whose gaps and margins are given in units, so that they grow with the text."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QVBoxLayout, QWidget

STRETCH = None  # In a row or a column, this is an empty space that takes what is left over.

Piece = QWidget | QLayout | None
Item = Piece | tuple[Piece, int]  # A tuple adds the piece's share of the spare space.
Layout = TypeVar("Layout", bound=QLayout)


def row(*items: Item, gap: float = 0.7, margins: tuple[float, float] = (0, 0)) -> QBoxLayout:
    return fill(spaced(QHBoxLayout(), gap, margins), *items)


def column(*items: Item, gap: float = 0.7, margins: tuple[float, float] = (0, 0)) -> QBoxLayout:
    return fill(spaced(QVBoxLayout(), gap, margins), *items)


def centred(*items: Item, gap: float = 0.7) -> QBoxLayout:
    return row(STRETCH, *items, STRETCH, gap=gap)


def panel(layout: QLayout) -> QFrame:
    """A layout as one widget, which can be hidden as a whole."""
    frame = QFrame()
    frame.setLayout(layout)
    return frame


def card(*items: Item, gap: float = 0.5) -> QFrame:
    frame = panel(column(*items, gap=gap, margins=(1, 0.8)))
    frame.setProperty("role", "card")
    return frame


def fill(layout: QBoxLayout, *items: Item) -> QBoxLayout:
    for item in items:
        piece, share = item if isinstance(item, tuple) else (item, 0)
        if piece is None:
            layout.addStretch(share or 1)
        elif isinstance(piece, QLayout):
            layout.addLayout(piece, share)
        else:
            layout.addWidget(piece, share)
    return layout


def spaced(layout: Layout, gap: float, margins: tuple[float, float] = (0, 0)) -> Layout:
    """`margins` are at the sides, and above and below."""
    layout.setProperty("units", [gap, *margins])
    return layout


def scale_layouts(root: QWidget, unit: int) -> None:
    for layout in root.findChildren(QLayout):
        if units := layout.property("units"):
            gap, sides, ends = (round(size * unit) for size in units)
            layout.setSpacing(gap)
            layout.setContentsMargins(sides, ends, sides, ends)


def keep_room_when_hidden(widget: QWidget) -> None:
    """Then nothing else moves when the widget comes and goes."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
