"""Dealing an attempt on the ladder, as a puzzle generator does: try a seed, and keep a fair one.

What a character plays for a seed never changes, so fairness comes from the choice of seed alone.
"""

from collections.abc import Callable, Sequence

from rps_gui.game.computer.opponent import Profile
from rps_gui.game.matches.match import SEEDS
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.rules.older import TenAhead
from rps_gui.opponents.characters.boulder import Boulder
from rps_gui.opponents.characters.character import Character
from rps_gui.opponents.characters.clockwork import Clockwork
from rps_gui.opponents.characters.parrot import Parrot
from rps_gui.opponents.simulated_reader import SimulatedReader

Strategy = Callable[[Sequence[Round]], Move]  # It chooses a move from the rounds so far.

ROUNDS_WITHOUT_A_SLIP = 3
TOO_MANY_SLIPS_RUNNING = 3  # So many would look like a new habit.
# These teach the game, and there it is right to keep pressing the key that wins.
_ONE_KEY_MAY_PASS = (Boulder, Clockwork, Parrot)


def fair_seed(profile: Profile, seed: int) -> int:
    """The first fair seed, counting up from `seed`. At least one in ten is fair."""
    opponent = profile.create(seed)
    if not isinstance(opponent, Character):
        return seed  # Only characters slip, so every seed of any other opponent is fair.
    while not is_fair(type(opponent), seed):
        seed = SEEDS[(SEEDS.index(seed) + 1) % len(SEEDS)]
    return seed


def is_fair(character: type[Character], seed: int) -> bool:
    return (
        not _slips_early(character, seed)
        and not _keeps_slipping(character, seed)
        and _reader_earns_three_stars(character, seed)
        and (character in _ONE_KEY_MAY_PASS or not _one_key_passes(character, seed))
    )


def _slips_early(character: type[Character], seed: int) -> bool:
    """The rounds in which it slips come from the seed, whatever the player does."""
    opponent = character(seed)
    for _ in range(ROUNDS_WITHOUT_A_SLIP):
        opponent.observe(opponent.choose(), Move.ROCK)
    # A habit that looks back has nothing to keep to in the first round.
    first = 1 if opponent.habit.looks_back else 0
    return opponent.reveal().held != set(range(first, ROUNDS_WITHOUT_A_SLIP))


def _keeps_slipping(character: type[Character], seed: int) -> bool:
    opponent = character(seed)
    rounds = TenAhead().length
    for _ in range(rounds):
        opponent.observe(opponent.choose(), Move.ROCK)
    held = opponent.reveal().held
    starts = range(rounds - TOO_MANY_SLIPS_RUNNING + 1)
    return any(held.isdisjoint(range(start, start + TOO_MANY_SLIPS_RUNNING)) for start in starts)


def _reader_earns_three_stars(character: type[Character], seed: int) -> bool:
    """It is made to lose the first round, so that its stars do not come from a lucky guess."""
    opponent = character(seed)
    reader = SimulatedReader(character, opening=[opponent.choose().shifted(-1)])
    trial = _Trial(opponent)
    return trial.earns(3, reader.choose) and not trial.had_a_harmless_change


def _one_key_passes(character: type[Character], seed: int) -> bool:
    return any(_Trial(character(seed)).earns(1, _always(move)) for move in Move)


def _always(move: Move) -> Strategy:
    return lambda rounds: move


class _Trial:
    """One simulated attempt, which is neither shown nor saved."""

    def __init__(self, opponent: Character) -> None:
        self._opponent = opponent
        self._rounds: list[Round] = []
        # This is set if Chameleon takes up a new habit against which the old answer still wins.
        self.had_a_harmless_change = False

    def earns(self, stars: int, player: Strategy) -> bool:
        """Whether the player passes in time for so many stars."""
        rule = TenAhead(18 if stars == 3 else 40)
        tally = rule.first_tally()
        while tally.verdict is None:
            played = Round(player(self._rounds), self._opponent.choose())
            self._add(played)
            tally = rule.after_round(tally, played.outcome)
        return tally.verdict is Outcome.WIN

    def _add(self, played: Round) -> None:
        old = self._opponent.habit
        self._opponent.observe(played.opponent, played.player)
        self._rounds.append(played)
        new = self._opponent.habit
        if new is not old and new.next_move(self._rounds) is old.next_move(self._rounds):
            self.had_a_harmless_change = True
