"""The rules of the classic game, which friends play too: free play, first to N and N rounds."""

from dataclasses import dataclass
from typing import ClassVar

from rps_gui.game.rules.rule import Rule, Tally
from rps_gui.game.words.message import Message, counted, message


class FreePlay(Rule):
    """Play for as long as you like."""

    kind = "free"
    is_endless = True

    @property
    def name(self) -> Message:
        return message("Free play")

    def title(self, opponent: str | Message) -> Message:
        return message("Free play against {name}", name=opponent)

    @property
    def most_rounds(self) -> None:
        return None


@dataclass(frozen=True)
class FirstTo(Rule):
    """The first side to win `length` rounds takes the match. Ties do not count."""

    kind = "tournament"
    lengths: ClassVar[range] = range(1, 100)

    length: int = 5

    @property
    def name(self) -> Message:
        # Translators: the first side to win {number} rounds wins the match.
        return message("First to {number}", number=self.length)

    def title(self, opponent: str | Message) -> Message:
        return message("First to {number} against {name}", number=self.length, name=opponent)

    @property
    def wins_needed(self) -> int:
        return self.length

    @property
    def most_rounds(self) -> None:
        return None

    def judge(self, tally: Tally) -> Tally:
        if max(tally.score.wins, tally.score.losses) >= self.length:
            return tally._replace(verdict=tally.score.outcome)
        return tally


@dataclass(frozen=True)
class Series(Rule):
    """`length` rounds are played, and whoever has won more of them takes the match."""

    kind = "series"
    lengths: ClassVar[range] = range(1, 1001)

    length: int = 10

    @property
    def name(self) -> Message:
        return counted("{count} round", "{count} rounds", self.length)

    def title(self, opponent: str | Message) -> Message:
        return counted(
            "{count} round against {name}",
            "{count} rounds against {name}",
            self.length,
            name=opponent,
        )

    def judge(self, tally: Tally) -> Tally:
        if tally.score.rounds >= self.length:
            return tally._replace(verdict=tally.score.outcome)
        return tally
