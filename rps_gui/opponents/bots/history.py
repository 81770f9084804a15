"""The match so far, as a bot sees it."""

import sys
from collections.abc import Callable
from typing import Any

from rps_gui.game.moves import Move, net_win

_QUICK_TO_COPY = 1000  # A list of up to this many moves is simply copied.


def _noting_the_change(method: Callable[..., Any]) -> Any:
    def changing_method(self: "_WatchedList", *arguments: object, **named: object) -> object:
        self.is_changed = True
        return method(self, *arguments, **named)

    return changing_method


class _WatchedList(list[Move]):
    """A list that knows whether it has been changed."""

    is_changed = False

    append = _noting_the_change(list.append)
    clear = _noting_the_change(list.clear)
    extend = _noting_the_change(list.extend)
    insert = _noting_the_change(list.insert)
    pop = _noting_the_change(list.pop)
    remove = _noting_the_change(list.remove)
    reverse = _noting_the_change(list.reverse)
    sort = _noting_the_change(list.sort)
    __delitem__ = _noting_the_change(list.__delitem__)
    __iadd__ = _noting_the_change(list.__iadd__)
    __imul__ = _noting_the_change(list.__imul__)
    __setitem__ = _noting_the_change(list.__setitem__)


class Moves:
    """One side's moves. A bot gets a copy in each round, which it may change or keep.

    Copying a long list in every round would make a match ten times as long take a hundred times
    the time. So the last copy is used again, unless the bot has changed it or still holds it.
    """

    def __init__(self) -> None:
        self.all: list[Move] = []
        self._copy = _WatchedList()
        self._own_references = sys.getrefcount(self._copy)

    def copy(self) -> list[Move]:
        if len(self.all) <= _QUICK_TO_COPY:
            return self.all.copy()
        is_kept = sys.getrefcount(self._copy) > self._own_references
        if is_kept or self._copy.is_changed or len(self._copy) != len(self.all) - 1:
            self._copy = _WatchedList(self.all)
        else:
            list.append(self._copy, self.all[-1])  # This way it does not count as a change.
        return self._copy


class History:
    """The completed rounds of a match."""

    def __init__(self) -> None:
        self.mine = Moves()
        self.theirs = Moves()
        self.net_wins = 0

    def add(self, own_move: Move, other_move: Move) -> None:
        self.mine.all.append(own_move)
        self.theirs.all.append(other_move)
        self.net_wins += net_win(own_move, other_move)
