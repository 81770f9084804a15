"""Tests, builds and plays the Windows download on Linux, under Wine. See __main__.py."""

import os
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(
    os.environ.get("RPS_WINE_CACHE") or platformdirs.user_cache_path("rps-gui-wine")
).absolute()
SOURCE = CACHE / "source"  # a copy of the checkout, with a .venv for Windows
