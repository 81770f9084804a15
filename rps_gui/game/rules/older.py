"""Rules under which matches in older saves were begun. Such a match can still be finished."""

from dataclasses import dataclass

from rps_gui.game.moves import Outcome
from rps_gui.game.rules.naming import Naming
from rps_gui.game.rules.rule import Rule, Tally
from rps_gui.game.strangers.numbers import Level, level_by_digit
from rps_gui.game.words.message import Message, message


@dataclass(frozen=True)
class TenAhead(Rule):
    """A rung of the ladder: get 10 ahead within `length` rounds, and quickly for more stars."""

    kind = "challenge"

    length: int = 40

    @property
    def name(self) -> Message:
        return message("Ladder")

    @property
    def aim(self) -> Message:
        return message("Get {lead} ahead within {rounds} rounds", lead=10, rounds=self.length)

    def title(self, opponent: str | Message) -> Message:
        return message("Ladder challenge against {name}", name=opponent)

    def judge(self, tally: Tally) -> Tally:
        score = tally.score
        if score.lead >= 10:
            stars = sum(score.rounds <= deadline for deadline in (18, 28, self.length))
            return tally._replace(verdict=Outcome.WIN, stars=stars)
        if score.lead + self.length - score.rounds < 10:
            return tally._replace(verdict=Outcome.LOSS)
        return tally


class NotBehind(TenAhead):
    """The last rung, against Mind Reader: do not be behind after `length` rounds."""

    kind = "final"

    @property
    def aim(self) -> Message:
        return message("Do not be behind after {rounds} rounds", rounds=self.length)

    def judge(self, tally: Tally) -> Tally:
        rounds_left = self.length - tally.score.rounds
        if tally.score.lead + rounds_left < 0:
            return tally._replace(verdict=Outcome.LOSS)
        if rounds_left <= 0:
            return tally._replace(verdict=Outcome.WIN, stars=3)
        return tally


class EightHearts(Naming):
    """A stranger with no free rounds, which is no harder at the weekend."""

    kind = "stranger"
    hearts = 8
    wrong_answer_cost = 2
    free_rounds = 0

    def level(self, number: int) -> Level:
        return level_by_digit(number)

    def judge(self, tally: Tally) -> Tally:
        """Whoever loses the last heart in a round still has one answer."""
        return tally


OLDER_RULES = (TenAhead, NotBehind, EightHearts)
