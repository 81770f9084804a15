"""The SQL for players and their totals."""

import sqlite3
from collections.abc import Iterable
from typing import Any

from rps_gui.game.computer.opponent import DEFAULT_OPPONENT
from rps_gui.game.ladder.rungs import CROWNING_RUNGS
from rps_gui.game.players.face import Face
from rps_gui.game.players.names import NameTaken, name_key, turkish_twins
from rps_gui.game.players.player import Identity, Player
from rps_gui.game.ranking import Entry
from rps_gui.game.score import Score
from rps_gui.game.words.message import message
from rps_gui.storage.save.connection import storable
from rps_gui.system.errors import SaveChanged

# The crown is never stored. It is worked out from the matches that were won.
_CROWNING_WINS = " OR ".join(
    f"(m.opponent = '{rung.opponent}' AND m.wins - m.losses >= {rung.rule.lead_needed})"
    for rung in CROWNING_RUNGS
)
_CHAMPIONS = f"""SELECT player_id FROM matches AS m INDEXED BY ladder_matches
    WHERE m.mode = 'ladder' AND m.state = 'finished' AND ({_CROWNING_WINS})"""
# These two say the same. The first is quicker for a few players, and the second for all of them.
_IS_CHAMPION = f"EXISTS ({_CHAMPIONS} AND m.player_id = players.id)"
_IS_AMONG_CHAMPIONS = f"id IN ({_CHAMPIONS})"

_ENTRIES = f"SELECT name, wins, ties, losses, id, created, face, {_IS_AMONG_CHAMPIONS} FROM players"
_PLAYERS = f"SELECT id, created, name, wins, ties, losses, face, {_IS_CHAMPION} FROM players"


def by_id(db: sqlite3.Connection, player_id: int) -> Player | None:
    return _first(db, "id = ?", player_id)


def by_ids(db: sqlite3.Connection, player_ids: Iterable[int]) -> list[Player]:
    """The oldest player comes first."""
    wanted = ", ".join(map(str, player_ids))
    rows = db.execute(f"{_PLAYERS} WHERE id IN ({wanted}) ORDER BY created, id")
    return [_player(row) for row in rows]


def by_name(db: sqlite3.Connection, name: str) -> Player | None:
    """IŞIK finds Işık too, unless somebody is called just that."""
    if found := _first(db, "name_key = ?", storable(name_key(name))):
        return found
    twins = turkish_twins(name)
    for key in sorted(set(map(name_key, twins)) - {name_key(name)}):
        found = _first(db, "name_key = ?", storable(key))
        if found and turkish_twins(found.name) == twins:
            return found
    return None


def by_identity(db: sqlite3.Connection, identity: Identity) -> Player | None:
    return _first(db, "id = ? AND created = ?", *identity)


def by_origin(db: sqlite3.Connection, original_name: str, created: float) -> Player | None:
    """Unlike an id, these two stay with a player from one save to another."""
    return _first(db, "created = ? AND original_name = ?", created, original_name)


def reread(db: sqlite3.Connection, player: Player) -> Player:
    """The player as they are by now, or SaveChanged."""
    found = by_identity(db, player.identity)
    if found is None:
        raise gone(player.name)
    return found


def gone(name: str) -> SaveChanged:
    return SaveChanged(
        message("{name} is gone. Maybe they were deleted in another window.", name=name)
    )


def last_visitor(db: sqlite3.Connection) -> Player | None:
    return _first(db, "visit > 0 ORDER BY visit DESC LIMIT 1")


def listed(db: sqlite3.Connection) -> list[Entry]:
    """Everybody: the latest players first, the others by alphabet."""
    return db.execute(f"{_ENTRIES} ORDER BY visit DESC, name_key").fetchall()


def latest_names(db: sqlite3.Connection, most: int) -> list[str]:
    """They are picked first and sorted afterwards, because sorting everybody is slow."""
    latest = "SELECT name, name_key, visit FROM players ORDER BY visit DESC LIMIT ?"
    rows = db.execute(f"SELECT name FROM ({latest}) ORDER BY visit DESC, name_key", (most,))
    return [name for (name,) in rows]


def entries(db: sqlite3.Connection, opponent: str | None = None) -> list[Entry]:
    """Everybody's counts, or the counts of those who have met one opponent; oldest first."""
    if opponent is None:
        return db.execute(f"{_ENTRIES} ORDER BY created, id").fetchall()
    query = f"""SELECT name, t.wins, t.ties, t.losses, id, created, face, {_IS_AMONG_CHAMPIONS}
               FROM players JOIN totals AS t ON player_id = id
               WHERE t.opponent = ? AND t.wins + t.ties + t.losses > 0 ORDER BY created, id"""
    return db.execute(query, (opponent,)).fetchall()


