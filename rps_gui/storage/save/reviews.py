"""The SQL that reads one stored match for its review, and notes the offer of Mind Reader."""

import sqlite3

from rps_gui.game.career import REVIEWED_ROUNDS, StoredMatch
from rps_gui.game.forecast import Excuse, Forecast
from rps_gui.game.message import message
from rps_gui.game.moves import ROUNDS
from rps_gui.game.score import Score
from rps_gui.storage.save import players, resuming
from rps_gui.system.errors import SaveChanged

_EXCUSES = {excuse.value: excuse for excuse in Excuse}


def stored_match(db: sqlite3.Connection, match_id: int) -> StoredMatch:
    row = db.execute(
        f"""SELECT player_id, rival.name, started, state, practice, m.wins, m.ties, m.losses,
                m.opponent, m.kind, m.length, m.seed
            FROM matches AS m {resuming.WITH_RIVAL} WHERE m.id = ?""",
        (match_id,),
    ).fetchone()
    player = row and players.by_id(db, row[0])
    if not player:
        raise SaveChanged(message("This match is no longer in the save."))
    _player_id, rival, started, state, practice, wins, ties, losses, *setup = row
    rounds = db.execute(
        """SELECT player_move * 3 + computer_move, rock, paper, scissors, excuse
           FROM rounds LEFT JOIN forecasts USING (match_id, number)
           WHERE match_id = ? ORDER BY number DESC LIMIT ?""",
        (match_id, REVIEWED_ROUNDS),
    ).fetchall()[::-1]
    return StoredMatch(
        player=player,
        rival=rival or "",
        setup=resuming.setup_from(*setup),
        score=Score(wins, ties, losses),
        started=started,
        abandoned=state == "abandoned",
        scored=not practice,
        rounds=[ROUNDS[moves] for moves, *_forecast in rounds],
        forecasts=[_forecast_from(*forecast) for _moves, *forecast in rounds],
    )


def was_nudged(db: sqlite3.Connection, player_id: int) -> bool:
    return bool(
        db.execute("SELECT 1 FROM players WHERE id = ? AND nudged", (player_id,)).fetchone()
    )


def note_nudge(db: sqlite3.Connection, player_id: int) -> None:
    db.execute("UPDATE players SET nudged = 1 WHERE id = ?", (player_id,))


def _forecast_from(
    rock: float | None, paper: float, scissors: float, excuse: str | None
) -> Forecast | None:
    if rock is None:
        return None
    # A later version of the game may know more excuses.
    known = _EXCUSES.get(excuse, Excuse.UNSURE) if excuse else None
    return Forecast((rock, paper, scissors), known)
