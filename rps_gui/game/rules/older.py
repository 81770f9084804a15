"""The rules by which a rung of the ladder is won, and earns its stars."""

from typing import ClassVar

from rps_gui.game.moves import Outcome
from rps_gui.game.rules.classic import Goal, Rule
from rps_gui.game.score import Score
from rps_gui.game.words.message import Message, counted, message


class Challenge(Rule):
    """A rung of the ladder: get 10 ahead within `length` rounds, and quickly for more stars."""

    kind = "challenge"
    has_stars = True
    lead_needed: ClassVar[int] = 10  # The lead is wins less losses.

    def __init__(self, length: int = 40) -> None:
        super().__init__(length)

    @property
    def name(self) -> Message:
        return message("Ladder")

    @property
    def aim(self) -> Message:
        return message(
            "Get {lead} ahead within {rounds} rounds", lead=self.lead_needed, rounds=self.length
        )

    def title(self, opponent: str | Message) -> Message:
        return message("Ladder challenge against {name}", name=opponent)

    def deadline(self, stars: int) -> int:
        """The last round in which a win earns that many stars."""
        return {3: 18, 2: 28, 1: self.length}[stars]

    def is_over(self, score: Score) -> bool:
        is_out_of_reach = score.lead + self.length - score.rounds < self.lead_needed
        return score.lead >= self.lead_needed or is_out_of_reach

    def verdict(self, score: Score) -> Outcome:
        return Outcome.WIN if score.lead >= self.lead_needed else Outcome.LOSS

    def goal(self, score: Score) -> Goal:
        soonest_win = score.rounds + self.lead_needed - score.lead
        stars = self._stars_for_win_in(soonest_win)
        rounds_left = self.deadline(max(1, stars)) - score.rounds
        return Goal(score.lead, self.lead_needed, rounds_left, _lead_in_words(score), stars)

    def stars(self, score: Score) -> int:
        if self.verdict(score) is not Outcome.WIN:
            return 0
        return self._stars_for_win_in(score.rounds)

    def remark(self, score: Score) -> Message | None:
        stars = self.stars(score)
        if stars == 0 and score.rounds < self.length:
            return counted(
                "With only {count} round left, you could not get {lead} ahead any more.",
                "With only {count} rounds left, you could not get {lead} ahead any more.",
                self.length - score.rounds,
                lead=self.lead_needed,
            )
        if stars == 0:
            return message(
                "The rounds ran out before you were {lead} ahead.", lead=self.lead_needed
            )
        if stars == 3:
            return None
        # Translators: {rounds} is between 19 and 40, and {number} is 18 or 28.
        return message(
            "It took {rounds} rounds. Another star needs {number} or fewer.",
            rounds=score.rounds,
            number=self.deadline(stars + 1),
        )

    def _stars_for_win_in(self, rounds: int) -> int:
        return sum(rounds <= self.deadline(stars) for stars in (1, 2, 3))


class Final(Rule):
    """The last rung in older saves: do not be behind after `length` rounds."""

    kind = "final"
    has_stars = True
    lead_needed: ClassVar[int] = 0

    def __init__(self, length: int = 50) -> None:
        super().__init__(length)

    @property
    def name(self) -> Message:
        return message("Ladder")

    @property
    def aim(self) -> Message:
        return message("Do not be behind after {rounds} rounds", rounds=self.length)

    def title(self, opponent: str | Message) -> Message:
        return message("Ladder challenge against {name}", name=opponent)

    def is_over(self, score: Score) -> bool:
        rounds_left = self.length - score.rounds
        return rounds_left <= 0 or score.lead + rounds_left < 0

    def is_decided(self, score: Score) -> bool:
        return self.is_over(score) or score.lead >= self.length - score.rounds

    def verdict(self, score: Score) -> Outcome:
        return Outcome.WIN if score.lead >= 0 else Outcome.LOSS

    def goal(self, score: Score) -> Goal:
        stars = self.stars(score) if self.is_over(score) else 3
        return Goal(
            score.rounds, self.length, self.length - score.rounds, _lead_in_words(score), stars
        )

    def stars(self, score: Score) -> int:
        return 3 if self.verdict(score) is Outcome.WIN else 0

    def remark(self, score: Score) -> Message | None:
        if self.verdict(score) is Outcome.WIN:
            return None
        return message("The goal: do not be behind after {number} rounds.", number=self.length)


def _lead_in_words(score: Score) -> Message:
    if score.lead > 0:
        # Translators: how many more rounds the player has won than lost.
        return message("{number} ahead", number=score.lead)
    if score.lead < 0:
        return message("{number} behind", number=-score.lead)
    # Translators: as many wins as losses.
    return message("Even")
