"""Every colour, named once. The style sheet, the painted widgets and a contrast test use these."""

from typing import NamedTuple


class Colours(NamedTuple):
    background: str
    surface: str  # cards, fields and buttons
    hover: str
    pressed: str
    tint: str  # behind what is chosen
    line: str  # decoration only
    edge: str  # the outline of a control
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    accent_pressed: str
    on_accent: str
    win: str
    loss: str
    gold: str = "#f5c84c"
    silver: str = "#c9cdda"
    bronze: str = "#dfa26e"
    on_medal: str = "#1b1e30"


LIGHT = Colours(
    background="#f5f4ef",
    surface="#ffffff",
    hover="#ebebf3",
    pressed="#dfe0ee",
    tint="#eef0ff",
    line="#dedbd1",
    edge="#85889b",
    text="#1b1e30",
    muted="#555b73",
    disabled="#9497a6",
    accent="#4351d0",
    accent_hover="#3945bb",
    accent_pressed="#2e399f",
    on_accent="#ffffff",
    win="#096e44",
    loss="#b02c37",
)

DARK = Colours(
    background="#14161f",
    surface="#20232f",
    hover="#2a2e3e",
    pressed="#34394d",
    tint="#252a48",
    line="#323647",
    edge="#71778f",
    text="#f2f3f8",
    muted="#aab0c6",
    disabled="#656a80",
    accent="#8fa2ff",
    accent_hover="#a5b4ff",
    accent_pressed="#7b8ff0",
    on_accent="#14161f",
    win="#5cd9a0",
    loss="#ff8d94",
)

# Behind a player's initial, in both themes.
INITIALS = ("#ffc2c8", "#ffd9a8", "#ffe98f", "#b8efcf", "#a8e4ef", "#b9d4ff", "#d9c4ff", "#f7c2ea")
