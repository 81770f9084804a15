"""The SQL for matches and their rounds. A sitting of free play is stored as a match too."""

import sqlite3
from collections.abc import Iterable

from rps_gui.game.match import Format, Kind, Match, PastMatch, Setup
from rps_gui.game.message import message
from rps_gui.game.moves import ROUNDS, Round
from rps_gui.game.score import Score
from rps_gui.storage.save import players
from rps_gui.system.errors import SaveChanged

_MOVES = "SELECT player_move * 3 + computer_move FROM rounds"


def start(db: sqlite3.Connection, player_id: int, match: Match, now: float) -> int:
    opponent, (kind, length), seed = match.setup
    state = "free" if kind is Kind.FREE else "open"
    match_id = db.execute(
        """INSERT INTO matches (player_id, started, practice, state, opponent, kind, length, seed)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (player_id, int(now), not match.scored, state, opponent, kind, length, seed),
    ).lastrowid
    assert match_id is not None
    return match_id


def abandon(db: sqlite3.Connection, player_id: int) -> None:
    statement = "UPDATE matches SET state = 'abandoned' WHERE player_id = ? AND state = 'open'"
    db.execute(statement, (player_id,))


def free_sitting(db: sqlite3.Connection, player_id: int, now: float) -> Match:
    """Where a round outside any match goes: free play against Random, continued if it is last."""
    match = Match(Setup())
    query = "SELECT id, opponent, state FROM matches WHERE player_id = ? ORDER BY id DESC LIMIT 1"
    last = db.execute(query, (player_id,)).fetchone()
    goes_on = last is not None and last[1:] == (match.setup.opponent, "free")
    match.saved_id = last[0] if goes_on else start(db, player_id, match, now)
    return match


def check(db: sqlite3.Connection, player_id: int, match: Match) -> Score:
    """The stored score of a match that can be played on from here, or SaveChanged."""
    query = "SELECT state, wins, ties, losses FROM matches WHERE id = ? AND player_id = ?"
    state, *counts = db.execute(query, (match.saved_id, player_id)).fetchone() or ("gone",)
    stored = Score(*counts)
    if state != "free" and (state != "open" or stored != match.score):
        raise SaveChanged(
            message("This match was played on, or ended, in another copy of the game.")
        )
    return stored


def add_round(
    db: sqlite3.Connection, player_id: int, match: Match, played: Round, now: float
) -> None:
    score = check(db, player_id, match).after(played.outcome)
    state = "free" if match.setup.format.kind is Kind.FREE else "open"
    if match.setup.format.is_over(score):
        state = "finished"
    db.execute(
        """INSERT INTO rounds (match_id, number, played, player_move, computer_move)
           VALUES (?, ?, ?, ?, ?)""",
        (match.saved_id, score.rounds, int(now), *played),
    )
    statement = "UPDATE matches SET state = ?, wins = ?, ties = ?, losses = ? WHERE id = ?"
    db.execute(statement, (state, *score, match.saved_id))
    gain = Score().after(played.outcome)
    players.add_to_totals(db, player_id, match.setup.opponent, gain, scored=match.scored)


def unfinished(db: sqlite3.Connection, player_id: int) -> Match | None:
    row = db.execute(
        """SELECT id, practice, opponent, kind, length, seed FROM matches
           WHERE player_id = ? AND state = 'open' AND wins + ties + losses > 0""",
        (player_id,),
    ).fetchone()
    if row is None:
        return None
    match_id, practice, *setup = row
    rounds = db.execute(f"{_MOVES} WHERE match_id = ? ORDER BY number", (match_id,))
    match = Match(_setup(*setup), not practice, _rounds(rounds))
    match.saved_id = match_id
    return match


def last_setup(db: sqlite3.Connection, player_id: int) -> Setup:
    query = "SELECT opponent, kind, length, seed FROM players WHERE id = ?"
    return _setup(*db.execute(query, (player_id,)).fetchone())


def remember_setup(db: sqlite3.Connection, player_id: int, setup: Setup) -> None:
    statement = "UPDATE players SET opponent = ?, kind = ?, length = ?, seed = ? WHERE id = ?"
    db.execute(statement, (setup.opponent, *setup.format, setup.seed, player_id))


def recent_rounds(db: sqlite3.Connection, player_id: int, most: int) -> list[Round]:
    """The player's last rounds outside practice, oldest first."""
    newest_first = db.execute(
        f"""{_MOVES} JOIN matches ON match_id = matches.id WHERE player_id = ? AND NOT practice
            ORDER BY matches.id DESC, number DESC LIMIT ?""",
        (player_id, most),
    )
    return _rounds(newest_first)[::-1]


def recent(db: sqlite3.Connection, player_id: int, most: int) -> list[PastMatch]:
    rows = db.execute(
        """SELECT opponent, kind, length, started, state, wins, ties, losses FROM matches
           WHERE player_id = ? AND state IN ('finished', 'abandoned') AND wins + ties + losses > 0
           ORDER BY id DESC LIMIT ?""",
        (player_id, most),
    )
    return [
        PastMatch(opponent, Format(Kind(kind), length), Score(*counts), when, state == "abandoned")
        for opponent, kind, length, when, state, *counts in rows
    ]


def results(db: sqlite3.Connection, player_id: int) -> Score:
    """How many finished matches outside practice were won, drawn and lost."""
    counts = db.execute(
        """SELECT total(wins > losses), total(wins = losses), total(wins < losses) FROM matches
           WHERE player_id = ? AND state = 'finished' AND NOT practice""",
        (player_id,),
    ).fetchone()
    return Score(*map(int, counts))


def _setup(opponent: str, kind: str, length: int, seed: int | None) -> Setup:
    return Setup(opponent, Format(Kind(kind), length), seed)


def _rounds(rows: Iterable[tuple[int]]) -> list[Round]:
    return [ROUNDS[index] for (index,) in rows]
