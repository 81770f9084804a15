"""Drummer, a character of the ladder."""

from functools import cache
from itertools import product

from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Move
from rps_gui.game.words.message import Message, message
from rps_gui.opponents.characters.character import Character, Habit


def _beats(length: int) -> list[tuple[Move, ...]]:
    """Each has every move once or twice, so that no single move does well against it."""
    beats = product(Move, repeat=length)
    return [beat for beat in beats if len(set(beat)) == 3 and max(map(beat.count, beat)) <= 2]


@cache
def _in_words(moves: tuple[Move, ...]) -> Message:
    words = {letter: move.word for letter, move in zip("abcde", moves, strict=False)}
    if len(moves) == 4:
        # Translators: a list of four moves.
        return message("{a}, {b}, {c}, {d}", **words)
    # Translators: a list of five moves.
    return message("{a}, {b}, {c}, {d}, {e}", **words)


def _drumming(beat: tuple[Move, ...]) -> Habit:
    answer = tuple(move.counter for move in beat)
    return Habit(
        message("It repeats this beat from the first round on: {moves}.", moves=_in_words(beat)),
        message("Keep in step, and repeat this: {moves}.", moves=_in_words(answer)),
        lambda rounds: beat[len(rounds) % len(beat)],
        looks_back=False,
    )


class Drummer(Character):
    """Drummer repeats a secret beat of four or five moves."""

    key = "drummer"
    # Translators: the name of an opponent.
    name = message("Drummer")
    description = message("Keeps a steady beat")
    hint = message(
        "Most of the time, it repeats a beat of four or five moves. Look that many rounds back."
    )
    voice = Voice(
        # Translators: a drum counts the band in.
        greeting=message("And a one, and a two, and here we go!"),
        cheers=(
            # Translators: the drum roll after a joke.
            message("Ba-dum, tss!"),
            message("Feel the beat!"),
        ),
        groans=(
            message("Whoa, I dropped a stick!"),
            message("Hey, that is my solo!"),
            message("You have got rhythm!"),
        ),
        on_winning=message("Thank you, thank you! Want an encore?"),
        on_losing=message("What a show! Will you join my band?"),
        clues=(
            message("I only know one song, and I play it over and over."),
            message("Psst. Look four or five rounds back. Here it comes again!"),
        ),
    )
    habits = tuple(_drumming(beat) for beat in _beats(4) + _beats(5))
