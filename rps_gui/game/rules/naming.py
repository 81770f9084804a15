"""The rule of a match against a stranger: name its habit before the hearts run out."""

from dataclasses import dataclass

from rps_gui.game.moves import Outcome
from rps_gui.game.rules.rule import Rule, Tally
from rps_gui.game.strangers.answers import Answer
from rps_gui.game.strangers.puzzle import COST_OF_A_WRONG_ANSWER, HEARTS, MOST_ROUNDS
from rps_gui.game.words.message import Message, message


@dataclass(frozen=True)
class Naming(Rule):
    """A lost round costs a heart and a wrong answer two. A right answer wins.

    Whoever loses the last heart in a round still has one answer.
    """

    kind = "stranger"

    length: int = MOST_ROUNDS

    def slot(self, seed: int | None) -> str:
        """Each stranger has its own, so that meeting one never ends the match with another."""
        return str(seed)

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
        return Tally(hearts=HEARTS)

    def after_round(self, tally: Tally, outcome: Outcome) -> Tally:
        cost = 1 if outcome is Outcome.LOSS else 0
        return super().after_round(tally, outcome)._replace(hearts=tally.hearts - cost)

    def after_answer(self, tally: Tally, answer: Answer) -> Tally:
        if answer.is_right:
            return tally._replace(verdict=Outcome.WIN)
        if answer.clue and tally.hearts > COST_OF_A_WRONG_ANSWER:
            return tally._replace(hearts=tally.hearts - COST_OF_A_WRONG_ANSWER)
        return tally._replace(hearts=0, verdict=Outcome.LOSS)

    def has_rounds_left(self, tally: Tally) -> bool:
        return tally.score.rounds < self.length and tally.hearts > 0
