"""Chameleon, a character of the ladder."""

from collections import deque

from rps_gui.game.computer.opponent import Secret
from rps_gui.game.computer.voice import Voice
from rps_gui.game.moves import Outcome
from rps_gui.game.words.message import message, one_to_a_line
from rps_gui.opponents.characters.boulder import Boulder
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.clockwork import Clockwork
from rps_gui.opponents.characters.parrot import Parrot

KINDS = (Boulder.habits, Clockwork.habits, Parrot.habits)
WINS_BEFORE_CHANGE = 4
HABITS_REMEMBERED = 11  # No more fit into 40 rounds. A longer match reveals the latest.


class Chameleon(Character):
    """Chameleon plays as Boulder, Clockwork or Parrot, and changes when it has been found out."""

    key = "chameleon"
    # Translators: the name of an opponent.
    name = message("Chameleon")
    description = message("Changes when caught")
    hint = message(
        "Most of the time, it plays like Boulder, Clockwork or Parrot. "
        "When you win four in a row, it changes its habit."
    )
    voice = Voice(
        greeting=message("Now you see me. Soon you will not!"),
        cheers=(
            message("You never saw me coming!"),
            message("Winning is my colour."),
        ),
        groans=(
            message("Oops. Am I turning blue?"),
            message("You can see me? How awkward."),
            message("I am a leaf. Just a leaf."),
        ),
        on_winning=message("Hide and seek champion, again!"),
        on_losing=message("You saw through all my colours!"),
        clues=(
            message("I borrow my habits from Boulder, Clockwork and Parrot."),
            message("Psst. I keep a habit until you win four in a row."),
        ),
    )
    habits = tuple(habit for kind in KINDS for habit in kind)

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
            other_kind = self._pick([kind for kind in KINDS if self.habit not in kind])
            self.habit = self._pick(other_kind)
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
