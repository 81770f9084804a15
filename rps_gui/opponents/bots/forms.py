"""How a bot of each form is asked for its move, and the answers that count as one."""

import operator
from typing import Any

from rps_gui.game.moves import Move
from rps_gui.opponents.bots import kaggle
from rps_gui.opponents.bots.failure import Mistake
from rps_gui.opponents.bots.history import History
from rps_gui.opponents.bots.loading import load
from rps_gui.opponents.bots.outline import Form

_LETTERS = "RPS"
# Each move has three answers that count, such as 0, "ROCK" and "R".
_MOVES: dict[object, Move] = {
    answer: move for move in Move for answer in (move.value, move.name, _LETTERS[move])
}


class BotFunction:
    """Imports a bot's file, and calls its function in the way that its form expects."""

    def __init__(self, path: str, name: str, rounds: int) -> None:
        self._path = path
        self._rounds = rounds
        self._function, self._outline, self._form = load(path, name)
        # Any function may be a file's last. One that is no agent must not pass for a Rock player.
        self._none_is_rock = self._form is Form.KAGGLE and self._outline.looks_like_kaggles

    def ask(self, history: History) -> Move:
        answer = self._function(*self._arguments(history))
        if answer is None and self._none_is_rock:
            return Move.ROCK
        return _as_move(answer)

    def _arguments(self, history: History) -> list[object]:
        if self._form is Form.OURS:
            return [history.mine.copy(), history.theirs.copy()]
        theirs = history.theirs.all
        if self._form is Form.FREECODECAMP:
            return [_LETTERS[theirs[-1]] if theirs else ""]
        both: list[object] = [
            kaggle.observation(theirs, history.net_wins),
            kaggle.configuration(self._rounds, self._path),
        ]
        return both if self._outline.takes_any else both[: len(self._outline.parameters)]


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
