"""Two honest sentences about a player: their strongest habit, and whether they are just lucky.

Each makes a claim only on evidence that a player who picks at random gives at most 5% of the time.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rps_gui.game.moves import Move, Round
from rps_gui.game.score import Score
from rps_gui.game.texts import count
from rps_gui.insight import statistics
from rps_gui.insight.chance import chance_of_at_least

FALSE_ALARMS = 0.05
ENOUGH_ROUNDS = 30

_MOVES = tuple(f"play {move.label}" for move in Move)
_STEPS = (
    "repeat your move",
    "step up to what beats your move",
    "step down to what your move beats",
)
_REPLIES = (
    "copy the computer's last move",
    "play what beats the computer's last move",
    "play what loses to the computer's last move",
)


class Finding(NamedTuple):
    is_claim: bool
    sentence: str


class _Situation(NamedTuple):
    """Three things that a player can do, and how often they did each."""

    opening: str
    options: tuple[str, ...]
    counts: list[int]


def strongest_habit(rounds: Sequence[Round]) -> Finding:
    if len(rounds) < ENOUGH_ROUNDS:
        missing = count(ENOUGH_ROUNDS - len(rounds), "more round")
        return Finding(False, f"Too few rounds to read your habits: play {missing}.")
    candidates = [habit for situation in _situations(rounds) for habit in _habits(situation)]
    chance, sentence = min(candidates, key=lambda candidate: candidate[0])
    # Looking for dozens of habits gives luck dozens of tries, so each gets a share of the 5%.
    if chance > FALSE_ALARMS / len(candidates):
        return Finding(False, "No habit stands out: so far your moves look like chance.")
    return Finding(True, sentence)


def more_than_luck(score: Score) -> Finding:
    if score.rounds < ENOUGH_ROUNDS:
        return Finding(False, "Too few rounds to tell skill from luck.")
    record = f"{count(score.wins, 'win')} to {count(score.losses, 'loss')}"
    # Ties favour nobody. By luck alone, every other round is the toss of a coin.
    larger, decided = max(score.wins, score.losses), score.wins + score.losses
    if 2 * chance_of_at_least(larger, decided, 1 / 2) > FALSE_ALARMS:
        return Finding(False, f"{record} is within what luck alone would give.")
    luck = "luck" if score.wins > score.losses else "bad luck"
    return Finding(True, f"{record} is very likely more than {luck}.")


def _situations(rounds: Sequence[Round]) -> Iterator[_Situation]:
    yield _Situation("You", _MOVES, statistics.move_mix(rounds))

    steps = statistics.steps_after(rounds)
    yield _Situation("You", _STEPS, [sum(column) for column in zip(*steps.values(), strict=True)])
    for outcome, counts in steps.items():
        yield _Situation(f"After a {outcome.label.lower()}, you", _STEPS, counts)

    replies = [0, 0, 0]
    after_move = {move: [0, 0, 0] for move in Move}
    for (before, move), times in statistics.followers(rounds).items():
        replies[(move - before.computer) % 3] += times
        after_move[before.player][move] += times
    yield _Situation("You", _REPLIES, replies)
    for move, counts in after_move.items():
        yield _Situation(f"After playing {move.label}, you", _MOVES, counts)


def _habits(situation: _Situation) -> Iterator[tuple[float, str]]:
    """For favouring and for avoiding each option: the chance of it by luck, and its sentence."""
    trials = sum(situation.counts)
    for option, hits in zip(situation.options, situation.counts, strict=True):
        share = hits / trials if trials else 0
        habit = f"{situation.opening} {option}"
        rate = f"{share:.0%} of the time; chance would be 33%."
        yield chance_of_at_least(hits, trials, 1 / 3), f"{habit} {rate}"
        yield chance_of_at_least(trials - hits, trials, 2 / 3), f"{habit} only {rate}"
