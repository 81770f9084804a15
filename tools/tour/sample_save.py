"""Made-up saves for screenshots and benchmarks."""

import random
import sqlite3
import time
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from pathlib import Path

from rps_gui.game.cup import SIZES
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.game.players.player import Player
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.game.score import Score
from rps_gui.game.strangers.naming import Answer, Naming
from rps_gui.game.strangers.numbers import Level, number_of_day, numbers_to_deal
from rps_gui.game.strangers.record import setup_for
from rps_gui.opponents.strangers.dealing import deal
from rps_gui.storage.save import matches, player_data, players
from rps_gui.storage.save.cup_store import CupStore
from rps_gui.storage.users import Users

_MATCH_ROUNDS = 25
_NO_LOSSES = [played for played in ROUNDS if played.outcome is not Outcome.LOSS]


def build(save: Path, people: Iterable[tuple[str, int]], seed: int = 1) -> None:
    """Each player is a name and a number of rounds. The first is the one to continue as."""
    rng = random.Random(seed)
    start = int(time.time()) - 57 * 3600
    made_up = (
        _player(name, rounds, start + number, number == 0, rng)
        for number, (name, rounds) in enumerate(people)
    )
    with Users(save).save.writing(create=True) as db:
        player_data.add_all(db, made_up)


def build_large(save: Path) -> None:
    """The save that docs/performance.md describes. Ann is the player to continue as."""
    others = [(f"Player {n}", 91 if n < 90 else 90) for n in range(9_999)]
    build(save, [("Ann", 100_000), *others])
    rng = random.Random(2)
    users = Users(save)
    with users.save.writing() as db:
        ids = [player_id for (player_id,) in db.execute("SELECT id FROM players ORDER BY id")]
        people = players.by_ids(db, ids[:21])
        ann = ids[0]
        for player_id in ids[:1000]:
            for rung in rungs.RUNGS[: rng.randint(1, 7)]:
                _play(db, player_id, rung.setup, _NO_LOSSES, rng)
            _meet_strangers(db, player_id, 250 if player_id == ann else 2, rng)
        for _ in range(500):
            _play(db, ann, Setup.for_two(FirstTo(5)), ROUNDS, rng, rival_id=rng.choice(ids[1:21]))
    for number in range(200):
        company = rng.sample(people[1:], rng.choice(SIZES))
        if number % 2:
            company[-1] = people[0]
        _play_cup(CupStore(users.save), company, rng)


def _play(
    db: sqlite3.Connection,
    player_id: int,
    setup: Setup,
    kinds_of_round: Sequence[Round],
    rng: random.Random,
    rival_id: int | None = None,
) -> None:
    match = Match(setup, scored=False)
    if rival_id:
        matches.start_shared(db, player_id, rival_id, match, time.time())
    else:
        matches.start(db, player_id, match, time.time())
    while not match.is_over:
        played = rng.choice(kinds_of_round)
        matches.add_round(db, player_id, match, played, None, time.time())
        match.add(played)


def _meet_strangers(db: sqlite3.Connection, player_id: int, days: int, rng: random.Random) -> None:
    """On each day up to yesterday, the player has named that day's stranger and one more."""
    for days_ago in range(days, 0, -1):
        day = number_of_day(date.today() - timedelta(days_ago))
        other = rng.choice(numbers_to_deal(rng.choice(list(Level))))
        for number in (day, other):
            match = Match(setup_for(number, is_daily=number == day), scored=False)
            matches.start(db, player_id, match, time.time())
            for played in rng.choices(_NO_LOSSES, k=10):
                matches.add_round(db, player_id, match, played, None, time.time())
                match.add(played)
            rule = Naming(answers=(Answer(deal(number).habit, None),))
            db.execute(
                "UPDATE matches SET details = ?, state = 'finished' WHERE id = ?",
                (rule.details, match.saved_id),
            )


def _play_cup(store: CupStore, company: Sequence[Player], rng: random.Random) -> None:
    cup = store.start(company, wins_needed=3)
    while offer := cup.next_match:
        assert offer.left.player
        assert offer.right.player
        with store.save.writing() as db:
            _play(db, offer.left.player.id, offer.setup, ROUNDS, rng, offer.right.player.id)
        cup = store.find(cup.uid)


def _player(
    name: str, rounds: int, start: int, is_current: bool, rng: random.Random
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
    player = {"name": name, "original_name": name, "created": start, "visit": is_current}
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
