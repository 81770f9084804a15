"""The table of rounds, and that of Mind Reader's forecasts for them."""

import sqlite3

from rps_gui.game.computer.forecast import Forecast, RandomReason
from rps_gui.game.moves import Move, Round


def add(
    db: sqlite3.Connection,
    match_id: int,
    number: int,
    played: Round,
    forecast: Forecast | None,
    now: float,
) -> None:
    db.execute("INSERT INTO rounds VALUES (?, ?, ?, ?, ?)", (match_id, number, int(now), *played))
    if forecast:
        db.execute(
            "INSERT INTO forecasts VALUES (?, ?, ?, ?, ?, ?)",
            (match_id, number, *forecast.chances, forecast.random_reason),
        )


def of_match(db: sqlite3.Connection, match_id: int, most: int = -1) -> tuple[Round, ...]:
    """The last `most` rounds of a match, or else all of them. The oldest comes first."""
    newest_first = db.execute(
        """SELECT player_move, computer_move FROM rounds
           WHERE match_id = ? ORDER BY number DESC LIMIT ?""",
        (match_id, most),
    ).fetchall()
    return tuple(Round(Move(own), Move(other)) for own, other in reversed(newest_first))


def of_player(db: sqlite3.Connection, player_id: int, most: int, but_match: int) -> list[Round]:
    """The player's last rounds that count for the high scores. The oldest comes first."""
    newest_first = db.execute(
        """SELECT player_move, computer_move FROM rounds JOIN matches ON match_id = matches.id
            WHERE player_id = ? AND NOT practice AND matches.id != ?
            ORDER BY matches.id DESC, number DESC LIMIT ?""",
        (player_id, but_match, most),
    ).fetchall()
    return [Round(Move(own), Move(other)) for own, other in reversed(newest_first)]


def forecasts(db: sqlite3.Connection, match_id: int, first_number: int) -> dict[int, Forecast]:
    """A match's forecasts from one round on, by the numbers of their rounds."""
    rows = db.execute(
        """SELECT number, rock, paper, scissors, excuse FROM forecasts
           WHERE match_id = ? AND number >= ?""",
        (match_id, first_number),
    )
    reasons = {reason.value: reason for reason in RandomReason}
    return {
        number: Forecast((rock, paper, scissors), reasons.get(excuse))
        for number, rock, paper, scissors, excuse in rows
    }
