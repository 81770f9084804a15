"""Finds the bots in a folder. It tells them from other files by reading them, and runs none."""

import ast
import re
import warnings
from pathlib import Path
from typing import NamedTuple

from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.opponents.bots.loading import read_source
from rps_gui.opponents.bots.outline import Form, Outline, find_bot

_BOT_NAME = re.compile(r"choose|player|(\w+_)?agent")
_USUAL_FILE_NAMES = {
    "a test": re.compile(r"(?i)tests?([_\d].*)?|.*_tests?|conftest"),
    "a driver": re.compile(r"(?i)main|run|driver|setup"),
    "a helper": re.compile(r"(?i)(.*_)?(helpers?|utils?|tools|common|shared)|RPS_game"),
}
_DEEPEST = 2  # A pupil's bot may be in a folder of its own, such as an archive leaves.


class Found(NamedTuple):
    """The bots of a folder, and a name with a reason for all that was passed over."""

    bots: list[BotFile]
    passed_over: list[str]


def find_bots(folder: Path, pupil: str = "", depth: int = 0) -> Found:
    """A folder's own bots. If it has none, the folders in it are searched, one for each pupil."""
    paths = sorted(path for path in folder.iterdir() if not path.name.startswith(("_", ".")))
    files = [_File(path) for path in paths if path.suffix.lower() == ".py" and path.is_file()]
    found = Found([], [])
    for file in files:
        if reason := file.why_no_bot(files):
            found.passed_over.append(f"{file.path.name} ({reason})")
        else:
            found.bots.append(BotFile(file.path, pupil=pupil))

    has_own_bots = bool(found.bots)
    if depth == _DEEPEST or (has_own_bots and pupil):
        return found
    for inner in paths:
        try:
            if not inner.is_dir() or (inner / "pyvenv.cfg").exists():
                continue
            if has_own_bots:
                if any(inner.glob("*.py")):
                    found.passed_over.append(f"{inner.name}/ (beside bots; name it to enter it)")
                continue
            inside = find_bots(inner, pupil or inner.name, depth + 1)
        except OSError as error:
            found.passed_over.append(f"{inner.name}/ ({error.strerror})")
            continue
        found.bots.extend(inside.bots)
        found.passed_over.extend(inside.passed_over)
        if not inside.bots and not pupil:
            found.passed_over.append(f"{inner.name}/ (no bot in it)")
    return found


class _File:
    """What the text of a Python file tells about it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_broken = False
        self.functions: list[Outline] = []
        self.imports: set[str] = set()  # These are the names of modules.
        self.imported_bots: dict[str, str] = {}  # For each one's name, this has its module.
        self._tree = ast.Module([], [])
        try:
            with warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(read_source(str(path)))
            self._read_functions(self._tree)
            self._read_imports()
        except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
            self.is_broken = True

    def why_no_bot(self, neighbours: list["_File"]) -> str:
        """An empty text for a bot, even a broken one: the arena will say what is wrong with it."""
        if self.is_surely_a_bot():
            return ""
        if role := self.role_by_name():
            return role
        bots = {other.path.stem for other in neighbours if other.is_surely_a_bot()}
        if bots & set(self.imported_bots.values()):
            return "a driver"
        for other in neighbours:
            is_user = other is not self and (other.is_surely_a_bot() or not other.role_by_name())
            if is_user and self.path.stem in other.imports:
                return "a helper"
        return "" if self._may_be_a_bot() else "no bot's function"

    def role_by_name(self) -> str:
        for role, names in _USUAL_FILE_NAMES.items():
            if names.fullmatch(self.path.stem):
                return role
        return ""

    def is_surely_a_bot(self) -> bool:
        if self.path.name == "RPS.py":  # In freeCodeCamp's exercise, this is the pupil's work.
            return True
        if self.is_broken:
            return self.role_by_name() != "a test"
        found = find_bot(self.functions)
        if found is None:
            return False
        function, form = found
        if not function.source:  # It is assigned, so only running the file could tell what it is.
            return not self.role_by_name() or self._has_kaggle_function()
        if form is Form.OURS:
            return function.accepts(2)
        if form is Form.FREECODECAMP:
            return function.name == "player"
        is_complete = len(function.parameters) == 2 or bool(_BOT_NAME.fullmatch(function.name))
        return is_complete and function.looks_like_kaggles

    def _may_be_a_bot(self) -> bool:
        if self.imported_bots or self._has_kaggle_function():
            return True
        if any(function.required == 2 for function in self._all_functions()):
            return True
        if any(each.name == "choose" or each.first_parameter == "mine" for each in self.functions):
            return True
        found = find_bot(self.functions)
        return found is not None and (bool(found[0].parameters) or found[0].takes_any)

    def _has_kaggle_function(self) -> bool:
        return any(
            function.looks_like_kaggles or "observation" in function.parameters
            for function in self._all_functions()
        )

    def _all_functions(self) -> list[Outline]:
        """This includes methods and inner functions, from which a bot can be made too."""
        nodes = ast.walk(self._tree)
        return [_outline(node.name, node) for node in nodes if isinstance(node, ast.FunctionDef)]

    def _read_functions(self, parent: ast.AST) -> None:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.FunctionDef):
                self.functions.append(_outline(node.name, node))
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                self._read_assignment(node.targets[0].id, node.value)
            elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
                self._read_assignment(node.target.id, node.value)
            elif isinstance(node, ast.If) and "__main__" in ast.unparse(node.test):
                continue  # The arena skips that part.
            elif isinstance(node, ast.If | ast.Try | ast.ExceptHandler | ast.With):
                self._read_functions(node)

    def _read_assignment(self, name: str, value: ast.expr | None) -> None:
        may_be_a_function = isinstance(value, ast.Call | ast.Attribute | ast.Name | ast.Subscript)
        if isinstance(value, ast.Lambda):
            self.functions.append(_outline(name, value))
        elif value and may_be_a_function and _BOT_NAME.fullmatch(name):
            is_a_persons_move = "input(" in ast.unparse(value)
            if not is_a_persons_move:
                self.functions.append(Outline(name, takes_any=True))

    def _read_imports(self) -> None:
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Import):
                self.imports.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    module = node.module or alias.name  # The second is for `from . import name`.
                    self.imports.add(module)
                    name = alias.asname or alias.name
                    if _BOT_NAME.fullmatch(name):
                        self.imported_bots[name] = module


def _outline(name: str, function: ast.FunctionDef | ast.Lambda) -> Outline:
    parameters = [*function.args.posonlyargs, *function.args.args]
    names = tuple(parameter.arg for parameter in parameters if parameter.arg != "self")
    return Outline(
        name,
        parameters=names,
        required=len(names) - len(function.args.defaults),
        takes_any=function.args.vararg is not None,
        source=ast.unparse(function),
    )
