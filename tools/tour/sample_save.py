"""Made-up saves for screenshots and benchmarks."""

import random
import sqlite3
import time
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from pathlib import Path

from rps_gui.game.cup import SIZES
from rps_gui.game.ladder.rungs import RUNGS, setup_for
from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import ROUNDS, Move, Outcome, Round
from rps_gui.game.players.names import name_key
from rps_gui.game.players.player import Player
from rps_gui.game.rules.classic import Series
from rps_gui.game.strangers import record
from rps_gui.game.strangers.answers import Answer, write_answers
from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.numbers import number_of_day
from rps_gui.opponents import CATALOGUE
from rps_gui.storage.save import rounds
from rps_gui.storage.save.connection import insert
from rps_gui.storage.save.cups import CupStore
from rps_gui.storage.save.matches import MatchStore
from rps_gui.storage.transfer.importing import import_players
from rps_gui.storage.users import Users

_MATCH_ROUNDS = 25
_MOSTLY_WINS = [*ROUNDS, *[played for played in ROUNDS if played.outcome is Outcome.WIN] * 6]


def build(save: Path, people: Iterable[tuple[str, int]], seed: int = 1) -> None:
    """Each player is a name and a number of classic rounds. The first is the one to continue as."""
    rng = random.Random(seed)
    created = int(time.time()) - 57 * 3600
    with Users(save).save.writing(create=True) as db:
        for number, (name, count) in enumerate(people):
            row = {"name": name, "name_key": name_key(name), "original_name": name}
            times = {"created": created + number, "visit": number == 0}
            player_id = insert(db, "players", row | times)
            for first in range(0, count, _MATCH_ROUNDS):
                _store(db, player_id, _classic_match(min(_MATCH_ROUNDS, count - first), rng))
        db.execute(
            """UPDATE players SET (wins, ties, losses) = (SELECT sum(wins), sum(ties), sum(losses)
               FROM matches WHERE player_id = players.id)
               WHERE id IN (SELECT player_id FROM matches)"""
        )


def build_usual(save: Path) -> None:
    """30 players and 100,000 classic rounds, with a year of days. Ann continues."""
    _build_with_every_mode(save, players=30, classic_rounds=100_000, days=365)


def build_large(save: Path) -> None:
    """300 players and 1,000,000 classic rounds, with ten years of days. Ann continues."""
    _build_with_every_mode(save, players=300, classic_rounds=1_000_000, days=3650)


def build_crowded(save: Path) -> None:
    """The usual save, with 20,000 more players from an import."""
    build_usual(save)
    lines = [f"Pupil {each},{each % 97},{each % 13},{each % 89}" for each in range(20_000)]
    scores = save.with_name("pupils.csv")
    scores.write_text("\n".join(["Name,Wins,Ties,Losses", *lines]), encoding="utf-8")
    import_players(Users(save).save, scores, "cp1252")


def _build_with_every_mode(save: Path, players: int, classic_rounds: int, days: int) -> None:
    """Ann has a tenth of the rounds and all the days. Each of the others has a month of days."""
    each = classic_rounds * 9 // 10 // (players - 1)
    others = [(f"Player {number}", each) for number in range(1, players)]
    build(save, [("Ann", classic_rounds - each * len(others)), *others])
    rng = random.Random(2)
    users = Users(save)
    people = users.players.listed()
    with users.save.writing() as db:
        for player in people:
            for rung in RUNGS[: rng.randint(1, 7)]:
                _store(db, player.id, _played_out(Match(setup_for(rung)), _MOSTLY_WINS, rng))
            for days_ago in range(days if player.name == "Ann" else 30, 0, -1):
                _store(db, player.id, _named(date.today() - timedelta(days_ago), rng))
    for _cup in range(players // 10):
        _play_cup(users, [people[0], *rng.sample(people[1:], rng.choice(SIZES) - 1)], rng)


def _classic_match(length: int, rng: random.Random) -> Match:
    """Like many people, this player tends to repeat a move that has just won."""
    match = Match(Setup(rng.choice(["random", "mind-reader"]), Series(length)))
    move = Move.ROCK
    while match.is_open:
        if not (match.tally.streak and rng.random() < 0.45):
            move = Move(rng.randrange(3))
        match = match.after(Round(move, Move(rng.randrange(3))))
    return match


def _played_out(match: Match, kinds_of_round: Sequence[Round], rng: random.Random) -> Match:
    while match.is_open:
        match = match.after(rng.choice(kinds_of_round))
    return match._replace(scored=False)


def _named(day: date, rng: random.Random) -> Match:
    number = number_of_day(day)
    setup = record.setup_for(number, today=number)
    match = Match(setup, tally=setup.rule.first_tally(), scored=False)
    habit, its_move, _triggers = deal(number)
    for steps_ahead in rng.choices([0, 1], k=10):  # Each round is a tie or a win.
        match = match.after(Round(its_move.shifted(steps_ahead), its_move))
        its_move = habit.move_after(match.rounds[-1])
    return match.after(Answer(habit, rounds=len(match.rounds)))


def _store(db: sqlite3.Connection, player_id: int, match: Match) -> None:
    """Store a whole finished match at once. The game stores it turn by turn."""
    setup = match.setup
    now = time.time() - 57 * 3600
    row = {
        "player_id": player_id,
        "started": int(now),
        "practice": not match.scored,
        "state": "finished",
        "opponent": setup.opponent,
        "kind": setup.rule.kind,
        "length": setup.rule.length,
        "seed": setup.seed,
        "mode": setup.mode,
        "on_time": setup.on_time,
        "answers": write_answers(match.answers),
        "verdict": match.tally.verdict,
        "stars": match.tally.stars,
        "hearts": match.tally.hearts,
    }
    match_id = insert(db, "matches", row | match.score._asdict())
    for number, played in enumerate(match.rounds, start=1):
        rounds.add(db, match_id, number, played, None, now)


def _play_cup(users: Users, people: Sequence[Player], rng: random.Random) -> None:
    cups = CupStore(users.save)
    cup = cups.start(people, wins_needed=2)
    while wanted := cup.next_match:
        match = MatchStore(users.save, CATALOGUE).start(wanted._replace(scored=False))
        while match.is_open:
            played = rng.choice(ROUNDS)
            users.record_turn(users.user_for(match.players[0]), played, match)
            match = match.after(played)
        cup = cups.find(cup.uid)
