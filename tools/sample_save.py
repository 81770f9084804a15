"""Made-up saves for screenshots and benchmarks."""

import random
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from rps_gui.game import ladder
from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.game.rules import FirstTo, Series
from rps_gui.game.score import Score
from rps_gui.storage.save import matches, player_data
from rps_gui.storage.users import Users

_MATCH_ROUNDS = 25


def build(save: Path, players: Iterable[tuple[str, int]], seed: int = 1) -> None:
    """Each player is a name and a number of rounds. The first is the one to continue as."""
    rng = random.Random(seed)
    start = int(time.time()) - 57 * 3600
    made_up = (
        _player(name, rounds, start + number, number == 0, rng)
        for number, (name, rounds) in enumerate(players)
    )
    with Users(save).save.writing(create=True) as db:
        player_data.add_all(db, made_up)


def add_ladders_and_rivals(save: Path, climbers: int, shared_matches: int) -> None:
    """The oldest players climb some rungs, and the very oldest meets the next twenty."""
    rng = random.Random(2)
    now = time.time()
    with Users(save).save.writing() as db:

        def play(player_id: int, match: Match, kinds_of_round: Sequence[Round]) -> None:
            while not match.is_over:
                played = rng.choice(kinds_of_round)
                matches.add_round(db, player_id, match, played, None, now)
                match.add(played)

        ids = [player_id for (player_id,) in db.execute("SELECT id FROM players ORDER BY id")]
        no_losses = [played for played in ROUNDS if played.outcome is not Outcome.LOSS]
        for player_id in ids[:climbers]:
            for rung in ladder.RUNGS[: rng.randint(1, 7)]:
                match = Match(rung.setup, scored=False)
                matches.start(db, player_id, match, now)
                play(player_id, match, no_losses)
        for _ in range(shared_matches):
            match = Match(Setup.for_two(FirstTo(5)), scored=False)
            matches.start_shared(db, ids[0], rng.choice(ids[1:21]), match, now)
            play(ids[0], match, ROUNDS)


def _player(
    name: str, rounds: int, start: int, last: bool, rng: random.Random
) -> player_data.PlayerData:
    stored: list[player_data.MatchData] = []
    against = {"random": Score(), "mind-reader": Score()}
    for first in range(0, rounds, _MATCH_ROUNDS):
        match = _match(min(_MATCH_ROUNDS, rounds - first), rng.choice(list(against)), rng)
        opponent, rule, _seed, _mode = match.setup
        against[opponent] = _sum([against[opponent], match.score])
        row = {"started": start, "practice": 0, "state": "finished", **match.score._asdict()}
        row |= {"opponent": opponent, "kind": rule.kind, "length": rule.length}
        played = [(n, start, *it) for n, it in enumerate(match.rounds, start=1)]
        stored.append(player_data.MatchData(row, played))
    player = {"name": name, "original_name": name, "created": start, "visit": last}
    totals = [{"opponent": key, **score._asdict()} for key, score in against.items()]
    return player_data.PlayerData(player | _sum(against.values())._asdict(), totals, stored)


def _match(rounds: int, opponent: str, rng: random.Random) -> Match:
    """Like many people, this player tends to repeat a move that has just won."""
    match = Match(Setup(opponent, Series(rounds)))
    move = Move.ROCK
    for _ in range(rounds):
        if not (match.rounds and match.rounds[-1].outcome is Outcome.WIN and rng.random() < 0.45):
            move = Move(rng.randrange(3))
        match.add(ROUNDS[move * 3 + rng.randrange(3)])
    return match


def _sum(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*scores, strict=True)))
