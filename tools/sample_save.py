"""Made-up saves for screenshots and benchmarks."""

import random
import time
from collections.abc import Iterable
from pathlib import Path

from rps_gui.game.match import Format, Kind, Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Outcome
from rps_gui.game.score import Score
from rps_gui.storage.transfer import player_data
from rps_gui.storage.users import Users

_MATCH_ROUNDS = 25


def build(save: Path, players: Iterable[tuple[str, int]], seed: int = 1) -> None:
    """Each player is a name and a number of rounds. The first is the one to continue as."""
    rng, start = random.Random(seed), int(time.time()) - 57 * 3600
    made_up = (
        _player(name, rounds, start + number, number == 0, rng)
        for number, (name, rounds) in enumerate(players)
    )
    with Users(save).save.writing(create=True) as db:
        player_data.add_all(db, made_up)


def _player(
    name: str, rounds: int, start: int, last: bool, rng: random.Random
) -> player_data.PlayerData:
    matches: list[player_data.MatchData] = []
    against = {"random": Score(), "mind-reader": Score()}
    for first in range(0, rounds, _MATCH_ROUNDS):
        match = _match(min(_MATCH_ROUNDS, rounds - first), rng.choice(list(against)), rng)
        opponent, (kind, length), _seed = match.setup
        against[opponent] = _sum([against[opponent], match.score])
        row = {"started": start, "practice": 0, "state": "finished", **match.score._asdict()}
        row |= {"opponent": opponent, "kind": kind, "length": length}
        played = [(n, start, *it) for n, it in enumerate(match.rounds, start=1)]
        matches.append(player_data.MatchData(row, played))
    player = {"name": name, "original_name": name, "created": start, "visit": last}
    totals = [{"opponent": key, **score._asdict()} for key, score in against.items()]
    return player_data.PlayerData(player | _sum(against.values())._asdict(), totals, matches)


def _match(rounds: int, opponent: str, rng: random.Random) -> Match:
    """Like many people, this player tends to repeat a move that has just won."""
    match, move = Match(Setup(opponent, Format(Kind.SERIES, rounds))), Move.ROCK
    for _ in range(rounds):
        if not (match.rounds and match.rounds[-1].outcome is Outcome.WIN and rng.random() < 0.45):
            move = Move(rng.randrange(3))
        match.add(ROUNDS[move * 3 + rng.randrange(3)])
    return match


def _sum(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*scores, strict=True)))
