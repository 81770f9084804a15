"""Drummer, a character of the ladder."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product

from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.words.message import Message, message
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.habit import BoutPlan, Habit, repeating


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
    moves = _in_words(beat)
    return repeating(beat, message("My beat is {moves}.", moves=moves))._replace(
        does=message("It repeats this beat from the first round on: {moves}.", moves=moves),
        beat_it=message("Keep in step, and repeat this: {moves}.", moves=_in_words(answer)),
    )


def _there_and_back(a: Move, b: Move, c: Move) -> Habit:
    says = message(
        "I play {a}, {b}, {c}, and then the same backwards.", a=a.word, b=b.word, c=c.word
    )
    return repeating((a, b, c, c, b, a), says)


def _starting_again(beat: tuple[Move, ...]) -> Habit:
    """A player hears more of this beat only by not losing to what they know of it."""

    def next_move(rounds: Sequence[Round]) -> Move:
        step = 0
        for played in rounds:
            step = 0 if played.outcome is Outcome.LOSS else step + 1
        return beat[step % len(beat)]

    def pink(rounds: Sequence[Round]) -> list[int]:
        return [len(rounds)] if rounds and rounds[-1].outcome is Outcome.LOSS else []

    says = message("My beat is {moves}. When I win, I start it again.", moves=_in_words(beat))
    return Habit(next_move, says, looks_back=False, pink=pink)


class Drummer(Character):
    """Drummer repeats a secret beat of four or five moves."""

    key = "drummer"
    # Translators: the name of an opponent.
    name = message("Drummer")
    description = message("Keeps a steady beat")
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
    plans = (
        BoutPlan(
            # No move comes twice running, or a loop of three moves could win four rounds.
            [_drumming((a, b, c, d)) for a, b, c, d in _beats(4) if a == c or b == d],
            message("It drums a beat of four moves, over and over."),
            message("Look at its move of four rounds ago. That comes again now."),
        ),
        BoutPlan(
            [_there_and_back(*moves) for moves in permutations(Move)],
            message("A new beat starts at the star: three moves, there and back again."),
            message("Read its first three moves after the star. Now read them backwards."),
        ),
        BoutPlan(
            [_starting_again(beat) for beat in _beats(4)],
            message("Four new moves! But each time that it wins, it starts again from the top."),
            message("Its beat starts at the star, and again in each pink round."),
        ),
    )
