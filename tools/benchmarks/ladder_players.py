"""Simulated players of the ladder, for its tests and its benchmark."""

import random
from collections.abc import Sequence
from itertools import product

from rps_gui.game.computer.opponent import Opponent
from rps_gui.game.moves import Move, Round
from rps_gui.game.rules.older import Challenge
from rps_gui.game.score import Score
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.dealing import Strategy
from rps_gui.opponents.open_book import OpenBook
from rps_gui.opponents.simulated_reader import SimulatedReader


def attempt(opponent: Opponent, player: Strategy) -> int:
    """The stars that the player earns. With none, it has not passed."""
    rule = Challenge()
    rounds: list[Round] = []
    score = Score()
    while not rule.is_over(score):
        played = Round(player(rounds), opponent.choose())
        opponent.observe(played.opponent, played.player)
        rounds.append(played)
        score = score.after(played.outcome)
    return rule.stars(score)


def loops(longest: int) -> list[tuple[Move, ...]]:
    """The loops of moves that start with Rock.

    No opponent on the ladder prefers a move, so those that start otherwise fare the same.
    """
    return [(Move.ROCK, *rest) for more in range(longest) for rest in product(Move, repeat=more)]


def looping(loop: Sequence[Move]) -> Strategy:
    return lambda rounds: loop[len(rounds) % len(loop)]


def dice(seed: int) -> Strategy:
    draw = random.Random(f"player {seed}").random
    return lambda rounds: Move(int(draw() * 3))


def reader(character: type[Character], seed: int, watches: int = 1) -> Strategy:
    """It knows the kind of habit, but plays at random while it watches the first rounds."""
    roll = dice(seed)
    return SimulatedReader(character, [roll([]) for _ in range(watches)]).choose


def notebook_reader(opponent: OpenBook, seed: int, *, remembers: bool = True) -> Strategy:
    """It goes by the rows that it can see. For a row in the mist, it remembers or else guesses."""
    roll = dice(seed)
    circled: dict[int, Move] = {}

    def choose(rounds: Sequence[Round]) -> Move:
        notebook = opponent.notebook()
        if not remembers:
            circled.clear()
        for index, row in enumerate(notebook.page.rows):
            if index != notebook.hidden_row:
                circled[index] = row.expected
        if notebook.lit_row not in circled:
            return roll(rounds)
        return circled[notebook.lit_row].counter.counter

    return choose
