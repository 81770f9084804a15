"""Where the art, the sounds, the style sheet and the translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# Inside the package when installed or bundled, beside it in a checkout.
RESOURCES = next(p for p in (_PACKAGE / "resources", _PACKAGE.parent / "resources") if p.is_dir())
