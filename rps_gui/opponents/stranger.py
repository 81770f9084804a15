"""The stranger: an opponent with one habit, from which it never slips. Its seed is its number."""

import random

from rps_gui.game.computer.opponent import Profile, Secret
from rps_gui.game.computer.voice import PLAIN_VOICE, Voice
from rps_gui.game.moves import Move, Round
from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.numbers import STRANGER, Level, draw, numbers_to_deal, side_of
from rps_gui.game.words.message import message

# Each stranger has one of these tempers.
_VOICES = (
    PLAIN_VOICE,
    Voice(
        greeting=message("Oh! Hello. I am a little shy."),
        cheers=(message("Sorry! Did I win that?"), message("Oops. That was me.")),
        groans=(message("Eep!"), message("Please do not look so closely.")),
        on_winning=message("Phew! I will whisper it to you."),
        on_losing=message("Shh! Please do not tell anyone."),
    ),
    Voice(
        greeting=message("Nobody has ever worked me out!"),
        cheers=(message("Too easy!"), message("Am I not marvellous?")),
        groans=(message("I let you have that one."), message("The sun was in my eyes.")),
        on_winning=message("Unbeaten! Now admire my secret."),
        on_losing=message("And I thought I was so mysterious!"),
    ),
    Voice(
        greeting=message("Yawn. I can do this in my sleep."),
        cheers=(message("Did I miss something?"), message("Wake me when you know.")),
        groans=(message("Huh? I am awake!"), message("Five more minutes, please.")),
        on_winning=message("Good night! Here is my secret."),
        on_losing=message("Oh no! How did you know?"),
    ),
    Voice(
        greeting=message("Psst! You never saw me here."),
        cheers=(message("All part of the plan."), message("You are on the wrong trail.")),
        groans=(message("Who sent you?"), message("You know too much.")),
        on_winning=message("Case closed. Read this, then eat it."),
        on_losing=message("My cover is blown!"),
    ),
)


def _voice_of(number: int) -> Voice:
    return _VOICES[draw("voice", number) % len(_VOICES)]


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
