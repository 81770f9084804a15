"""The stranger: an opponent with one habit, from which it never slips. Its seed is its number."""

import random

from rps_gui.game.computer.opponent import Profile, Secret
from rps_gui.game.computer.voice import PLAIN_VOICE, Voice
from rps_gui.game.moves import Move, Round
from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.numbers import STRANGER, Level, draw, numbers_to_deal, side_of
from rps_gui.game.words.message import message

_LAST_WORDS = (
    PLAIN_VOICE.on_losing,
    message("Oh no! How did you know?"),
    message("And I thought I was so mysterious!"),
    message("Shh! Please do not tell anyone."),
)


def _voice_of(number: int) -> Voice:
    """No habit decides its first move, so it gives that away, and no heart is lost by bad luck."""
    move = deal(number).opening.word
    greetings = (
        message("Hello! I will start with {move}. Honest!", move=move),
        message("First I play {move}. The rest is a secret!", move=move),
        message("My first move is {move}. Can you work me out?", move=move),
    )
    return PLAIN_VOICE._replace(
        greeting=greetings[draw("greeting", number) % len(greetings)],
        on_losing=_LAST_WORDS[draw("last word", number) % len(_LAST_WORDS)],
    )


class Stranger:
    """Plays the habit that its number deals. Without a number, it is any medium stranger."""

    def __init__(self, seed: int | None) -> None:
        number = random.choice(numbers_to_deal(Level.MEDIUM)) if seed is None else seed
        puzzle = deal(number)
        self._habit = puzzle.habit
        self._move = puzzle.opening

    @classmethod
    def profile(cls) -> Profile:
        return Profile(
            STRANGER,
            cls,
            message("Stranger"),
            message("Name its habit"),
            scored=False,
            stores_seed=True,
            asks_seed=True,
            voice_for_seed=_voice_of,
            side_for_seed=side_of,
        )

    def choose(self) -> Move:
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._move = self._habit.move_after(Round(player_move, own_move))

    def reveal(self) -> Secret:
        advice = message("A stranger never slips. The round before decides each of its moves.")
        return Secret(self._habit.sentence, advice)
