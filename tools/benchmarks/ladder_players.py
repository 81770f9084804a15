"""Simulated players of the ladder, for its tests and its benchmark."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product

from rps_gui.game.computer.opponent import Opponent
from rps_gui.game.ladder.rungs import setup_for
from rps_gui.game.match import Match
from rps_gui.game.moves import Move, Round
from rps_gui.game.rules.knockdown import is_knockdown, streak_of
from rps_gui.opponents import CATALOGUE
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.habit import BoutPlan, Habit
from rps_gui.opponents.open_book import OpenBook

Strategy = Callable[[Sequence[Round]], Move]  # It is given the rounds so far.


def opponent_on(rung: str, seed: int) -> Opponent:
    return CATALOGUE[rung].opponent(setup_for(rung).rule, seed)


def attempt(opponent: Opponent, player: Strategy) -> Match:
    """A match under the ladder's rule, played to its end."""
    match = Match(setup_for(""))
    while match.is_open:
        played = Round(player(match.rounds), opponent.choose())
        opponent.observe(played.opponent, played.player)
        match = match.after(played)
    return match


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


def reader(rung: str, opponent: Opponent, seed: int) -> Strategy:
    """It goes by what is on the screen, and knows which habits each bout can have."""
    if isinstance(opponent, OpenBook):
        return _notebook_reader(opponent, dice(seed))
    character = CATALOGUE[rung].create(seed)
    assert isinstance(character, Character)
    return _habit_reader(character.plans, dice(seed))


def _habit_reader(plans: Sequence[BoutPlan], guess: Strategy) -> Strategy:
    """It beats the move of most of the habits that fit every round of this bout."""
    plans_left = iter(plans)
    habits: Sequence[Habit] = ()
    start = 0

    def move_by(habit: Habit, rounds: Sequence[Round]) -> Move | None:
        if not habit.looks_back:
            return habit.next_move(rounds[start:])
        return habit.next_move(rounds) if rounds else None

    def choose(rounds: Sequence[Round]) -> Move:
        nonlocal habits, start
        if not rounds or is_knockdown(streak_of(rounds)):
            habits = next(plans_left).habits
            start = len(rounds)
        else:
            habits = [
                it for it in habits if move_by(it, rounds[:-1]) in (rounds[-1].opponent, None)
            ]
        [(likeliest, _count)] = Counter(move_by(it, rounds) for it in habits).most_common(1)
        return guess(rounds) if likeliest is None else likeliest.counter

    return choose


def _notebook_reader(opponent: OpenBook, guess: Strategy) -> Strategy:
    """It remembers a row that the mist has covered, and adds its own marks to it."""
    rows = list(opponent.notebook().page.rows)

    def choose(rounds: Sequence[Round]) -> Move:
        notebook = opponent.notebook()
        for index, row in enumerate(notebook.page.rows):
            if index != notebook.hidden_row:
                rows[index] = row
        if notebook.lit_row is None:
            return guess(rounds)
        lit = rows[notebook.lit_row]
        expected = lit.expected if notebook.is_circled(lit) else lit.marks.index(max(lit.marks))
        move = Move(expected).counter.counter
        rows[notebook.lit_row] = lit.with_mark(move)
        return move

    return choose
