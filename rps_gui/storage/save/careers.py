"""Gathers a player's record for the stats page."""

import sqlite3

from rps_gui.game.career import RECENT_MATCHES, RECENT_ROUNDS, Career
from rps_gui.game.player import Player
from rps_gui.game.user import User
from rps_gui.storage.save import matches, players


def read(db: sqlite3.Connection, player: Player, now: float) -> Career:
    player = players.reread(db, player)
    return Career(
        name=player.name,
        age=User(player.name, created=player.created, clock=lambda: now).get_age(),
        score=player.score,
        matches=matches.results(db, player.id),
        against=players.against(db, player.id),
        recent_matches=matches.recent(db, player.id, RECENT_MATCHES),
        recent_rounds=matches.recent_rounds(db, player.id, RECENT_ROUNDS),
    )
