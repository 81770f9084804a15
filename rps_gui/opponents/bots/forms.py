"""The three forms of bot: which of a file's functions is the bot, and how it is called."""

import ast
import inspect
import operator
import re
import sys
from collections.abc import Callable
from enum import Enum, auto
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any

from rps_gui.game.moves import Move, net_win
from rps_gui.opponents.bots import kaggle
from rps_gui.opponents.bots.bot_file import read_source
from rps_gui.opponents.bots.failure import OWN_FILE, Mistake

_MODULE = "__bot__"
_ROUNDS_WITH_COPIES = 1000
_LETTERS = "RPS"
# Each move has three answers that count, such as 0, "ROCK" and "R".
_MOVES: dict[object, Move] = {
    answer: move for move in Move for answer in (move.value, move.name, _LETTERS[move])
}
# This finds the x in x.step, x["step"] and x.get("step").
_READS_A_KAGGLE_FIELD = re.compile(
    r"""(\w+)(?:\.|\[["']|\.get\(["'])(?:step|reward|lastOpponentAction|remainingOverageTime)\b"""
)


class Form(Enum):
    """The three ways to write a bot."""

    OURS = auto()  # It is choose(mine, theirs).
    FREECODECAMP = auto()  # It is player(prev_play).
    KAGGLE = auto()  # It is agent(observation, configuration).


class LoadedBot:
    """Imports a bot's file, and calls its function in the way that its form expects."""

    def __init__(self, path: Path, name: str, rounds: int) -> None:
        self._function, self._form = _find_bot(path, name)
        self._configuration = kaggle.configuration(rounds, str(path))
        self._mine: list[Move] = []
        self._theirs: list[Move] = []
        self._net_wins = 0
        self._changes_its_lists = False

    def choose(self) -> Move:
        if self._form is Form.OURS:
            return _as_move(self._call_with_lists())
        if self._form is Form.FREECODECAMP:
            return _as_move(self._function.call(_LETTERS[self._theirs[-1]] if self._theirs else ""))
        both = [kaggle.observation(self._theirs, self._net_wins), self._configuration]
        answer = self._function.call(*both[: self._function.most_arguments])
        # Any function may be a file's last. One that is no agent must not pass for a Rock player.
        if answer is None and self._function.is_agent:
            return Move.ROCK
        return _as_move(answer)

    def observe(self, own_move: Move, other_move: Move) -> None:
        self._mine.append(own_move)
        self._theirs.append(other_move)
        self._net_wins += net_win(own_move, other_move)

    def _call_with_lists(self) -> object:
        """A bot gets copies, so that it may change them.

        Copying ever longer lists would make a long match crawl. So a bot that has left its copies
        alone for many rounds is trusted with the lists themselves.
        """
        if len(self._mine) >= _ROUNDS_WITH_COPIES and not self._changes_its_lists:
            return self._function.call(self._mine, self._theirs)
        mine = self._mine.copy()
        theirs = self._theirs.copy()
        answer = self._function.call(mine, theirs)
        if mine != self._mine or theirs != self._theirs:
            self._changes_its_lists = True
        return answer


def _as_move(answer: Any) -> Move:
    move = None
    if isinstance(answer, str):
        move = _MOVES.get(answer.strip().upper())
    elif hasattr(answer, "__index__") and not isinstance(answer, bool):
        move = _MOVES.get(operator.index(answer))  # NumPy's numbers count too.
    if move is None:
        raise Mistake(
            f"returned {answer!r:.60}, not rock, paper or scissors, its first letter, or 0, 1 or 2"
        )
    return move


class _Code:
    """The text of a bot's file: the whole of it, and each function and class by its name."""

    def __init__(self, source: bytes) -> None:
        lines = [line.decode(errors="replace") for line in source.splitlines()]
        self.whole = "\n".join(lines)
        self.definitions = {
            node.name: "\n".join(lines[node.lineno - 1 : node.end_lineno])
            for node in ast.parse(source, OWN_FILE).body
            if isinstance(node, ast.FunctionDef | ast.ClassDef)
        }


