"""The SQL that stores matches and their rounds. A sitting of free play is a match too.

A match between two people is stored once for each, as they see it, with the same `uid`. So
each one's history is whole by itself, whoever is deleted, brought back or imported.
"""

import sqlite3
from random import SystemRandom

from rps_gui.game import texts
from rps_gui.game.forecast import Forecast
from rps_gui.game.match import Kind, Match, Mode, Setup
from rps_gui.game.moves import Round
from rps_gui.game.score import Score
from rps_gui.storage.save import players
from rps_gui.system.errors import SaveChanged


def start(db: sqlite3.Connection, player_id: int, match: Match, now: float) -> int:
    """Store a new match in place of the player's unfinished one of that mode. Returns its id."""
    mode = match.setup.mode
    unfinished = "player_id = :player AND mode = :mode AND state = 'open'"
    db.execute(
        f"""UPDATE matches SET state = 'abandoned' WHERE ({unfinished})
            OR uid = (SELECT uid FROM matches WHERE {unfinished})""",
        {"player": player_id, "mode": mode},
    )
    note_playing(db, player_id, mode)
    return _insert(db, player_id, match, now)


def start_shared(
    db: sqlite3.Connection, left_id: int, right_id: int, match: Match, now: float
) -> int:
    """Store a new match between two people. Returns the id of the left one's."""
    uid = SystemRandom().getrandbits(63)  # at random, so that no other save has the same
    ids = [start(db, player_id, match, now) for player_id in (left_id, right_id)]
    for side, rival_id in enumerate((right_id, left_id)):
        db.execute(
            """UPDATE matches SET uid = ?, side = ?, (rival_name, rival_created) =
               (SELECT original_name, created FROM players WHERE id = ?) WHERE id = ?""",
            (uid, side, rival_id, ids[side]),
        )
    return ids[0]


def note_playing(db: sqlite3.Connection, player_id: int, mode: Mode) -> None:
    db.execute("UPDATE players SET mode = ? WHERE id = ?", (mode, player_id))


def remember_setup(db: sqlite3.Connection, player_id: int, setup: Setup) -> None:
    statement = "UPDATE players SET opponent = ?, kind = ?, length = ?, seed = ? WHERE id = ?"
    db.execute(statement, (setup.opponent, *setup.format, setup.seed, player_id))


def free_sitting(db: sqlite3.Connection, player_id: int, now: float) -> Match:
    """Where a round outside any match goes: free play against Random, continued if it is last."""
    match = Match(Setup())
    query = "SELECT id, opponent, state FROM matches WHERE player_id = ? ORDER BY id DESC LIMIT 1"
    last = db.execute(query, (player_id,)).fetchone()
    goes_on = last is not None and last[1:] == (match.setup.opponent, "free")
    match.saved_id = last[0] if goes_on else _insert(db, player_id, match, now)
    return match


def check_sides(db: sqlite3.Connection, player_id: int, match: Match) -> list[tuple[int, Score]]:
    """The id and score of each stored side. SaveChanged, unless they are as `match` has them."""
    rows = db.execute(
        """SELECT id, state, wins, ties, losses FROM matches
           WHERE (id = :id AND player_id = :player)
           OR (side = 1 AND uid = (SELECT uid FROM matches WHERE id = :id))
           ORDER BY side""",
        {"id": match.saved_id, "player": player_id},
    ).fetchall()
    is_shared = match.setup.mode is Mode.TWO_PLAYERS
    expected = [match.score, match.score.mirrored] if is_shared else [match.score]
    if len(rows) != len(expected) or any(
        state != _state(match.setup, score) or (state != "free" and Score(*counts) != score)
        for (_id, state, *counts), score in zip(rows, expected, strict=True)
    ):
        raise SaveChanged(texts.MATCH_CHANGED)
    return [(match_id, Score(*counts)) for match_id, _state, *counts in rows]


def add_round(
    db: sqlite3.Connection,
    player_id: int,
    match: Match,
    played: Round,
    forecast: Forecast | None,
    now: float,
) -> None:
    views = played, Round(played.opponent, played.player)
    for (match_id, before), seen in zip(check_sides(db, player_id, match), views, strict=False):
        score = before.after(seen.outcome)
        db.execute(
            """INSERT INTO rounds (match_id, number, played, player_move, computer_move)
               VALUES (?, ?, ?, ?, ?)""",
            (match_id, score.rounds, int(now), *seen),
        )
        if forecast:
            statement = "INSERT INTO forecasts VALUES (?, ?, ?, ?, ?, ?)"
            db.execute(statement, (match_id, score.rounds, *forecast.chances, forecast.excuse))
        statement = "UPDATE matches SET state = ?, wins = ?, ties = ?, losses = ? WHERE id = ?"
        db.execute(statement, (_state(match.setup, score), *score, match_id))
    if match.setup.mode is Mode.COMPUTER:
        gain = Score().after(played.outcome)
        players.add_to_totals(db, player_id, match.setup.opponent, gain, scored=match.scored)


def _insert(db: sqlite3.Connection, player_id: int, match: Match, now: float) -> int:
    opponent, (kind, length), seed = setup = match.setup
    state, practice = _state(setup, Score()), not match.scored
    match_id = db.execute(
        """INSERT INTO matches (player_id, started, practice, state, mode, opponent, kind, length,
           seed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (player_id, int(now), practice, state, setup.mode, opponent, kind, length, seed),
    ).lastrowid
    assert match_id is not None
    return match_id


def _state(setup: Setup, score: Score) -> str:
    if setup.format.kind is Kind.FREE:
        return "free"
    return "finished" if setup.format.is_over(score) else "open"
