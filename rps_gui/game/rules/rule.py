"""What every rule has in common, and the tally that a rule keeps."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rps_gui.game.moves import Outcome
from rps_gui.game.score import Score
from rps_gui.game.strangers.answers import Answer
from rps_gui.game.words.message import Message, message


class Tally(NamedTuple):
    """How a match stands, as its left side sees it.

    The save keeps it with each turn. So a match stays as it ended, whatever becomes of its rule.
    """

    score: Score = Score()
    streak: int = 0  # This counts the wins in a row, up to now.
    stars: int = 0
    hearts: int = 0
    verdict: Outcome | None = None  # This is None until the match is over.


@dataclass(frozen=True)
class Rule:
    """Says when a match is over, who has won it, and what it is called.

        rule = FirstTo(1)
        tally = rule.after_round(rule.first_tally(), Outcome.WIN)
        tally.verdict  # Outcome.WIN

    A subclass gives its `kind` and its `name`, and overrides `judge`.
    """

    kind: ClassVar[str] = "unknown"  # The save knows the rule by this word.
    is_endless: ClassVar[bool] = False  # An endless match goes on until the player finishes it.

    length: int = 0

    @classmethod
    def restore(cls, length: int, details: str) -> "Rule":
        """Make the rule again from what the save has kept of it."""
        return cls(length)

    @property
    def details(self) -> str:
        """What the save must keep of this rule, besides its kind and its length."""
        return ""

    def slot(self, seed: int | None) -> str:
        """Within a mode, a player can have one unfinished match in each slot."""
        return ""

    @property
    def name(self) -> Message:
        return message("Match")

    @property
    def aim(self) -> Message:
        """What the player is trying to do."""
        return self.name

    def title(self, opponent: str | Message) -> Message:
        return message("Match against {name}", name=opponent)

    @property
    def wins_needed(self) -> int:
        """How many wins take the match, or 0 if it is not a race to a number of wins."""
        return 0

    @property
    def most_rounds(self) -> int | None:
        return self.length

    def first_tally(self) -> Tally:
        return Tally()

    def after_round(self, tally: Tally, outcome: Outcome) -> Tally:
        streak = tally.streak + 1 if outcome is Outcome.WIN else 0
        return self.judge(tally._replace(score=tally.score.after(outcome), streak=streak))

    def after_answer(self, tally: Tally, answer: Answer) -> Tally:
        raise ValueError("Only a stranger takes answers.")

    def judge(self, tally: Tally) -> Tally:
        """Add to a tally what its latest round has decided: a verdict, stars or hearts."""
        return tally

    def has_rounds_left(self, tally: Tally) -> bool:
        """False if the match is still open, but only for an answer."""
        return True
