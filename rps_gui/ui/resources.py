"""Where the art, the sounds, the style sheet and the translations are."""

from pathlib import Path

from PySide6.QtGui import QIcon

_PACKAGE = Path(__file__).parents[1]
RESOURCES = _PACKAGE / "resources"  # They are here once the game is installed or bundled.
if not RESOURCES.is_dir():
    RESOURCES = _PACKAGE.parent / "resources"  # In a checkout, they lie beside the package.


def icon(name: str) -> QIcon:
    return QIcon(str(RESOURCES / "art" / f"{name}.svg"))
