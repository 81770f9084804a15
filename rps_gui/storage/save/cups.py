"""The table of cups. Each player of a cup has a row, which goes wherever the player goes.

Each method of `CupStore` is one transaction. The functions below it work inside a transaction that
their caller has opened.
"""

import sqlite3
from collections.abc import Sequence

from rps_gui.game.cup import VACANT, Cup, Played
from rps_gui.game.match import Match
from rps_gui.game.players.player import DELETED_PLAYER, Player, Side
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.score import Score
from rps_gui.game.words.message import message
from rps_gui.storage.save import matches, players
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveChanged

_IN_THE_CUP = "m.kind = 'cup match' AND m.details GLOB ?"  # The details begin with the cup's uid.


class CupStore:
    """Starts, finds and ends the cups of one save."""

    def __init__(self, save: SaveFile) -> None:
        self._save = save

    def start(self, draw: Sequence[Player], wins_needed: int) -> Cup:
        """Store a new cup. Any unfinished one that these players are in is given up."""
        with self._save.writing() as db:
            # A new cup must be the latest, even if the clock has been set back.
            uid, latest = db.execute("SELECT random(), max(started) FROM cups").fetchone()
            now = max(self._save.clock(), (latest or 0) + 1)
            for position, player in enumerate(draw):
                if old := unfinished(db, players.reread(db, player)):
                    _give_up(db, old)
                db.execute(
                    "INSERT INTO cups VALUES (?, ?, ?, ?, ?, ?, 'playing', NULL)",
                    (player.id, uid, position, len(draw), wins_needed, now),
                )
                players.note_match(db, player, None)
            return _read(db, uid)

    def find(self, uid: int) -> Cup:
        with self._save.reading() as db:
            return _read(db, uid)

    def latest(self) -> Cup | None:
        with self._save.reading() as db:
            row = db.execute("SELECT uid FROM cups ORDER BY started DESC LIMIT 1").fetchone()
            return _read(db, row[0]) if row else None

    def unfinished(self, *people: Player) -> Cup | None:
        """The unfinished cup of the first of these players who has one."""
        with self._save.reading() as db:
            return next(filter(None, (unfinished(db, player) for player in people)), None)

    def begun_match(self, cup: Cup) -> Match | None:
        """The stored match of the cup's next pairing, if it has begun and can go on."""
        wanted = cup.next_match
        if wanted is None:
            return None
        with self._save.reading() as db:
            condition = f"m.kind = 'cup match' AND m.details = ? AND {matches.HAS_BEGUN}"
            found = matches.select(db, {}, condition, wanted.setup.rule.details)
        return next((match for match in found if match.is_open), None)

    def leave(self, cup: Cup, player: Player) -> None:
        with self._save.writing() as db:
            if not _read(db, cup.uid).is_over:  # Another window may have finished it.
                statement = "UPDATE cups SET state = 'left' WHERE uid = ? AND player_id = ?"
                db.execute(statement, (cup.uid, players.reread(db, player).id))
                matches.abandon(db, f"{_IN_THE_CUP} AND m.player_id = ?", f"{cup.uid} *", player.id)
                store_champion(db, cup.uid)

    def give_up(self, cup: Cup) -> None:
        with self._save.writing() as db:
            if not _read(db, cup.uid).is_over:
                _give_up(db, cup)

    def cups_won(self) -> dict[Player, int]:
        """Everybody who has been in a cup, with how many they have won."""
        with self._save.reading() as db:
            query = "SELECT player_id, sum(champion IS position) FROM cups GROUP BY player_id"
            won = dict(db.execute(query))
            return {player: won[player.id] for player in players.by_ids(db, won).values()}


def unfinished(db: sqlite3.Connection, player: Player) -> Cup | None:
    """The player's latest cup, if it is still going on and they have not left it."""
    row = db.execute(
        """SELECT uid FROM cups WHERE player_id = :id AND state = 'playing' AND champion IS NULL
           AND started = (SELECT max(started) FROM cups WHERE player_id = :id)""",
        {"id": player.id},
    ).fetchone()
    cup = _read(db, row[0]) if row else None
    return cup if cup and not cup.is_over else None


def store_champion(db: sqlite3.Connection, uid: int) -> None:
    """Call this after anything that may have decided a cup. From then on its champion stays."""
    winner = _read(db, uid).pairings[-1].winner
    if winner not in (None, VACANT):
        db.execute("UPDATE cups SET champion = ? WHERE uid = ? AND champion IS NULL", (winner, uid))
        matches.abandon(db, _IN_THE_CUP, f"{uid} *")


def _read(db: sqlite3.Connection, uid: int) -> Cup:
    rows = db.execute(
        "SELECT player_id, position, state, size, wins_needed, champion FROM cups WHERE uid = ?",
        (uid,),
    ).fetchall()
    if not rows:
        raise SaveChanged(message("This cup is no longer in the save."))
    size, wins_needed, winner = rows[0][3:]
    people = players.by_ids(db, [row[0] for row in rows])
    sides = {}
    absent = set(range(size))
    for player_id, position, state, *_rest in rows:
        if player_id in people:
            sides[position] = Side.of(people[player_id])
            if state != "left":
                absent.discard(position)
    return Cup(
        uid=uid,
        wins_needed=wins_needed,
        sides=tuple(sides.get(position, DELETED_PLAYER) for position in range(size)),
        played=_played(db, uid),
        absent=frozenset(absent),
        is_given_up=any(row[2] == "given up" for row in rows),
        winner=winner,
    )


def _played(db: sqlite3.Connection, uid: int) -> tuple[Played, ...]:
    """Either side's row tells the result, so it is still known when one of the two is gone."""
    members = "mode = 'friends' AND m.player_id IN (SELECT player_id FROM cups WHERE uid = ?)"
    played = []
    for side in (0, 1):
        condition = f"{_IN_THE_CUP} AND {members} AND side = ? AND {matches.HAS_BEGUN}"
        for match in matches.select(db, {}, condition, f"{uid} *", uid, side):
            counts = match.is_open or match.tally.verdict is not None
            score = match.score if counts else Score()
            if isinstance(rule := match.setup.rule, CupMatch):
                played.append((match.id, Played(rule.positions, score.mirrored if side else score)))
    return tuple(each for _match_id, each in sorted(played))


def _give_up(db: sqlite3.Connection, cup: Cup) -> None:
    db.execute("UPDATE cups SET state = 'given up' WHERE uid = ? AND state != 'left'", (cup.uid,))
    matches.abandon(db, _IN_THE_CUP, f"{cup.uid} *")
