"""Every colour, named once. The style sheet, the painted widgets and a contrast test use these."""

from typing import NamedTuple


class Colours(NamedTuple):
    """The colours of one theme, each written as "#rrggbb"."""

    background: str
    surface: str  # Cards, fields and buttons have this colour.
    hover: str
    pressed: str
    tint: str  # It lies behind whatever is chosen.
    line: str  # It is faint, and only decorates.
    edge: str  # It outlines a control.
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
    # These mark the rounds that a stranger treats differently. No move has this colour.
    pink: str = "#d6459f"
    pale_pink: str = "#ffe3f5"
    silver: str = "#c9cdda"
    bronze: str = "#dfa26e"
    on_medal: str = "#1b1e30"
    # Open Book's notebook looks the same in every theme.
    paper: str = "#fffaea"
    ink: str = "#1b1e30"
    red_ink: str = "#b02c37"
    highlighter: str = "#ffe58a"
    mist: str = "#5b3fb0"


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
    pale_pink="#4d2342",
)


def high_contrast(base: Colours, back: str, text: str, accent: str, on_accent: str) -> Colours:
    """The system's four colours, with no shades between. `base` gives those for wins and losses."""
    if min(contrast(accent, back), contrast(accent, on_accent)) < 4.5:
        accent = text
        on_accent = back
    return base._replace(
        **dict.fromkeys(("background", "surface", "hover", "pressed", "tint", "pale_pink"), back),
        **dict.fromkeys(("text", "muted", "edge"), text),
        **dict.fromkeys(("accent", "accent_hover", "accent_pressed"), accent),
        on_accent=on_accent,
        line=base.edge,  # Bars are drawn on it, so it must differ from the text.
    )


def contrast(one: str, other: str) -> float:
    """As WCAG measures it: from 1 for the same colour, to 21 for black and white."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def luminance(colour: str) -> float:
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
