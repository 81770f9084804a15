"""Which stranger a number means. That must be the same in every release, so tests pin it."""

from functools import cache, lru_cache

from rps_gui.game.moves import ROUNDS, Move, Outcome
from rps_gui.game.strangers.habits import REPLIES, TRIGGERS, Habit, Reply, Source, Trigger
from rps_gui.game.strangers.numbers import Level, day_of, draw, level_of
from rps_gui.game.strangers.puzzle import HEARTS, Puzzle
from rps_gui.game.strangers.solver import Table, different_habits, solve

# A stranger that only repeats its own move would look just like one that always plays Rock, say.
_EASY_HABITS = [Habit(reply) for reply in REPLIES if reply != Reply(Source.ITS_MOVE, 0)]
_MOVES = set(Move)


@lru_cache(maxsize=64)
def deal(number: int) -> Puzzle:
    """The number's habit, its opening move, and how the solver does against them."""
    habit = habit_of(number)
    triggers = _possible_triggers(level_of(number), habit)
    opening = _opening(number, habit)
    lost = sum(played.outcome is Outcome.LOSS for played in solve(habit, opening, triggers))
    return Puzzle(habit, opening, triggers, HEARTS - lost)


def habit_of(number: int) -> Habit:
    habits = _EASY_HABITS if level_of(number) is Level.EASY else two_part_habits()
    day = day_of(number)
    # The days take the habits in turn, so none comes again before all the others have come.
    place = day.toordinal() if day else draw("habit", number)
    return habits[place % len(habits)]


def _possible_triggers(level: Level, habit: Habit) -> tuple[Trigger, ...]:
    if level is Level.HARD:
        return TRIGGERS
    return (habit.trigger,) if habit.trigger else ()


def _opening(number: int, habit: Habit) -> Move:
    """Only a move that the habit can give, so one that always plays Rock opens with Rock."""
    moves = {habit.move_after(last) for last in ROUNDS}
    return min(moves, key=lambda move: draw(f"opening {move.value}", number))


@cache
def two_part_habits() -> list[Habit]:
    """The habits of medium and hard strangers, shuffled in a way that never changes."""
    tables = different_habits(TRIGGERS)
    habits = [habit for habit in tables if habit.trigger and _never_gets_stuck(tables[habit])]
    places = sorted(range(len(habits)), key=lambda place: draw("order", place))
    return [habits[place] for place in places]


def _never_gets_stuck(table: Table) -> bool:
    """Whether a player can always get it to play each move, and so try out every situation."""
    can_follow: dict[Move, set[Move]] = {move: set() for move in _MOVES}
    for last, move in table.items():
        can_follow[last.opponent].add(move)
    for first, next_moves in can_follow.items():
        moves_after = {move for second in next_moves for move in can_follow[second]}
        if {first} | next_moves | moves_after != _MOVES:
            return False
    return True
