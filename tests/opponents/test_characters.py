"""The ladder's characters can be read, and cannot be beaten without reading them."""

import random
import re
from functools import cache
from itertools import product

import pytest

from rps_gui import Move
from rps_gui.game.moves import Outcome, Round, net_win
from rps_gui.opponents import CATALOGUE, create
from rps_gui.opponents.characters.chameleon import KINDS

KEYS = [key for key, profile in CATALOGUE.items() if profile.ladder_only]
each_character = pytest.mark.parametrize("key", KEYS)

# Turning a loop's moves one step on gives a loop that fares the same, as no character prefers a
# move. So those that start with Rock stand for all 39.
LOOPS = [(Move.ROCK, *rest) for more in (0, 1, 2) for rest in product(Move, repeat=more)]


def passes(key, seed, player):
    """Whether the player, who sees only the rounds so far, gets 10 ahead within 40 rounds."""
    opponent, rounds, lead = create(key, seed), [], 0
    while lead < 10 <= lead + 40 - len(rounds):
        played = Round(player(rounds), opponent.choose())
        opponent.observe(played.opponent, played.player)
        rounds.append(played)
        lead += net_win(*played)
    return lead == 10


class Reader:
    """Knows a character's kind of tell, and trusts the variants that have been right most often."""

    def __init__(self, key, seed, watches):
        self.changes = key == "chameleon"
        self.variants = CATALOGUE[key].create.tells
        self.watches, self.rng = watches, random.Random(f"player {seed}")
        self.trust, self.guesses, self.wins_in_a_row = [1] * len(self.variants), [], 0

    def learn(self, last):
        for index, guess in enumerate(self.guesses):
            if guess == last.opponent:
                self.trust[index] *= 10
        self.wins_in_a_row = self.wins_in_a_row + 1 if last.outcome is Outcome.WIN else 0
        if self.changes and self.wins_in_a_row == 4:
            # Each kind is now as likely as it was unlikely before.
            kinds = [sum(self.trust[self.variants.index(tell)] for tell in kind) for kind in KINDS]
            others = [sum(kinds) - trust for trust in kinds]
            self.trust = [trust for trust, kind in zip(others, KINDS, strict=True) for _ in kind]
            self.wins_in_a_row = 0

    def __call__(self, rounds):
        if rounds:
            self.learn(rounds[-1])
            self.guesses = [tell.next_move(rounds) for tell in self.variants]
        if len(rounds) < max(1, self.watches):
            return Move(int(self.rng.random() * 3))
        votes = dict.fromkeys(Move, 0)
        for guess, trust in zip(self.guesses, self.trust, strict=True):
            votes[guess] += trust
        return max(Move, key=lambda move: votes[move.shifted(-1)] - votes[move.counter])


def reader_rate(key, watches, attempts):
    passed = sum(passes(key, seed, Reader(key, seed, watches)) for seed in range(attempts))
    return passed / attempts


def loop_rate(key, loop, attempts):
    def player(rounds):
        return loop[len(rounds) % len(loop)]

    return sum(passes(key, seed, player) for seed in range(attempts)) / attempts


@each_character
def test_a_player_who_knows_the_kind_of_tell_passes(key):
    assert reader_rate(key, watches=0, attempts=300) >= 0.95


@each_character
def test_a_player_who_first_watches_15_rounds_mostly_passes(key):
    assert reader_rate(key, watches=15, attempts=300) >= 0.75


@each_character
def test_no_short_loop_of_moves_passes_reliably(key):
    assert max(loop_rate(key, loop, attempts=150) for loop in LOOPS) <= 0.6


def play(opponent, player, count):
    rounds = []
    for _ in range(count):
        rounds.append(Round(player(rounds), opponent.choose()))
        opponent.observe(rounds[-1].opponent, rounds[-1].player)
    return rounds


def moves_in(text):
    return [Move[word.upper()] for word in re.findall("Rock|Paper|Scissors", text)]


def commonest(rounds, text):
    recent = [played.player for played in rounds[-int(re.search(r"last (\d)", text)[1]) :]]
    most = max(map(recent.count, Move))
    return [move for move in recent if recent.count(move) == most][-1]


