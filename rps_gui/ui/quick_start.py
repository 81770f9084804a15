"""Spares the start some work that PySide6 and Python would do for nothing.

The game behaves the same without this module, but takes about a quarter longer to appear.
"""

import builtins
import gc
import importlib.util
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

# PySide6 compiles these helpers from source at every start, though it needs them only to describe
# a function's signature: in a TypeError, or in a .pyi file. A sixth, "mapping", cannot wait:
# C++ code looks straight into it.
_PACKAGE = "shibokensupport.signature"
_HELPERS = ("errorhandler", "layout", "parser", "lib.enum_sig", "lib.pyi_generator")


def import_qt() -> None:
    """Import PySide6, and pause the garbage collector until `end`."""
    gc.disable()  # nearly all that start-up creates is there to stay
    plain_import = builtins.__import__

    def postponing_import(name: str, *rest: Any, **named: Any) -> ModuleType:
        if name == _PACKAGE:  # not sooner: PySide6 begins by dropping any such modules
            for helper in _HELPERS:
                _postpone(f"{_PACKAGE}.{helper}")
        return plain_import(name, *rest, **named)

    builtins.__import__ = postponing_import
    try:
        import PySide6.QtWidgets  # noqa: F401
    finally:
        # This also removes PySide6's own __import__, which reads the source of every later
        # module, only to support `from __feature__ import`.
        builtins.__import__ = plain_import


def end() -> None:
    gc.freeze()  # later collections skip what exists now, which keeps them short
    gc.enable()


def _postpone(name: str) -> None:
    """Put an empty module in the helper's place, which fills itself when it is first used."""
    module = importlib.util.module_from_spec(ModuleSpec(name, None))

    def fill(attribute: str) -> object:
        if attribute.startswith("__"):  # the import system looking around
            raise AttributeError(attribute)
        del module.__dict__["__getattr__"]
        package = sys.modules[name.rpartition(".")[0]]
        # The sources are usually packed inside PySide6, whose own loader finds them.
        finder = package.__loader__ if hasattr(package.__loader__, "find_spec") else PathFinder
        module.__spec__ = spec = finder.find_spec(name, package.__path__)  # type: ignore[union-attr]
        assert spec and spec.loader
        module.__file__ = spec.origin
        spec.loader.exec_module(module)
        return getattr(module, attribute)

    module.__dict__["__getattr__"] = fill
    sys.modules.setdefault(name, module)
