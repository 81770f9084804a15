"""The ladder's rule: four wins in a row knock the opponent down, and earn a star."""

from collections.abc import Sequence
from dataclasses import dataclass

from rps_gui.game.moves import Outcome, Round
from rps_gui.game.rules.rule import Rule, Tally
from rps_gui.game.words.message import Message, message

WINS_FOR_A_KNOCKDOWN = 4
STARS_TO_WIN = 2
ALL_STARS = 3


@dataclass(frozen=True)
class Knockdowns(Rule):
    """Two stars win. It ends with the third, or when too few rounds are left for another."""

    kind = "knockdowns"

    length: int = 40

    @property
    def name(self) -> Message:
        return message("Ladder")

    @property
    def aim(self) -> Message:
        return message("Win four in a row")

    def title(self, opponent: str | Message) -> Message:
        return message("Ladder challenge against {name}", name=opponent)

    def judge(self, tally: Tally) -> Tally:
        stars = tally.stars + is_knockdown(tally.streak)
        wins_missing = WINS_FOR_A_KNOCKDOWN - tally.streak % WINS_FOR_A_KNOCKDOWN
        if stars < ALL_STARS and tally.score.rounds + wins_missing <= self.length:
            return tally._replace(stars=stars)
        verdict = Outcome.WIN if stars >= STARS_TO_WIN else Outcome.LOSS
        return tally._replace(stars=stars, verdict=verdict)


def is_knockdown(streak: int) -> bool:
    """Whether the last of so many wins in a row has knocked the opponent down."""
    return streak > 0 and streak % WINS_FOR_A_KNOCKDOWN == 0


def streak_of(rounds: Sequence[Round]) -> int:
    """The player's wins in a row at the end of these rounds."""
    streak = 0
    for played in rounds:
        streak = streak + 1 if played.outcome is Outcome.WIN else 0
    return streak
