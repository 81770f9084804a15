"""What an opponent expects the player to play, and the best reply to that."""

from enum import StrEnum
from typing import NamedTuple

from rps_gui.game.moves import Move
from rps_gui.game.words.message import Message, message

Chances = tuple[float, float, float]  # These are for Rock, Paper and Scissors.


class RandomReason(StrEnum):
    """Why an opponent played at random, and not by its forecast. The save holds these words."""

    NO_HISTORY = "no history"
    NO_PATTERN = "no pattern"
    OUTGUESSED = "outguessed"
    UNSURE = "unsure"


_REASONS = {
    # Translators: in the lines about a forecast, "it" is Mind Reader.
    RandomReason.NO_HISTORY: message("It had nothing to go on yet, so it played at random."),
    RandomReason.NO_PATTERN: message("It saw no habit, so it played at random."),
    RandomReason.OUTGUESSED: message("You kept outguessing it, so it played at random."),
    RandomReason.UNSURE: message("It did not trust its guess, so it played at random."),
}


class Forecast(NamedTuple):
    """How likely each move is to be the player's next: `chances[Move.ROCK]` is for Rock."""

    chances: Chances
    random_reason: RandomReason | None = None

    def gains(self) -> list[float]:
        """For each reply, its chance to win less its chance to lose."""
        rock, paper, scissors = self.chances
        return [scissors - paper, rock - scissors, paper - rock]

    def best_reply(self) -> Move:
        gains = self.gains()
        return Move(gains.index(max(gains)))

    def expected(self) -> list[Move]:
        """The move that the best reply beats, and before it any move that is likelier still.

        With Rock at 45% and Scissors at 40%, Paper would lose nearly as often as it wins. The best
        reply is Rock, which is safe against both, so both are what it expects.
        """
        tied = self.best_reply()
        beaten = tied.shifted(-1)
        return [tied, beaten] if self.chances[tied] > self.chances[beaten] else [beaten]

    def explain(self, player_move: Move) -> Message:
        """One line on a round in which the player then played `player_move`."""
        if self.random_reason:
            return _REASONS[self.random_reason]
        expected = self.expected()
        chance = min(sum(self.chances[move] for move in expected), 0.99)  # It is never certain.
        values = {"move": expected[0].word, "other": expected[-1].word, "chance": chance}
        if len(expected) == 1:
            guess = message("It expected {move} ({chance}).", **values)
        else:
            guess = message("It expected {move} or {other} ({chance}).", **values)
        if player_move not in expected:
            verdict = message("You surprised it.")
        elif player_move is self.best_reply():
            verdict = message("It played safe, for a tie.")
        else:
            verdict = message("It was right.")
        return message("{first} {second}", first=guess, second=verdict)


NO_IDEA = Forecast((1 / 3, 1 / 3, 1 / 3), RandomReason.NO_HISTORY)
