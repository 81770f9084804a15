"""The ways in which a match can end. Each is one small class; these are the classic three."""

from typing import ClassVar, Final, NamedTuple

from rps_gui.game.moves import Outcome
from rps_gui.game.score import Score
from rps_gui.game.words.message import Message, counted, message


class Goal(NamedTuple):
    """How far a match has come, as the top of the game page shows it."""

    done: int
    steps: int
    rounds_left: int
    status: Message | None = None  # This is a few words, such as "4 ahead".
    stars: int = 0  # This many are still in reach, if the match is won within `rounds_left`.


class Rule:
    """Says when a match is over, who has won it, and what the goal is called.

    Scores are always as the left side sees them:

        rule = FirstTo(3)
        rule.is_over(Score(wins=3, ties=0, losses=1))  # True

    A rule never changes once it is made. This class itself stands in for a rule that only a later
    version of the game knows.
    """

    kind: ClassVar[str] = "unknown"  # The save knows the rule by this word.
    is_endless: ClassVar[bool] = False  # An endless match goes on until the player finishes it.
    has_stars: ClassVar[bool] = False

    def __init__(self, length: int = 0) -> None:
        self.length: Final = length

    def __eq__(self, other: object) -> bool:
        """Two rules are equal if the save would keep the same of them."""
        return isinstance(other, Rule) and self._as_saved() == other._as_saved()

    def __hash__(self) -> int:
        return hash(self._as_saved())

    def __repr__(self) -> str:
        return f"Rule{self._as_saved()}"

    def _as_saved(self) -> tuple[str, int, str]:
        return self.kind, self.length, self.details

    @classmethod
    def restore(cls, length: int, details: str) -> "Rule":
        """Make the rule again from what the save has kept of it."""
        return cls(length)

    @property
    def details(self) -> str:
        """What the save must keep of this rule, besides its kind and its length."""
        return ""

    @property
    def name(self) -> Message:
        return message("Match")

    @property
    def aim(self) -> Message:
        """What the player is trying to do."""
        return self.name

    @property
    def wins_needed(self) -> int:
        """How many wins take the match, or 0 if it is not a race to a number of wins."""
        return 0

    @property
    def most_rounds(self) -> int | None:
        return self.length

    def title(self, opponent: str | Message) -> Message:
        return message("Match against {name}", name=opponent)

    def is_over(self, score: Score) -> bool:
        return score.rounds >= self.length

    def has_rounds_left(self, score: Score) -> bool:
        """False if the match may still be open, but only for something other than a round."""
        return True

    def is_decided(self, score: Score) -> bool:
        """Whether the winner is certain, even if there are rounds still to play."""
        return self.is_over(score)

    def verdict(self, score: Score) -> Outcome:
        """How a match went that has been decided."""
        return score.verdict

    def match_point(self, score: Score) -> tuple[bool, bool]:
        """Whether the left side, and whether the right side, can win with the coming round."""
        if self.is_decided(score):
            return False, False
        next_scores = [score.after(outcome) for outcome in Outcome]
        verdicts = [self.verdict(each) for each in next_scores if self.is_decided(each)]
        return Outcome.WIN in verdicts, Outcome.LOSS in verdicts

    def goal(self, score: Score) -> Goal | None:
        """None if the score says all that there is to say."""
        return None

    def standing(self, score: Score) -> Message | None:
        """How an unfinished match stands, if its wins and losses are not what matters."""
        return None

    def stars(self, score: Score) -> int:
        """How many stars a match earns that has ended with this score."""
        return 0

    def remark(self, score: Score) -> Message | None:
        """What the player should know about how the match ended."""
        return None


class FreePlay(Rule):
    """Play for as long as you like."""

    kind = "free"
    is_endless = True

    @property
    def name(self) -> Message:
        return message("Free play")

    @property
    def most_rounds(self) -> None:
        return None

    def title(self, opponent: str | Message) -> Message:
        return message("Free play against {name}", name=opponent)

    def is_over(self, score: Score) -> bool:
        return False


class FirstTo(Rule):
    """The first side to win `length` rounds takes the match. Ties do not count."""

    kind = "tournament"
    lengths: ClassVar[range] = range(1, 100)

    def __init__(self, length: int = 5) -> None:
        super().__init__(length)

    @property
    def name(self) -> Message:
        # Translators: the first side to win {number} rounds wins the match.
        return message("First to {number}", number=self.length)

    @property
    def wins_needed(self) -> int:
        return self.length

    @property
    def most_rounds(self) -> None:
        return None

    def title(self, opponent: str | Message) -> Message:
        return message("First to {number} against {name}", number=self.length, name=opponent)

    def is_over(self, score: Score) -> bool:
        return max(score.wins, score.losses) >= self.length


class Series(Rule):
    """`length` rounds are played, and whoever has won more of them takes the match."""

    kind = "series"
    lengths: ClassVar[range] = range(1, 1001)

    def __init__(self, length: int = 10) -> None:
        super().__init__(length)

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

    def is_decided(self, score: Score) -> bool:
        return self.is_over(score) or abs(score.lead) > self.length - score.rounds

    def goal(self, score: Score) -> Goal:
        return Goal(score.rounds, self.length, self.length - score.rounds)
