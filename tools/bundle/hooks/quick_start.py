"""Spares the download's start work that PySide6, PyInstaller and Python would do for nothing.

This reaches into PySide6's private modules, which is safe only where its version is pinned. The
game behaves the same without it, and the self-test checks that.
"""

import builtins
import gc
import importlib.util
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

# PySide6 loads these helpers at every start, though it needs them only to describe a function's
# signature: in a TypeError, or in a .pyi file. Another, "mapping", cannot wait: C++ code looks
# straight into it.
_PACKAGE = "shibokensupport.signature"
_HELPERS = ("errorhandler", "layout", "parser", "lib.enum_sig", "lib.pyi_generator", "lib.tool")
# PySide6 imports these for its helpers too. It unpacks none, as qt_helpers.py has done that.
_STANDARD_MODULES = ("base64", "textwrap", "traceback", "zipfile")

_plain_import = builtins.__import__


def _import_until_qt(name: str, *rest: Any, **named: Any) -> ModuleType:
    """Waits for the game to ask for Qt, which a terminal command never does."""
    if name.partition(".")[0] in ("PySide6", "shiboken6"):
        builtins.__import__ = _import_during_qt
        for module in _STANDARD_MODULES:
            _postpone(module)
        try:
            _plain_import("PySide6.QtWidgets")
        finally:
            builtins.__import__ = _plain_import  # this removes PySide6's own __import__ too
    return _plain_import(name, *rest, **named)


def _import_during_qt(name: str, *rest: Any, **named: Any) -> ModuleType:
    if name.startswith(_PACKAGE):  # not sooner: PySide6 begins by dropping any such modules
        for helper in _HELPERS:
            _postpone(f"{_PACKAGE}.{helper}")
        sys.modules.setdefault("shibokensupport.feature", _without_features())
    return _plain_import(name, *rest, **named)


def _without_features() -> ModuleType:
    """The real one reads every imported module's source, only for `from __feature__ import`."""
    module = importlib.util.module_from_spec(ModuleSpec("shibokensupport.feature", None))
    for function in ("feature_import", "feature_imported"):
        setattr(module, function, lambda *_arguments, **_named: None)
    return module


def _postpone(name: str) -> None:
    """Put an empty module under this name, which fills itself when it is first used."""
    module = importlib.util.module_from_spec(ModuleSpec(name, None))

    def fill(attribute: str) -> object:
        if attribute.startswith("__"):  # the import system looking around
            raise AttributeError(attribute)
        del module.__dict__["__getattr__"]
        package = sys.modules.get(name.rpartition(".")[0])
        # If the helpers are still packed inside PySide6, its own loader finds them.
        loader: Any = package and package.__loader__
        finder = loader if hasattr(loader, "find_spec") else PathFinder
        spec = finder.find_spec(name, package.__path__ if package else None)
        assert spec and spec.loader
        vars(module).update(vars(importlib.util.module_from_spec(spec)))  # its file, and so on
        spec.loader.exec_module(module)
        return getattr(module, attribute)

    module.__dict__["__getattr__"] = fill
    sys.modules.setdefault(name, module)


builtins.__import__ = _import_until_qt
_postpone("ipaddress")  # pathlib brings it along, by way of urllib
# Every module is a plain file, so PyInstaller's finder would only search an empty archive first.
sys.path_hooks = [hook for hook in sys.path_hooks if hook.__module__ != "pyimod02_importers"]
sys.path_importer_cache.clear()
# Nearly all that a start makes is kept, so looking for garbage often only costs time.
gc.set_threshold(50_000)
