"""Matches against strangers: their answers go in, and the players' records come out."""

import sqlite3
from collections import defaultdict
from datetime import date
from typing import NamedTuple

from rps_gui.game.matches.match import Match
from rps_gui.game.players.player import Player
from rps_gui.game.score import Score
from rps_gui.game.strangers.naming import Naming
from rps_gui.game.strangers.numbers import number_of_day
from rps_gui.game.strangers.record import Meeting, Standing, StrangerRecord, board
from rps_gui.storage.save import matches, players
from rps_gui.storage.save.matches import HAS_BEGUN, SETUP_COLUMNS
from rps_gui.storage.save.save_file import SaveFile


class StrangerStore(NamedTuple):
    """Each method is one transaction. The rounds are stored as those of any other match."""

    save: SaveFile

    def today(self) -> int:
        """The number of today's stranger, by the local date."""
        return number_of_day(date.fromtimestamp(self.save.clock()))

    def change_rule(self, player: Player, match: Match, rule: Naming) -> None:
        """Store the rule with its new answer, and only then give it to `match`."""
        with self.save.writing() as db:
            matches.check_sides(db, players.reread(db, player).id, match)
            db.execute(
                "UPDATE matches SET details = ?, state = ? WHERE id = ?",
                (rule.details, matches.state_of(rule, match.score), match.saved_id),
            )
        match.setup = match.setup._replace(rule=rule)

    def record(self, player: Player) -> StrangerRecord:
        with self.save.reading() as db:
            meetings = _meetings(db, f"AND m.player_id = {player.id}")
        return StrangerRecord(meetings[player.id])

    def board(self) -> list[tuple[Player, Standing]]:
        """Everybody who has met a stranger."""
        with self.save.reading() as db:
            meetings = _meetings(db)
            people = players.by_ids(db, meetings)
        records = [(player, StrangerRecord(meetings[player.id])) for player in people]
        return board(records, self.today())


def _meetings(db: sqlite3.Connection, whose: str = "") -> defaultdict[int, list[Meeting]]:
    """The meetings, by the player's id. Ids give their order, so a wrong clock cannot upset it."""
    meetings: defaultdict[int, list[Meeting]] = defaultdict(list)
    rows = db.execute(
        f"""SELECT m.player_id, m.id, m.state, m.wins, m.ties, m.losses, {SETUP_COLUMNS}
            FROM matches AS m INDEXED BY stranger_matches
            WHERE m.kind = '{Naming.kind}' AND {HAS_BEGUN} {whose}
            ORDER BY m.player_id, m.id"""
    )
    for player_id, match_id, state, wins, ties, losses, *setup_values in rows:
        setup = matches.setup_from(*setup_values)
        if isinstance(setup.rule, Naming):  # It is not, in a mode that only a later version knows.
            score = Score(wins, ties, losses)
            meetings[player_id].append(Meeting(match_id, setup, score, is_open=state == "open"))
    return meetings
