"""Gathers a player's record for the stats page."""

import sqlite3

from rps_gui.game.career import RECENT_MATCHES, RECENT_ROUNDS, Career, Rivalry
from rps_gui.game.match import Format, Kind, PastMatch
from rps_gui.game.player import Player
from rps_gui.game.score import Score
from rps_gui.game.user import User
from rps_gui.storage.save import players, resuming


def read(db: sqlite3.Connection, player: Player, now: float) -> Career:
    player = players.reread(db, player)
    return Career(
        name=player.name,
        age=User(player.name, created=player.created, clock=lambda: now).get_age(),
        score=player.score,
        matches=_results(db, player.id),
        against=players.against(db, player.id),
        recent_matches=_recent(db, player.id, RECENT_MATCHES),
        recent_rounds=resuming.recent_rounds(db, player.id, RECENT_ROUNDS),
    )


def rivals(db: sqlite3.Connection, player_id: int) -> list[Rivalry]:
    """The people whom the player has met, the latest first."""
    rows = db.execute(
        f"""SELECT rival.name, sum(m.wins), sum(m.ties), sum(m.losses),
                sum(state = 'finished' AND m.wins > m.losses),
                sum(state = 'finished' AND m.wins = m.losses),
                sum(state = 'finished' AND m.wins < m.losses)
            FROM matches AS m {resuming.WITH_RIVAL}
            WHERE player_id = ? AND m.mode = 'two players' AND m.wins + m.ties + m.losses > 0
            GROUP BY rival_created, rival_name ORDER BY max(m.id) DESC""",
        (player_id,),
    )
    return [Rivalry(name or "", Score(*counts[3:]), Score(*counts[:3])) for name, *counts in rows]


def _recent(db: sqlite3.Connection, player_id: int, most: int) -> list[PastMatch]:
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


def _results(db: sqlite3.Connection, player_id: int) -> Score:
    """How many finished, scored matches were won, drawn and lost."""
    counts = db.execute(
        """SELECT total(wins > losses), total(wins = losses), total(wins < losses) FROM matches
           WHERE player_id = ? AND state = 'finished' AND NOT practice""",
        (player_id,),
    ).fetchone()
    return Score(*map(int, counts))
