"""Lets fcitx5 type Chinese, Japanese or Korean into the game's fields."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def reaching_fcitx() -> Iterator[None]:
    """Make the QApplication inside this block.

    PySide6 has no plugin for fcitx5, but one for IBus, whose portal fcitx5 also answers.
    """
    changes = {}
    module = os.environ.get("QT_IM_MODULE", "")
    # With no module named, Wayland brings the input method by itself.
    on_x11 = "WAYLAND_DISPLAY" not in os.environ
    if "fcitx" in module or (not module and on_x11 and "fcitx" in os.environ.get("XMODIFIERS", "")):
        changes = {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}
    before = {name: os.environ[name] for name in changes if name in os.environ}
    os.environ.update(changes)
    try:
        yield
    finally:  # the file manager that the game opens must get the player's own settings
        for name in changes:
            del os.environ[name]
        os.environ.update(before)
