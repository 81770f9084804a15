"""Wins, ties and losses: of a match, of a player, or against one opponent."""

from typing import NamedTuple

from rps_gui.game.moves import Outcome

# This is more than anyone can play, and small enough for SQLite and spreadsheets to hold exactly.
MAX_COUNT = 10**15 - 1


class Score(NamedTuple):
    """Three counts, as one side sees them. `after` gives the score with one more round."""

    wins: int = 0
    ties: int = 0
    losses: int = 0

    @property
    def rounds(self) -> int:
        return self.wins + self.ties + self.losses

    @property
    def lead(self) -> int:
        return self.wins - self.losses

    @property
    def mirrored(self) -> "Score":
        """The score as the other side sees it."""
        return Score(self.losses, self.ties, self.wins)

    @property
    def win_rate(self) -> float:
        return self.wins / self.rounds if self.rounds else 0.0

    @property
    def outcome(self) -> Outcome:
        """A win if the player is ahead, a tie if they are level, and otherwise a loss."""
        if self.wins == self.losses:
            return Outcome.TIE
        return Outcome.WIN if self.wins > self.losses else Outcome.LOSS

    def after(self, outcome: Outcome) -> "Score":
        """This score with one more round in it."""
        return Score(
            self.wins + (outcome is Outcome.WIN),
            self.ties + (outcome is Outcome.TIE),
            self.losses + (outcome is Outcome.LOSS),
        )