class _Function:
    """Something in a bot's file that can be called, and what its parameters and code tell."""

    def __init__(self, name: str, call: Callable[..., object], code: _Code) -> None:
        self.name = name
        self.call = call
        # What `functools.partial` has made keeps the real function in `func`.
        self.is_imported = getattr(getattr(call, "func", call), "__module__", "") != _MODULE
        self._code = code
        try:
            parameters = list(inspect.signature(call).parameters.values())
        except ValueError:  # Some of Python's own functions do not tell.
            parameters = []
        plain = [
            each
            for each in parameters
            if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
        ]
        takes_any = any(each.kind is each.VAR_POSITIONAL for each in parameters)
        self.first_parameter = plain[0].name if plain else ""
        self.fewest_arguments = len([each for each in plain if each.default is each.empty])
        self.most_arguments = sys.maxsize if takes_any else len(plain)
        # Further parameters with defaults are the memory of a bot in freeCodeCamp's form.
        self.takes_one = bool(plain) and self.fewest_arguments <= 1
        self.has_usual_parameter = self.first_parameter in ("mine", "prev_play")
        self.is_agent = self._looks_like_an_agent([each.name.strip("_") for each in plain])

    def accepts(self, count: int) -> bool:
        return self.fewest_arguments <= count <= self.most_arguments

    def form(self) -> Form:
        if self.is_agent:
            return Form.KAGGLE
        if self.first_parameter == "mine" or (self.name == "choose" and self.accepts(2)):
            return Form.OURS
        if self.takes_one or self.name == "player":
            return Form.FREECODECAMP
        return Form.OURS if self.accepts(2) else Form.KAGGLE

    def is_called(self) -> bool:
        """Whether another function or a class of the file calls it."""
        others = [text for name, text in self._code.definitions.items() if name != self.name]
        return any(re.search(rf"\b{self.name}\(", text) for text in others)

    def _looks_like_an_agent(self, parameters: list[str]) -> bool:
        if self.has_usual_parameter:
            return False
        if parameters[:1] in (["observation"], ["obs"]):
            return True
        if parameters[1:] in (["configuration"], ["config"], ["conf"], ["cfg"]):
            return True
        if "agent" in self.name.lower() and not self.takes_one:
            return True
        if self.is_imported:
            return False
        # One that no `def` of its name has made may have its code anywhere in the file.
        text = self._code.definitions.get(self.name, self._code.whole)
        return self.first_parameter in _READS_A_KAGGLE_FIELD.findall(text)


def _find_bot(path: Path, wanted: str) -> tuple[_Function, Form]:
    """The function named `wanted`, or without that name the one that the file's form tells."""
    source = read_source(path)
    code = _Code(source)
    functions = {
        name: _Function(name, value, code)
        for name, value in _run(path, source).items()
        if callable(value) and not isinstance(value, type)
    }
    if wanted in functions:
        return functions[wanted], functions[wanted].form()
    own = [
        each
        for each in functions.values()
        if not each.is_imported or each.is_agent or each.name in ("choose", "player")
    ]
    if own and not wanted and (found := _likeliest(own, code)):
        return found

    missing = wanted or "choose(mine, theirs), nor one of the other two forms"
    advice = ""
    if own:
        advice = f"To enter one of its functions, name it, as in {path.name}:{own[0].name}. "
        advice += f"It has: {', '.join(each.name for each in own)}"
    raise Mistake(f"has no function {missing}", advice)


def _likeliest(functions: list[_Function], code: _Code) -> tuple[_Function, Form] | None:
    """The bot among a file's functions, which are given in the order of their definition."""
    last = functions[-1]
    if last.is_agent and not last.is_called():
        # Any `choose` or `player` that is called is then only the agent's helper.
        functions = [each for each in functions if not each.is_called()]

    # First comes a function with the usual name, and of two the one that looks more like a bot.
    usual = [
        each
        for name, count in (("choose", 2), ("player", 1))
        for each in functions
        if each.name == name and (each.accepts(count) or not each.is_called())
    ]
    if usual:
        best = max(usual, key=lambda each: (each.has_usual_parameter, not each.is_called()))
        return best, best.form()

    # Next comes Kaggle's rule, which is to take the last function.
    is_for_kaggle = last.is_agent or "lastOpponentAction" in code.whole
    if not last.has_usual_parameter and (is_for_kaggle or (last.accepts(2) and not last.takes_one)):
        return last, Form.KAGGLE

    # That leaves a function of one argument, if there is just one, or else one of none.
    others = [each for each in functions if each.takes_one and not each.is_called()]
    if len(others) == 1:
        return others[0], others[0].form()
    if not others and last.accepts(0):
        return last, Form.KAGGLE
    return None


def _run(path: Path, source: bytes) -> dict[str, Any]:
    """Run the file as a module, and return all that it has defined."""
    folder = str(path.parent)
    spec = ModuleSpec(_MODULE, None)
    spec.submodule_search_locations = [folder]  # This allows `from .neighbour import something`.
    sys.path.append(folder)  # This allows `import neighbour`.
    sys.argv = [str(path)]
    sys.dont_write_bytecode = True

    module = module_from_spec(spec)
    module.__file__ = str(path)
    sys.modules[_MODULE] = module
    names = vars(module)
    names.update(exit=sys.exit, quit=sys.exit)  # The download's Python lacks these two.
    exec(compile(source, OWN_FILE, "exec"), names)
    return names
