"""Progress on the ladder. It is never stored, but worked out from the matches that were won."""

import sqlite3
from collections import defaultdict

from rps_gui.game import ladder
from rps_gui.game.match import LEAD_NEEDED, Kind
from rps_gui.game.player import Player
from rps_gui.game.score import Score

_BEST = f"""
    SELECT player_id, opponent, min(wins + ties + losses) FROM matches
    WHERE mode = 'ladder' AND state = 'finished' AND wins - losses >=
        CASE kind WHEN 'final' THEN {LEAD_NEEDED[Kind.FINAL]} ELSE {LEAD_NEEDED[Kind.CHALLENGE]} END
"""


def progress(db: sqlite3.Connection, player_id: int) -> ladder.LadderProgress:
    rows = db.execute(f"{_BEST} AND player_id = ? GROUP BY opponent", (player_id,))
    return ladder.LadderProgress({rung: rounds for _player, rung, rounds in rows})


def board(db: sqlite3.Connection) -> list[ladder.Climber]:
    best: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for player_id, rung, rounds in db.execute(f"{_BEST} GROUP BY player_id, opponent"):
        best[player_id][rung] = rounds
    rows = db.execute(
        f"""SELECT id, created, name, wins, ties, losses FROM players
            WHERE id IN (SELECT player_id FROM ({_BEST} GROUP BY player_id)) ORDER BY created, id"""
    )
    return ladder.board(
        (Player(row[0], row[1], row[2], Score(*row[3:])), ladder.LadderProgress(best[row[0]]))
        for row in rows
    )
