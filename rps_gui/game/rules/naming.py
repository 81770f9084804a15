"""The rule of a match against a stranger: name its habit before the hearts run out."""

from dataclasses import dataclass
from typing import ClassVar

from rps_gui.game.moves import Outcome
from rps_gui.game.rules.rule import Rule, Tally
from rps_gui.game.strangers.answers import Answer
from rps_gui.game.strangers.numbers import Level, level_of
from rps_gui.game.words.message import Message, message


@dataclass(frozen=True)
class Naming(Rule):
    """A right answer wins. Giving up loses, and so does having no heart left."""

    kind = "naming"
    hearts: ClassVar[int] = 5
    wrong_answer_cost: ClassVar[int] = 3  # A lost round costs one heart, and so does a hint.
    free_rounds: ClassVar[int] = 3  # Nobody can know anything yet, so losing these costs nothing.

    length: int = 40

    def slot(self, seed: int | None) -> str:
        """Each stranger has its own, so that meeting one never ends the match with another."""
        return str(seed)

    def level(self, number: int) -> Level:
        """How much the player is told of this number's habit."""
        return level_of(number)

    @property
    def name(self) -> Message:
        # Translators: a computer opponent whose habit the player has to find out.
        return message("Stranger")

    @property
    def aim(self) -> Message:
        return message("Name its habit")

    def title(self, opponent: str | Message) -> Message:
        return message("{name} the stranger", name=opponent)

    def first_tally(self) -> Tally:
        return Tally(hearts=self.hearts)

    def after_round(self, tally: Tally, outcome: Outcome) -> Tally:
        if outcome is Outcome.LOSS and tally.score.rounds >= self.free_rounds:
            tally = tally._replace(hearts=tally.hearts - 1)
        return super().after_round(tally, outcome)

    def judge(self, tally: Tally) -> Tally:
        return tally if tally.hearts > 0 else tally._replace(verdict=Outcome.LOSS)

    def after_answer(self, tally: Tally, answer: Answer) -> Tally:
        if answer.is_right:
            return tally._replace(verdict=Outcome.WIN)
        if answer.hint and tally.hearts > 1:
            return tally._replace(hearts=tally.hearts - 1)
        if answer.clue and tally.hearts > self.wrong_answer_cost:
            return tally._replace(hearts=tally.hearts - self.wrong_answer_cost)
        return tally._replace(hearts=0, verdict=Outcome.LOSS)

    def has_rounds_left(self, tally: Tally) -> bool:
        return tally.score.rounds < self.length and tally.hearts > 0