def against(db: sqlite3.Connection, player_id: int) -> dict[str, Score]:
    query = "SELECT opponent, wins, ties, losses FROM totals WHERE player_id = ?"
    return {opponent: Score(*counts) for opponent, *counts in db.execute(query, (player_id,))}


def add(db: sqlite3.Connection, name: str, now: float) -> Player:
    """`name` has been through `clean_name`."""
    if by_name(db, name):
        raise NameTaken()
    statement = "INSERT INTO players (name, name_key, original_name, created) VALUES (?, ?, ?, ?)"
    player_id = db.execute(statement, (name, name_key(name), name, now)).lastrowid
    assert player_id is not None
    note_visit(db, player_id)
    return Player(player_id, now, name, Score())


def rename(db: sqlite3.Connection, player_id: int, name: str) -> None:
    holder = by_name(db, name)
    if holder and holder.id != player_id:
        raise NameTaken()
    statement = "UPDATE players SET name = ?, name_key = ? WHERE id = ?"
    db.execute(statement, (name, name_key(name), player_id))


def set_face(db: sqlite3.Connection, player_id: int, face: Face) -> None:
    db.execute("UPDATE players SET face = ? WHERE id = ?", (face.code, player_id))


def delete(db: sqlite3.Connection, player_id: int) -> None:
    """The tables' ON DELETE CASCADE takes the totals, matches and rounds along."""
    db.execute("DELETE FROM players WHERE id = ?", (player_id,))


def clear_record(db: sqlite3.Connection, player_id: int) -> None:
    """The ladder goes with the matches. A rival keeps their own side of a shared one."""
    db.execute("DELETE FROM matches WHERE player_id = ?", (player_id,))
    db.execute("DELETE FROM cups WHERE player_id = ?", (player_id,))
    db.execute("DELETE FROM totals WHERE player_id = ?", (player_id,))
    db.execute("UPDATE players SET wins = 0, ties = 0, losses = 0 WHERE id = ?", (player_id,))


def note_visit(db: sqlite3.Connection, player_id: int) -> None:
    """Make this the last player. Visits are counted, not timed, as a clock can be set back."""
    statement = "UPDATE players SET visit = (SELECT max(visit) + 1 FROM players) WHERE id = ?"
    db.execute(statement, (player_id,))


def add_to_totals(
    db: sqlite3.Connection, player_id: int, opponent: str, gain: Score, *, scored: bool
) -> None:
    """Adds rather than overwrites, so that two running copies lose nothing."""
    adding = "SET wins = wins + ?, ties = ties + ?, losses = losses + ?"
    row = (player_id, opponent)
    db.execute("INSERT OR IGNORE INTO totals (player_id, opponent) VALUES (?, ?)", row)
    db.execute(f"UPDATE totals {adding} WHERE player_id = ? AND opponent = ?", (*gain, *row))
    if scored:
        db.execute(f"UPDATE players {adding} WHERE id = ?", (*gain, player_id))


def set_totals(db: sqlite3.Connection, player_id: int, score: Score) -> None:
    """What no recorded round against another opponent explains counts as played against Random."""
    recorded = db.execute(
        """SELECT total(wins), total(ties), total(losses) FROM matches
           WHERE player_id = ? AND NOT practice AND opponent != ?""",
        (player_id, DEFAULT_OPPONENT),
    ).fetchone()
    rest = [max(0, count - int(other)) for count, other in zip(score, recorded, strict=True)]
    statement = "UPDATE players SET wins = ?, ties = ?, losses = ? WHERE id = ?"
    db.execute(statement, (*score, player_id))
    statement = "REPLACE INTO totals (player_id, opponent, wins, ties, losses) VALUES (?,?,?,?,?)"
    db.execute(statement, (player_id, DEFAULT_OPPONENT, *rest))


def _first(db: sqlite3.Connection, condition: str, *values: object) -> Player | None:
    row = db.execute(f"{_PLAYERS} WHERE {condition}", values).fetchone()
    return _player(row) if row else None


def _player(row: tuple[Any, ...]) -> Player:
    player_id, created, name, wins, ties, losses, face, is_champion = row
    return Player(player_id, created, name, Score(wins, ties, losses), face, bool(is_champion))
