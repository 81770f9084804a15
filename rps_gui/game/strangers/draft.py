"""An answer that the player is still building."""

from collections.abc import Sequence
from typing import NamedTuple

from rps_gui.game.moves import Round
from rps_gui.game.strangers.habits import Clue, Habit, Reply, Trigger


class Draft(NamedTuple):
    """Like a Habit, but a reply is None until the player has chosen it."""

    usual: Reply | None = None
    trigger: Trigger | None = None
    triggered: Reply | None = None

    @property
    def habit(self) -> Habit | None:
        """The finished answer, or None while a reply is missing."""
        if self.usual is None or (self.trigger and self.triggered is None):
            return None
        return Habit(self.usual, self.trigger, self.triggered)

    def is_triggered_by(self, last: Round) -> bool:
        return self.trigger is not None and self.trigger.holds_after(last)

    def triggered_rounds(self, rounds: Sequence[Round]) -> frozenset[int]:
        """The places of the rounds that use the first reply. The coming round may be one."""
        before = enumerate(rounds, start=1)
        return frozenset(place for place, last in before if self.is_triggered_by(last))

    def reply_after(self, last: Round) -> Reply | None:
        return self.triggered if self.is_triggered_by(last) else self.usual

    def contradicts(self, clue: Clue) -> bool:
        reply = self.reply_after(clue.last)
        return reply is not None and reply.move_after(clue.last) is not clue.move
