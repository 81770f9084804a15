"""Finds the bots in a folder, and names all that was handed in but cannot play. It runs nothing."""

import ast
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from rps_gui.opponents.bots.bot_file import BotFile, read_source

_BOT_NAME = re.compile(r"choose|player|(\w+_)?agent")
_USUAL_FILE_NAMES = {
    "a test": re.compile(r"(?i)tests?([_\d].*)?|.*_tests?|conftest"),
    "a driver": re.compile(r"(?i)main|run|driver|setup"),
    "a helper": re.compile(r"(?i)(.*_)?(helpers?|utils?|tools|common|shared)|RPS_game"),
}
_WRONG_KINDS = {
    r".*\.(zip|7z|rar|tar|gz|tgz)": "is an archive. Unpack it into a folder of the same name.",
    r".*\.ipynb": "is a notebook. Export it as a .py file.",
    r".*\.py\.\w+": "does not end in .py. Rename it.",
}
_NO_FUNCTION = "no bot's function"


def find_bots(folder: Path, passed_over: set[str]) -> list[BotFile]:
    """All that was handed in to a folder. Other files go into `passed_over`, with a reason."""
    paths = _contents(folder)
    reasons = _why_no_bots(paths)
    has_own_bots = "" in reasons.values()
    found = []
    for path in paths:
        if path.is_dir():
            found += _find_pupils_bots(path, passed_over, is_beside_bots=has_own_bots)
        elif reasons.get(path) == "":
            found.append(BotFile(path))
        elif reasons.get(path) == _NO_FUNCTION:
            found.append(BotFile(path, problem=f"{path.name} has {_NO_FUNCTION}."))
        elif wrong_kind(path) and not _is_converted(path, paths):
            found.append(BotFile(path, problem=wrong_kind(path)))
        else:
            passed_over.add(f"{path.name} ({reasons.get(path, 'not a .py file')})")
    # A folder with at most one useless file may be a single pupil's, so its own name is the best.
    if not found or (len(found) == 1 and found[0].problem and found[0].path.is_file()):
        return [BotFile(folder, problem=_why_no_bot_in(paths, reasons))]
    return found


def wrong_kind(path: Path) -> str:
    """What to do with a file that may hold a bot, but not as a .py file. It is empty for others."""
    for pattern, advice in _WRONG_KINDS.items():
        if re.fullmatch(pattern, path.name.lower()):
            return f"{path.name} {advice}"
    return ""


def _find_pupils_bots(folder: Path, passed_over: set[str], is_beside_bots: bool) -> list[BotFile]:
    """The bots of a pupil's folder. If it has none, the folder itself comes with the problem."""
    try:
        paths = _contents(folder)
        reasons = _why_no_bots(paths)
        if "" not in reasons.values():  # An unpacked archive often leaves a folder in a folder.
            for inner in [path for path in paths if path.is_dir()]:
                inside = _contents(inner)
                paths += inside
                reasons |= _why_no_bots(inside)
    except OSError as error:
        return [BotFile(folder, problem=f"It cannot be read: {error.strerror}.")]
    bots = [BotFile(path, pupil=folder.name) for path, reason in reasons.items() if not reason]
    if bots:
        passed_over.update(f"{path.name} ({reason})" for path, reason in reasons.items() if reason)
        passed_over.update(f"{path.name} (not a .py file)" for path in paths if wrong_kind(path))
        return bots
    if is_beside_bots and not reasons and not any(wrong_kind(path) for path in paths):
        passed_over.add(f"{folder.name}/ (no bot in it)")  # It may hold those bots' data.
        return []
    return [BotFile(folder, problem=_why_no_bot_in(paths, reasons))]


def _contents(folder: Path) -> list[Path]:
    """What is in a folder, but for hidden things and Python's virtual environments."""
    return sorted(
        path
        for path in folder.iterdir()
        if not path.name.startswith(("_", ".")) and not any(path.glob("pyvenv.cfg"))
    )