def the_part_that_applies(text, rounds):
    if text.startswith("After it wins"):
        return text.splitlines()[0 if rounds[-1].outcome is Outcome.LOSS else 1]
    return text


def move_meant(sentence, rounds, tell):
    """The move that a tell or a piece of advice names, going by its English words alone."""
    sentence, last = the_part_that_applies(sentence, rounds), rounds[-1]
    if named := moves_in(sentence):
        if "goes from" in sentence:
            return named[named.index(last.opponent) + 1]
        return named[len(rounds) % len(named)]
    if "that move" in sentence:
        move = commonest(rounds, tell)
    else:
        move = last.player if "your" in sentence else last.opponent
    return move.shifted(("what beats" in sentence) - ("what loses to" in sentence))


@cache
def a_seed_for_each_variant(key):
    return {str(create(key, seed).reveal().tell): seed for seed in range(1500)}


@each_character
def test_seeds_draw_every_variant(key):
    assert len(a_seed_for_each_variant(key)) == len(CATALOGUE[key].create.tells) > 1


@each_character
def test_following_the_revealed_advice_passes(key):
    for seed in a_seed_for_each_variant(key).values():
        opponent = create(key, seed)

        def follower(rounds, opponent=opponent):
            tell, advice, _ = opponent.reveal()
            return move_meant(str(advice), rounds, str(tell)) if rounds else Move.ROCK

        assert sum(net_win(*played) for played in play(opponent, follower, 40)) >= 10, seed


def tell_in_force(text, index):
    phases = re.findall(r"From round (\d+): (.*)", text)
    return [tell for start, tell in phases if int(start) <= index + 1][-1] if phases else text


@each_character
def test_the_marked_rounds_are_those_that_fit_the_tell_in_words(key):
    marked = 0
    for seed in range(60):
        opponent = create(key, seed)
        rounds = play(opponent, Reader(key, seed, watches=15), 40)
        tell, _, held = opponent.reveal()
        for index in range(1, 40):
            words = tell_in_force(str(tell), index)
            fits = move_meant(words, rounds[:index], words) == rounds[index].opponent
            assert (index in held) == fits, (seed, index)
        marked += len(held - {0})
    assert 0.75 <= marked / (60 * 39) <= 0.9


@pytest.mark.parametrize(("key", "marked"), [("boulder", True), ("parrot", False)])
def test_the_first_round_is_marked_only_for_a_tell_that_needs_no_past(key, marked):
    opponents = [create(key, seed) for seed in range(20)]
    for opponent in opponents:
        opponent.observe(opponent.choose(), Move.ROCK)
    assert any(opponent.reveal().held for opponent in opponents) == marked


def chameleon_after(results, seed=1):
    """Its tells, as (first round, words), after rounds that the player won, tied or lost."""
    opponent = create("chameleon", seed)
    for result in results:
        opponent.observe(opponent.choose(), opponent.choose().shifted("TWL".index(result)))
    phases = re.findall(r"From round ([\d,]+): (.*)", str(opponent.reveal().tell))
    return [(int(start.replace(",", "")), words) for start, words in phases]


@pytest.mark.parametrize(
    ("results", "starts"),
    [
        ("", [1]),
        ("WWWTWWWLWWWT", [1]),
        ("WWWW", [1]),
        ("LWWWWT", [1, 6]),
        ("W" * 40, list(range(1, 40, 4))),
        ("W" * 5000, list(range(4961, 5000, 4))),
    ],
    ids=["unplayed", "broken streaks", "not yet seen", "once", "every time", "long match"],
)
def test_chameleon_changes_after_four_wins_in_a_row(results, starts):
    assert [start for start, _ in chameleon_after(results)] == starts


def test_chameleon_changes_to_another_kind():
    kind_of = {str(tell.does): number for number, kind in enumerate(KINDS) for tell in kind}
    changes = {
        tuple(kind_of[words] for _, words in chameleon_after("WWWWT", seed)) for seed in range(60)
    }
    assert changes == {(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)}


if __name__ == "__main__":  # prints the pass rates of docs/opponents.md
    for name in KEYS:
        best_loop = max(loop_rate(name, loop, 2000) for loop in LOOPS)
        rates = reader_rate(name, 0, 2000), reader_rate(name, 15, 2000), best_loop
        print(name, *(f"{rate:.1%}" for rate in rates))
