"""A simulated player who reads a character. The dealer tries each attempt on it first."""

from collections.abc import Sequence

from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.opponents.characters.chameleon import KINDS, WINS_BEFORE_CHANGE, Chameleon
from rps_gui.opponents.characters.character import Character

_TRUST_FOR_A_RIGHT_GUESS = 10


class SimulatedReader:
    """It knows a character's kind of habit, but not which habit of that kind was drawn.

    Like a person, it sees completed rounds and nothing else. It lets every possible habit guess
    the next move, and trusts most the ones that have guessed right most often.

        reader = SimulatedReader(Parrot, opening=[Move.ROCK])
        move = reader.choose(rounds)  # once for each round
    """

    def __init__(self, character: type[Character], opening: Sequence[Move]) -> None:
        """It plays the moves of `opening`, at least one, and only watches meanwhile."""
        self._habits = character.habits
        self._opening = opening
        self._expects_changes = character is Chameleon
        self._trust = [1] * len(self._habits)
        self._guesses: list[Move] = []
        self._wins_in_a_row = 0

    def choose(self, rounds: Sequence[Round]) -> Move:
        if rounds:
            self._learn(rounds[-1])
            self._guesses = [habit.next_move(rounds) for habit in self._habits]
        if len(rounds) < len(self._opening):
            return self._opening[len(rounds)]
        votes = dict.fromkeys(Move, 0)
        for guess, trust in zip(self._guesses, self._trust, strict=True):
            votes[guess] += trust
        # A move gains the votes for what it beats, and loses the votes for what beats it.
        return max(Move, key=lambda move: votes[move.shifted(-1)] - votes[move.counter])

    def _learn(self, last: Round) -> None:
        for index, guess in enumerate(self._guesses):
            if guess is last.opponent:
                self._trust[index] *= _TRUST_FOR_A_RIGHT_GUESS
        if last.outcome is Outcome.WIN:
            self._wins_in_a_row += 1
        else:
            self._wins_in_a_row = 0
        if self._expects_changes and self._wins_in_a_row == WINS_BEFORE_CHANGE:
            self._wins_in_a_row = 0
            self._trust_the_other_kinds()

    def _trust_the_other_kinds(self) -> None:
        """Chameleon has changed, so each kind is now as likely as it was unlikely before."""
        trust_in = dict(zip(self._habits, self._trust, strict=True))
        all_trust = sum(self._trust)
        self._trust = []
        for kind in KINDS:
            trust_in_others = all_trust - sum(trust_in[habit] for habit in kind)
            self._trust += [trust_in_others] * len(kind)