def _is_converted(path: Path, neighbours: list[Path]) -> bool:
    """Whether ann/ or ann.py lies beside a file such as ann.zip or ann.ipynb."""
    return any(each.name in (path.stem, f"{path.stem}.py") for each in neighbours)


def _why_no_bot_in(paths: list[Path], reasons: dict[Path, str]) -> str:
    if advice := [wrong_kind(path) for path in paths if wrong_kind(path)]:
        return advice[0]
    if reasons:
        files = ", ".join(f"{path.name} ({reason})" for path, reason in reasons.items())
        return f"There is no bot in it, only {files}. If one is a bot after all, name its file."
    return "There is no .py file in it."


def _why_no_bots(paths: list[Path]) -> dict[Path, str]:
    """For each Python file of one folder, why it is no bot. The reason is empty for a bot."""
    files = [_File(path) for path in paths if path.suffix.lower() == ".py" and path.is_file()]
    return {file.path: file.why_no_bot(files) for file in files}


class _File:
    """What the name and the text of a Python file tell about it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        roles = [role for role, names in _USUAL_FILE_NAMES.items() if names.fullmatch(path.stem)]
        self.role = roles[0] if roles else ""
        try:
            with warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(read_source(path))
            self.is_surely_a_bot = self._has_usual_function()
        except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
            self._tree = ast.Module([], [])
            self.is_surely_a_bot = self.role != "a test"  # The arena will say what is wrong.
        self.imports = set(self._imported_modules())

    def why_no_bot(self, neighbours: list["_File"]) -> str:
        # In freeCodeCamp's exercise, RPS.py is the pupil's work.
        if self.is_surely_a_bot or self.path.name == "RPS.py":
            return ""
        if self.role:
            return self.role
        for other in neighbours:
            if other.is_surely_a_bot and other.path.stem in self.imports and self._names_a_bot():
                return "a driver"
            is_user = other is not self and (other.is_surely_a_bot or not other.role)
            if is_user and self.path.stem in other.imports:
                return "a helper"
        if self._names_a_bot() or any(function.args.args for function in self._functions()):
            return ""
        if not any(isinstance(node, ast.ClassDef) for node in self._tree.body):
            return _NO_FUNCTION
        # A file may end by making its bot from the class, as in `last = Learner().act`.
        return "" if isinstance(self._tree.body[-1], ast.Assign) else "only a class"

    def _has_usual_function(self) -> bool:
        for function in self._functions():
            parameters = [parameter.arg for parameter in function.args.args]
            if parameters[:1] in (["prev_play"], ["observation"], ["obs"]):
                return True
            if _BOT_NAME.fullmatch(function.name) and len(parameters) == 2:
                return True
            if function.name == "player":
                return True
        # On Kaggle, a bot's file is often main.py.
        return self.path.name == "main.py" and "lastOpponentAction" in ast.dump(self._tree)

    def _names_a_bot(self) -> bool:
        """Whether it defines, assigns or imports something with a bot's usual name."""
        names = [function.name for function in self._functions()]
        for node in self._tree.body:
            if isinstance(node, ast.Assign) and "input(" not in ast.unparse(node.value):
                names.append(ast.unparse(node.targets[0]))
            elif isinstance(node, ast.ImportFrom):
                names += [alias.asname or alias.name for alias in node.names]
        return any(_BOT_NAME.fullmatch(name) for name in names)

    def _functions(self) -> list[ast.FunctionDef]:
        return [node for node in self._tree.body if isinstance(node, ast.FunctionDef)]

    def _imported_modules(self) -> Iterator[str]:
        for node in ast.walk(self._tree):
            if isinstance(node, ast.ImportFrom) and node.module:
                yield node.module
            elif isinstance(node, ast.Import | ast.ImportFrom):  # The second is `from . import x`.
                yield from (alias.name for alias in node.names)
