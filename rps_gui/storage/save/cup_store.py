"""Cups in the save. Each player has a row of their own, which goes wherever the player goes."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import SystemRandom
from typing import NamedTuple

from rps_gui.game.cup import Cup, FriendRecord, Played
from rps_gui.game.matches.match import PERSON, Mode
from rps_gui.game.matches.side import DELETED_PLAYER, Side
from rps_gui.game.players.player import Player
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.score import Score
from rps_gui.game.words.message import message
from rps_gui.storage.save import matches, players
from rps_gui.storage.save.matches import AGREEING_SIDE, HAS_ROUNDS
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveChanged

_ALL = "SELECT uid FROM cups GROUP BY uid ORDER BY started DESC"
_OF_A_PLAYER = "SELECT uid FROM cups WHERE player_id = ? ORDER BY started DESC"
# The details of a cup's matches begin with its uid.
_IN_THE_CUP = "m.kind = 'cup match' AND m.details GLOB ?"


class CupStore(NamedTuple):
    """Starts, finds and ends cups. Each method is one transaction."""

    save: SaveFile

    def start(self, draw: Sequence[Player], wins_needed: int) -> Cup:
        """Store a new cup. Any unfinished one that these players are in is given up."""
        uid = SystemRandom().getrandbits(63)
        with self.save.writing() as db:
            # A new cup must be the latest, even if the clock has been set back.
            (latest,) = db.execute("SELECT coalesce(max(started), 0) FROM cups").fetchone()
            now = max(self.save.clock(), latest + 1)
            for place, player in enumerate(draw):
                if old := _unfinished(db, players.reread(db, player)):
                    _give_up(db, old)
                db.execute(
                    "INSERT INTO cups VALUES (?, ?, ?, ?, ?, ?, 'playing')",
                    (player.id, uid, place, len(draw), wins_needed, now),
                )
                players.note_visit(db, player.id)
                matches.note_playing(db, player.id, Mode.CUP)
            return _read(db, uid)

    def find(self, uid: int) -> Cup:
        with self.save.reading() as db:
            return _read(db, uid)

    def unfinished(self, *company: Player) -> Cup | None:
        """The unfinished cup of the first of these players who has one."""
        with self.save.reading() as db:
            for player in company:
                if cup := _unfinished(db, player):
                    return cup
        return None

    def latest(self) -> Cup | None:
        with self.save.reading() as db:
            row = db.execute(_ALL).fetchone()
            return _read(db, row[0]) if row else None

    def leave(self, cup: Cup, player: Player) -> None:
        with self.save.writing() as db:
            player_id = players.reread(db, player).id
            statement = "UPDATE cups SET state = 'left' WHERE uid = ? AND player_id = ?"
            db.execute(statement, (cup.uid, player_id))
            matches.abandon(db, player_id, Mode.CUP)

    def give_up(self, cup: Cup) -> None:
        with self.save.writing() as db:
            cup = _read(db, cup.uid)
            if not cup.is_over:  # Another window may have finished it.
                _give_up(db, cup)

    def cups_won(self, player: Player) -> int:
        with self.save.reading() as db:
            return _champions(db, db.execute(_OF_A_PLAYER, (player.id,)).fetchall())[player.id]

    def board(self) -> list[FriendRecord]:
        """Everybody who has played a person. Cups come first, then wins, then the fewest losses."""
        with self.save.reading() as db:
            cups_won = _champions(db, db.execute(_ALL).fetchall())
            results: defaultdict[int, Score] = defaultdict(Score)
            for player_id, *counts in db.execute(
                f"""SELECT player_id, sum(state = 'finished' AND wins > losses),
                        sum(state = 'finished' AND wins = losses),
                        sum(state = 'finished' AND wins < losses)
                    FROM matches AS m WHERE opponent = ? AND {HAS_ROUNDS} GROUP BY player_id""",
                (PERSON,),
            ):
                results[player_id] = Score(*counts)
            people = players.by_ids(db, {*results, *cups_won})
        rows = [FriendRecord(player, cups_won[player.id], results[player.id]) for player in people]
        return sorted(rows, key=lambda row: (-row.cups_won, -row.matches.wins, row.matches.losses))


def _read(db: sqlite3.Connection, uid: int) -> Cup:
    query = "SELECT player_id, place, state, size, wins_needed FROM cups WHERE uid = ?"
    rows = db.execute(query, (uid,)).fetchall()
    if not rows:
        raise SaveChanged(message("This cup is no longer in the save."))
    size, wins_needed = rows[0][3:]
    people = {}
    absent = set(range(size))
    for player_id, place, state, *_setup in rows:
        if player := players.by_id(db, player_id):
            people[place] = Side.of(player)
        if state != "left":
            absent.discard(place)
    sides = [people.get(place, DELETED_PLAYER) for place in range(size)]
    is_given_up = any(row[2] == "given up" for row in rows)
    return Cup(uid, wins_needed, sides, _played(db, uid), frozenset(absent), is_given_up)


def _played(db: sqlite3.Connection, uid: int) -> list[Played]:
    """Either side's row tells the result, so it is still known when one of the two is deleted."""
    played = []
    for length, details, side, is_counted, wins, ties, losses in db.execute(
        f"""SELECT length, details, side,
                state = 'finished' OR (state = 'open' AND {AGREEING_SIDE} IS NOT NULL),
                wins, ties, losses
            FROM matches AS m WHERE {_IN_THE_CUP} AND {HAS_ROUNDS} ORDER BY id""",
        (f"{uid} *",),
    ):
        score = Score(wins, ties, losses) if is_counted else Score()
        played.append(Played(CupMatch.restore(length, details), score.mirrored if side else score))
    return played


def _unfinished(db: sqlite3.Connection, player: Player) -> Cup | None:
    """Return the player's latest cup, if it is still going on and they have not left it."""
    row = db.execute(_OF_A_PLAYER, (player.id,)).fetchone()
    if row and not _winner_of_final(db, row[0]):
        cup = _read(db, row[0])
        if not cup.is_over and any(member.id == player.id for member in cup.company):
            return cup
    return None


def _give_up(db: sqlite3.Connection, cup: Cup) -> None:
    db.execute("UPDATE cups SET state = 'given up' WHERE uid = ? AND state != 'left'", (cup.uid,))
    db.execute(
        f"UPDATE matches AS m SET state = 'abandoned' WHERE state = 'open' AND {_IN_THE_CUP}",
        (f"{cup.uid} *",),
    )


def _champions(db: sqlite3.Connection, uids: list[tuple[int]]) -> Counter[int]:
    """How many of these cups each player has won, by the player's id."""
    won: Counter[int] = Counter()
    for (uid,) in uids:
        if player_id := _winner_of_final(db, uid):
            won[player_id] += 1
        elif (champion := _read(db, uid).champion) and champion.player:
            # The final need not have been played, as a walkover can decide it.
            won[champion.player.id] += 1
    return won


def _winner_of_final(db: sqlite3.Connection, uid: int) -> int | None:
    """The winner's id, if the final was played out. This is far quicker than the whole bracket."""
    winners = db.execute(
        f"""SELECT player_id FROM matches AS m
            WHERE {_IN_THE_CUP} AND state = 'finished' AND wins > losses""",
        (f"{uid} 0 *",),  # The final is stage 0.
    ).fetchall()
    return winners[0][0] if len(winners) == 1 else None
