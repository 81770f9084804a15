"""The SQL that finds where a player left off."""

import sqlite3
from collections.abc import Iterable
from typing import Any, NamedTuple

from rps_gui.game.match import Format, Kind, Match, Mode, NextMatch, Setup
from rps_gui.game.moves import ROUNDS, Round
from rps_gui.game.player import Player
from rps_gui.game.score import Score
from rps_gui.storage.save import players

# Joins a match `m` to the other person in it, unless they have been deleted.
WITH_RIVAL = """LEFT JOIN players AS rival
                ON rival.created = m.rival_created AND rival.original_name = m.rival_name"""

_MOVES = "SELECT player_move * 3 + computer_move FROM rounds"
_SETUP = "m.opponent, m.kind, m.length, m.seed"
# Between two people, both sides must be there, and at the same round.
_UNFINISHED = f"""
    SELECT m.player_id, rival.name, m.wins, m.ties, m.losses, {_SETUP}
    FROM matches AS m INDEXED BY one_open_match {WITH_RIVAL}
    WHERE m.state = 'open' AND m.wins + m.ties + m.losses > 0 AND (m.mode != 'two players' OR EXISTS
        (SELECT 1 FROM matches WHERE uid = m.uid AND side != m.side AND state = 'open'
         AND player_id = rival.id AND (losses, ties, wins) = (m.wins, m.ties, m.losses)))"""


class Pair(NamedTuple):
    """Two people, and the match that they played last."""

    left: Player
    right: Player
    setup: Setup


def unfinished(db: sqlite3.Connection, player_id: int) -> list[NextMatch]:
    """The player's, one for each mode at most; the newest first."""
    rows = db.execute(f"{_UNFINISHED} AND m.player_id = ? ORDER BY m.id DESC", (player_id,))
    return [_next_match(*row[1:]) for row in rows]


def everybodys_unfinished(db: sqlite3.Connection) -> dict[int, NextMatch]:
    """The newest of each player's, by their id."""
    return {row[0]: _next_match(*row[1:]) for row in db.execute(f"{_UNFINISHED} ORDER BY m.id")}


def open_match(db: sqlite3.Connection, player_id: int, mode: Mode) -> Match:
    """One of those that `unfinished` lists, with its rounds."""
    match_id, practice, *setup = db.execute(
        f"""SELECT id, practice, {_SETUP} FROM matches AS m
            WHERE player_id = ? AND mode = ? AND state = 'open'""",
        (player_id, mode),
    ).fetchone()
    rounds = db.execute(f"{_MOVES} WHERE match_id = ? ORDER BY number", (match_id,))
    match = Match(setup_from(*setup), not practice, _rounds(rounds))
    match.saved_id = match_id
    return match


def last_setup(db: sqlite3.Connection, player_id: int) -> Setup:
    """What the player last chose against the computer."""
    query = f"SELECT {_SETUP} FROM players AS m WHERE id = ?"
    return setup_from(*db.execute(query, (player_id,)).fetchone())


def last_mode(db: sqlite3.Connection, player_id: int) -> Mode:
    return Mode(db.execute("SELECT mode FROM players WHERE id = ?", (player_id,)).fetchone()[0])


def last_pair(db: sqlite3.Connection, player_id: int | None = None) -> Pair | None:
    """The last two who met, of those who are still here. With an id, that player is one of them."""
    whose = "m.rival_name IS NOT NULL" if player_id is None else "m.player_id = :player"
    # An import can add older matches after the one that the player is in the middle of.
    order = "m.id DESC" if player_id is None else "m.state = 'open' DESC, m.id DESC"
    row = db.execute(
        f"""SELECT m.side, m.player_id, rival.id, {_SETUP} FROM matches AS m {WITH_RIVAL}
            WHERE {whose} AND rival.id IS NOT NULL ORDER BY {order} LIMIT 1""",
        {"player": player_id},
    ).fetchone()
    if row is None:
        return None
    side, own, rival = row[0], players.by_id(db, row[1]), players.by_id(db, row[2])
    assert own and rival
    left, right = (rival, own) if side else (own, rival)
    return Pair(left, right, setup_from(*row[3:]))


def recent_rounds(
    db: sqlite3.Connection, player_id: int, most: int, except_match: int | None = None
) -> list[Round]:
    """The player's last scored rounds, oldest first."""
    newest_first = db.execute(
        f"""{_MOVES} JOIN matches ON match_id = matches.id
            WHERE player_id = ? AND NOT practice AND matches.id IS NOT ?
            ORDER BY matches.id DESC, number DESC LIMIT ?""",
        (player_id, except_match, most),
    )
    return _rounds(newest_first)[::-1]


def setup_from(opponent: str, kind: str, length: int, seed: int | None = None) -> Setup:
    return Setup(opponent, Format(Kind(kind), length), seed)


def _next_match(rival: str | None, wins: int, ties: int, losses: int, *setup: Any) -> NextMatch:
    return NextMatch(setup_from(*setup), Score(wins, ties, losses), rival or "")


def _rounds(rows: Iterable[tuple[int]]) -> list[Round]:
    return [ROUNDS[index] for (index,) in rows]
