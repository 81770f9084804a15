"""Chameleon, a character of the ladder."""

from collections import deque
from itertools import permutations

from rps_gui.game.computer.opponent import Secret
from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Outcome
from rps_gui.game.words.message import message, one_to_a_line
from rps_gui.opponents.characters.boulder import Boulder
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.clockwork import STEPS_BACK, STEPS_FORWARD, Clockwork
from rps_gui.opponents.characters.habit import BoutPlan, Habit, pick, pink_when
from rps_gui.opponents.characters.parrot import COPIES_YOU, COUNTERS_YOU, TRAILS_YOU, Parrot

KINDS = (Boulder.habits, Clockwork.habits, Parrot.habits)
WINS_BEFORE_CHANGE = 4
HABITS_REMEMBERED = 11  # No more fit into 40 rounds. A longer match reveals the latest.


def _two_coloured(rounds_each: int, green: Habit, pink: Habit) -> Habit:
    """It keeps a colour for `rounds_each` rounds, so that a knockdown takes both habits."""
    # Translators: the colours of a chameleon. Each has a sentence such as "I always play Rock."
    says = message("Green: {green} Pink: {pink}", green=green.says, pink=pink.says)
    return pink_when(lambda rounds: len(rounds) // rounds_each % 2 == 1, green, pink, says)


# In each pair, the move that beats one habit in a run of wins does not beat the other.
_CLOCKWORK_AND_PARROT = (
    (STEPS_FORWARD, COUNTERS_YOU),
    (STEPS_FORWARD, TRAILS_YOU),
    (STEPS_BACK, COPIES_YOU),
    (STEPS_BACK, TRAILS_YOU),
)


class Chameleon(Character):
    """It borrows habits. On the ladder it has one for each colour; elsewhere, one until caught."""

    key = "chameleon"
    # Translators: the name of an opponent.
    name = message("Chameleon")
    description = message("Has a habit for each colour")
    voice = Voice(
        greeting=message("Now you see me. Soon you will not!"),
        cheers=(
            message("You never saw me coming!"),
            message("Winning is my colour."),
        ),
        groans=(
            message("Oops. Are my spots showing?"),
            message("You can see me? How awkward."),
            message("I am a leaf. Just a leaf."),
        ),
        on_winning=message("Hide and seek champion, again!"),
        on_losing=message("You saw through all my colours!"),
        clues=(
            message("I borrow my habits from Boulder, Clockwork and Parrot."),
            message("Psst. I keep a habit until you win four in a row."),
        ),
        # Translators: a chameleon has turned this colour.
        pink_cry=message("Pink!"),
    )
    habits = tuple(habit for kind in KINDS for habit in kind)
    plans = (
        BoutPlan(
            [_two_coloured(2, green, pink) for green in Parrot.habits for pink in Boulder.habits],
            message("It has one habit while it is green, and another while it is pink."),
            message("Green, it plays like Parrot. Pink, it plays like Boulder."),
        ),
        BoutPlan(
            [_two_coloured(2, *pair) for pair in _CLOCKWORK_AND_PARROT],
            message("Now both of its colours have new habits."),
            message("Green, it plays like Clockwork. Pink, it plays like Parrot."),
        ),
        BoutPlan(
            [_two_coloured(1, *pair) for pair in permutations(Parrot.habits, 2)],
            message("Now it changes colour in every round."),
            message("Each colour answers your last move, in its own way."),
        ),
    )

    def __init__(self, seed: int | None) -> None:
        super().__init__(seed)
        self._wins_in_a_row = 0
        # This keeps each habit with the number of the round in which it began.
        self._history = deque([(1, self.habit)], maxlen=HABITS_REMEMBERED)

    def _update_habit(self) -> None:
        player_won = self._rounds[-1].outcome is Outcome.WIN
        self._wins_in_a_row = self._wins_in_a_row + 1 if player_won else 0
        if self._wins_in_a_row == WINS_BEFORE_CHANGE:
            self._wins_in_a_row = 0
            other_kind = pick(self._chance, [kind for kind in KINDS if self.habit not in kind])
            self.habit = pick(self._chance, other_kind)
            self._history.append((len(self._rounds) + 1, self.habit))

    def reveal(self) -> Secret:
        # A habit that it took up after the last round has never been seen, so it is left out.
        last_round = max(1, len(self._rounds))
        seen = [(start, habit) for start, habit in self._history if start <= last_round]
        lines = [
            # Translators: {habit} is a sentence such as "It copies your last move."
            message("From round {number}: {habit}", number=start, habit=habit.does)
            for start, habit in seen
        ]
        _, last_habit = seen[-1]
        # Translators: {advice} is a sentence such as "Keep playing Rock."
        advice = message(
            "When you win four in a row, look for a new habit. To beat its last one: {advice}",
            advice=last_habit.beat_it,
        )
        return Secret(one_to_a_line(lines), advice, super().reveal().held)
