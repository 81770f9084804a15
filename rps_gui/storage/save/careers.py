"""Gathers a player's record for the stats page."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from rps_gui.game.career import RECENT_ROUNDS, Career, Rivalry, age_in_words
from rps_gui.game.match import PastMatch
from rps_gui.game.player import Player
from rps_gui.game.score import Score
from rps_gui.storage.save import players, resuming


class _PastMatches(Sequence[PastMatch]):
    """There can be thousands, so a row becomes a PastMatch only when somebody looks at it."""

    def __init__(self, rows: list[Any]) -> None:
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> PastMatch:  # type: ignore[override]  # no slices
        match_id, rival, started, abandoned, wins, ties, losses, *chosen = self._rows[index]
        setup, score = resuming.setup_from(*chosen), Score(wins, ties, losses)
        return PastMatch(match_id, setup, rival or "", score, started, bool(abandoned))


def read(db: sqlite3.Connection, player: Player, now: float) -> Career:
    player = players.reread(db, player)
    return Career(
        name=player.name,
        age=age_in_words(int(now - player.created)),
        score=player.score,
        matches=_results(db, player.id),
        against=players.against(db, player.id),
        past_matches=_past_matches(db, player.id),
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


def _past_matches(db: sqlite3.Connection, player_id: int) -> Sequence[PastMatch]:
    """An open match is left out: its review would give the opponent's tell away.

    One against a deleted player cannot go on, so it counts as left unfinished.
    """
    rows = db.execute(
        f"""SELECT m.id, rival.name, started, state IN ('abandoned', 'open'),
                m.wins, m.ties, m.losses, m.opponent, m.kind, m.length
            FROM matches AS m {resuming.WITH_RIVAL}
            WHERE player_id = ? AND m.wins + m.ties + m.losses > 0
                AND (state != 'open' OR (m.mode = 'two players' AND rival.id IS NULL))
            ORDER BY m.id DESC""",
        (player_id,),
    )
    return _PastMatches(rows.fetchall())


def _results(db: sqlite3.Connection, player_id: int) -> Score:
    """How many finished, scored matches were won, tied and lost."""
    counts = db.execute(
        """SELECT total(wins > losses), total(wins = losses), total(wins < losses) FROM matches
           WHERE player_id = ? AND state = 'finished' AND NOT practice""",
        (player_id,),
    ).fetchone()
    return Score(*map(int, counts))
