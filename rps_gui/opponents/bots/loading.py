"""Imports a bot's file, and finds the function to call."""

import codecs
import os
import sys
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import FunctionType, MethodType
from typing import Any

from rps_gui.opponents.bots.failure import OWN_FILE, Mistake
from rps_gui.opponents.bots.kaggle import HelperImporter
from rps_gui.opponents.bots.outline import Form, Outline, find_bot, form_of

_MODULE = "__bot__"
_HAS_STAR_ARGS = 0x04  # This is inspect.CO_VARARGS. Importing `inspect` would slow every start.


def read_source(path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123 (pathlib would slow every start too)
        source = file.read()
    # Windows PowerShell writes UTF-16 for `> mybot.py`.
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16", errors="replace").encode()
    return source


def load(path: str, wanted: str) -> tuple[Callable[..., object], Outline, Form]:
    """The function named `wanted`, or without that name the one that the file's form tells."""
    source = read_source(path)
    names = _run(path, source)
    lines = source.splitlines()
    functions = [
        _outline(name, value, lines)
        for name, value in names.items()
        if callable(value) and not isinstance(value, type)
    ]
    if wanted:
        for function in functions:
            if function.name == wanted:
                return names[wanted], function, form_of(function, functions)
        problem = f"has no function {wanted}"
    elif found := find_bot(functions):
        function, form = found
        return names[function.name], function, form
    else:
        problem = "has no function choose(mine, theirs), nor one of the other two forms"
    raise Mistake(problem, _list_functions(path, functions))


def _run(path: str, source: bytes) -> dict[str, Any]:
    """Run the file as a module, and return all that it has defined."""
    folder = os.path.dirname(path)  # noqa: PTH120
    spec = ModuleSpec(_MODULE, None)
    spec.submodule_search_locations = [folder]  # This allows `from .neighbour import something`.
    sys.path.append(folder)  # This allows `import neighbour`.
    sys.meta_path.append(HelperImporter())
    sys.argv = [path]
    sys.dont_write_bytecode = True

    module = module_from_spec(spec)
    module.__file__ = path
    sys.modules[_MODULE] = module
    names = vars(module)
    names.update(exit=sys.exit, quit=sys.exit)  # The download's Python lacks these two.
    exec(compile(source, OWN_FILE, "exec"), names)
    return names


def _outline(name: str, value: Any, lines: list[bytes]) -> Outline:
    """Look through partials, methods and decorators for the function that does the work."""
    is_imported = getattr(value, "__module__", None) != _MODULE
    filled = 0  # This many of the first parameters have their values already.
    keywords = {}
    if isinstance(value, partial):
        is_imported = getattr(value.func, "__module__", None) != _MODULE
        filled = len(value.args)
        keywords = value.keywords
        value = value.func
    if isinstance(type(value).__call__, FunctionType):  # It is an object that can be called.
        value = value.__call__
    if isinstance(value, MethodType):
        filled += 1
        value = value.__func__
    if not isinstance(value, FunctionType) or value.__code__.co_argcount == 0:
        value = getattr(value, "__wrapped__", value)
    if not isinstance(value, FunctionType):
        return Outline(name, takes_any=True, is_imported=is_imported)

    code = value.__code__
    parameters = code.co_varnames[filled : code.co_argcount]
    required = code.co_varnames[filled : code.co_argcount - len(value.__defaults__ or ())]
    source = b""
    if code.co_filename == OWN_FILE:
        last_line = max(line or 0 for _start, _end, line in code.co_lines())
        source = b"\n".join(lines[code.co_firstlineno - 1 : last_line])
    return Outline(
        name,
        parameters=tuple(each for each in parameters if each not in keywords),
        required=len([each for each in required if each not in keywords]),
        takes_any=bool(code.co_flags & _HAS_STAR_ARGS),
        source=source.decode(errors="replace"),
        is_imported=is_imported,
    )


def _list_functions(path: str, functions: list[Outline]) -> str:
    own = [each for each in functions if not each.is_imported]
    if not own:
        return ""
    example = next((each for each in own if each.required in (1, 2)), own[0])
    file = os.path.basename(path)  # noqa: PTH119
    names = ", ".join(each.name for each in own)
    return f"To enter one of its functions, name it, as in {file}:{example.name}. It has: {names}"
