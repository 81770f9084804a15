"""What to play against three chances, and how to say so."""

from typing import NamedTuple

from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader.arrows import Chances, to_chances

_MOVES = tuple(Move)


def net_win(move: Move, other: Move) -> int:
    """1 if `move` beats `other`, -1 if it loses, and 0 for a tie."""
    return (0, 1, -1)[(move - other) % 3]


class Forecast(NamedTuple):
    chances: Chances  # of the player's next move: chances[move]

    @classmethod
    def from_leaning(cls, leaning: complex) -> "Forecast":
        return cls(to_chances(leaning))

    def gains(self) -> list[float]:
        """For each reply, its chance to win less its chance to lose."""
        rock, paper, scissors = self.chances
        return [scissors - paper, rock - scissors, paper - rock]

    def best_reply(self) -> Move:
        gains = self.gains()
        return _MOVES[gains.index(max(gains))]

    def expected(self) -> list[Move]:
        """The move that the best reply beats, and before it any move that is likelier still.

        With Rock at 45% and Scissors at 40%, Paper would lose nearly as often as it wins. The best
        reply is Rock, which is safe against both, so both are what it expects.
        """
        tied = self.best_reply()
        beaten = tied.shifted(-1)
        return [tied, beaten] if self.chances[tied] > self.chances[beaten] else [beaten]

    def explain(self, player_move: Move) -> str:
        expected = self.expected()
        moves = " or ".join(move.label for move in expected)
        chance = min(sum(self.chances[move] for move in expected), 0.99)  # it is never certain
        verdict = "It was right." if player_move in expected else "You surprised it."
        return f"It expected {moves} ({chance:.0%}). {verdict}"


NO_IDEA = Forecast((1 / 3, 1 / 3, 1 / 3))
