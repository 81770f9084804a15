"""The three forms that a bot's file may have, and the answers that count as a move."""

import operator
from collections.abc import Callable
from typing import Any

from rps_gui.game.moves import Move, net_win

Function = Callable[..., object]

_LETTERS = "RPS"
_MOVES: dict[object, Move] = {
    answer: move for move in Move for answer in (move.value, move.name, _LETTERS[move])
}


class Mistake(BaseException):
    """Its text follows the word "it". A bot's own `except Exception` does not catch it."""


class History:
    """The match so far, as the bot sees it."""

    def __init__(self, length: int) -> None:
        self.length = length  # in rounds
        self.mine: list[Move] = []
        self.theirs: list[Move] = []
        self.net_wins = 0

    def add(self, own_move: Move, other_move: Move) -> None:
        self.mine.append(own_move)
        self.theirs.append(other_move)
        self.net_wins += net_win(own_move, other_move)


class _Fields(dict[str, int]):
    """Kaggle's bots write either `observation["step"]` or `observation.step`."""

    def __getattr__(self, name: str) -> int:
        if name not in self:
            raise AttributeError(f"there is no {name!r} in this round, only {', '.join(self)}")
        return self[name]


def _ask_ours(choose: Function, history: History) -> object:
    return choose(history.mine.copy(), history.theirs.copy())  # the bot may change its copies


def _ask_freecodecamp(player: Function, history: History) -> object:
    return player(_LETTERS[history.theirs[-1]] if history.theirs else "")


def _ask_kaggle(agent: Function, history: History) -> object:
    observation = _Fields(step=len(history.mine), reward=history.net_wins)
    if history.theirs:
        observation["lastOpponentAction"] = int(history.theirs[-1])
    return agent(observation, _Fields(signs=3, episodeSteps=history.length))


def find_bot(names: dict[str, Any]) -> Callable[[History], Move]:
    """Pick the bot's function from all that its file has defined."""
    own_functions = [
        value
        for value in names.values()
        if callable(value)
        and not isinstance(value, type)
        and getattr(value, "__module__", None) == names["__name__"]
    ]
    last = own_functions[-1] if own_functions else None
    if _first_parameter(last) in ("mine", "prev_play"):
        last = None  # not Kaggle's form, but one of the others, perhaps with its name misspelt
    forms = [
        (names.get("choose"), _ask_ours, ["mine"]),
        (names.get("player"), _ask_freecodecamp, ["prev_play"]),
        (last, _ask_kaggle, ["observation", "obs"]),
    ]
    found = [(function, ask, usual) for function, ask, usual in forms if callable(function)]
    if not found:
        raise Mistake("has no function choose(mine, theirs), nor one of the other two forms")
    # A file of one form may have a helper named `choose` or `player`. The parameters tell.
    likely = [form for form in found if _first_parameter(form[0]) in form[2]]
    function, ask, _usual = (likely or found)[0]
    return lambda history: _as_move(ask(function, history))


def _first_parameter(function: object) -> str | None:
    code = getattr(function, "__code__", None)
    return code.co_varnames[0] if code and code.co_argcount else None


def _as_move(answer: Any) -> Move:
    move = None
    if isinstance(answer, str):
        move = _MOVES.get(answer.strip().upper())
    elif hasattr(answer, "__index__") and not isinstance(answer, bool):  # NumPy's numbers too
        move = _MOVES.get(operator.index(answer))
    if move is None:
        raise Mistake(
            f"returned {answer!r:.60}, not rock, paper or scissors, its first letter, or 0, 1 or 2"
        )
    return move
