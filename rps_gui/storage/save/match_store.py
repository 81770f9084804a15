"""Starting matches in the save, and finding where a player left off."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from rps_gui.game.computer.opponent import Catalogue
from rps_gui.game.matches.match import PERSON, RULES, Match, Mode, NextMatch, Setup
from rps_gui.game.matches.side import DELETED_PLAYER, Side
from rps_gui.game.moves import ROUNDS, Round
from rps_gui.game.players.player import Player
from rps_gui.game.score import Score
from rps_gui.storage.save import matches, players
from rps_gui.storage.save.matches import AGREEING_SIDE, HAS_BEGUN, SETUP_COLUMNS, WITH_RIVAL
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveError

_MOVES = "SELECT player_move * 3 + computer_move FROM rounds"
_NEXT_MATCH = f"m.player_id, rival.id, m.side, m.wins, m.ties, m.losses, {SETUP_COLUMNS}"
_UNFINISHED = f"""
    SELECT m.id, {_NEXT_MATCH} FROM matches AS m INDEXED BY one_open_match {WITH_RIVAL}
    WHERE m.state = 'open' AND {HAS_BEGUN}
    AND (m.opponent != '{PERSON}' OR (rival.id IS NOT NULL AND {AGREEING_SIDE} IS NOT NULL))"""


class MatchStore(NamedTuple):
    """The matches that are still to be played. Each method is one transaction.

    The catalogue gives the computer's side its name and face.
    """

    save: SaveFile
    catalogue: Catalogue

    def start(self, player: Player, match: Match) -> None:
        """Store a new match against the computer, and give `match` its id."""
        with self.save.writing() as db:
            players.note_visit(db, players.reread(db, player).id)
            matches.start(db, player.id, match, self.save.clock())
            if match.setup.is_classic:
                opponent, rule, seed, _mode = match.setup
                db.execute(
                    "UPDATE players SET opponent = ?, kind = ?, length = ?, seed = ? WHERE id = ?",
                    (opponent, rule.kind, rule.length, seed, player.id),
                )

    def start_shared(self, left: Player, right: Player, match: Match) -> list[Player]:
        """Store a new match between two people. Returns the two as they are by now."""
        with self.save.writing() as db:
            people = [players.reread(db, left), players.reread(db, right)]
            matches.start_shared(db, left.id, right.id, match, self.save.clock())
        return people

    def check(self, people: list[Player], match: Match) -> list[Player]:
        """The people as they are by now. It raises SaveChanged if the save has moved on."""
        with self.save.reading() as db:
            people = [players.reread(db, player) for player in people]
            matches.check_sides(db, people[0].id, match)
        return people

    def unfinished(self, player: Player) -> dict[str, NextMatch]:
        """The matches that the player can go on with, by their slots; the newest first."""
        with self.save.reading() as db:
            found = unfinished(db, self.catalogue, players.reread(db, player).id)
        return {match.setup.slot: match for match in reversed(found.values())}

    def everybodys_unfinished(self) -> dict[int, NextMatch]:
        """The newest that each player can go on with, by the player's id."""
        with self.save.reading() as db:
            rows = db.execute(f"{_UNFINISHED} ORDER BY m.id").fetchall()
            found = {row[1]: _next_match(db, self.catalogue, *row[1:]) for row in rows}
        return {key: match for key, match in found.items() if can_play(self.catalogue, match.setup)}

    def reopen(self, player: Player, offer: NextMatch) -> Match | None:
        """One of the player's unfinished matches with its rounds, or None if it has just ended."""
        assert offer.left.player
        with self.save.reading() as db:
            row = db.execute(
                f"""SELECT id, uid, practice, {SETUP_COLUMNS} FROM matches AS m
                    WHERE player_id = ? AND mode = ? AND state = 'open'""",
                (offer.left.player.id, offer.setup.slot),
            ).fetchone()
            if row is None:
                return None
            match_id, uid, practice, *setup = row
            rounds = db.execute(f"{_MOVES} WHERE match_id = ? ORDER BY number", (match_id,))
            match = Match(matches.setup_from(*setup), not practice, _rounds(rounds))
        match.saved_id = match_id
        match.uid = uid
        self.note_mode(player, offer.setup.mode)
        return match

    def note_mode(self, player: Player, mode: Mode) -> None:
        """Remember the mode for Continue."""
        # A save that cannot be written says so at the first round.
        with suppress(SaveError), self.save.writing() as db:
            matches.note_playing(db, player.id, mode)

    def last_setup(self, player: Player) -> Setup:
        """What the player last chose for a classic match."""
        with self.save.reading() as db:
            query = "SELECT opponent, kind, length, seed FROM players WHERE id = ?"
            row = db.execute(query, (players.reread(db, player).id,)).fetchone()
        opponent, kind, length, seed = row
        setup = matches.setup_from(opponent, kind, length, seed, Mode.COMPUTER, "")
        if can_play(self.catalogue, setup):
            return setup
        return Setup(rule=setup.rule) if kind in RULES else Setup()

    def last_mode(self, player: Player) -> Mode:
        with self.save.reading() as db:
            query = "SELECT mode FROM players WHERE id = ?"
            (mode,) = db.execute(query, (players.reread(db, player).id,)).fetchone()
        return Mode(mode) if mode in list(Mode) else Mode.COMPUTER

    def last_pair(self, player: Player | None = None) -> NextMatch | None:
        """A match like the last one between two people who are still here.

        If a player is given, they are one of the two.
        """
        whose = "" if player is None else f"AND m.player_id = {player.id}"
        with self.save.reading() as db:
            row = db.execute(
                f"""SELECT {_NEXT_MATCH} FROM matches AS m {WITH_RIVAL}
                    WHERE m.mode = ? AND rival.id IS NOT NULL {whose} ORDER BY m.id DESC LIMIT 1""",
                (Mode.TWO_PLAYERS,),
            ).fetchone()
            pair = _next_match(db, self.catalogue, *row) if row else None
        if pair and can_play(self.catalogue, pair.setup):
            return pair._replace(score=None)
        return None

    def recent_rounds(self, player: Player, most: int, except_match: int | None) -> list[Round]:
        with self.save.reading() as db:
            return recent_rounds(db, player.id, most, except_match)


def can_play(catalogue: Catalogue, setup: Setup) -> bool:
    """A later version, with more opponents and rules, may have used this save."""
    return setup.rule.kind in RULES and (setup.opponent == PERSON or setup.opponent in catalogue)


def other_side(
    db: sqlite3.Connection, catalogue: Catalogue, setup: Setup, rival_id: int | None
) -> Side:
    """Whom the owner of a stored match played against."""
    if setup.opponent == PERSON:
        return person_side(db, rival_id)
    return computer_side(catalogue, setup)


def person_side(db: sqlite3.Connection, player_id: int | None) -> Side:
    player = players.by_id(db, player_id) if player_id else None
    return Side.of(player) if player else DELETED_PLAYER


def computer_side(catalogue: Catalogue, setup: Setup) -> Side:
    if setup.opponent in catalogue:
        return catalogue[setup.opponent].side(setup.seed)
    return Side(setup.opponent, setup.opponent)


def unfinished(
    db: sqlite3.Connection, catalogue: Catalogue, player_id: int
) -> dict[int, NextMatch]:
    """The matches that the player can go on with, by their ids; the oldest first."""
    rows = db.execute(f"{_UNFINISHED} AND m.player_id = ? ORDER BY m.id", (player_id,)).fetchall()
    found = {row[0]: _next_match(db, catalogue, *row[1:]) for row in rows}
    return {key: match for key, match in found.items() if can_play(catalogue, match.setup)}


def recent_rounds(
    db: sqlite3.Connection, player_id: int, most: int, except_match: int | None = None
) -> list[Round]:
    """The player's last scored rounds, the oldest first."""
    newest_first = db.execute(
        f"""{_MOVES} JOIN matches ON match_id = matches.id
            WHERE player_id = ? AND NOT practice AND matches.id IS NOT ?
            ORDER BY matches.id DESC, number DESC LIMIT ?""",
        (player_id, except_match, most),
    )
    return _rounds(newest_first)[::-1]


def _next_match(db: sqlite3.Connection, catalogue: Catalogue, *row: Any) -> NextMatch:
    player_id, rival_id, side, wins, ties, losses, *setup_values = row
    setup = matches.setup_from(*setup_values)
    score = Score(wins, ties, losses)
    own = person_side(db, player_id)
    other = other_side(db, catalogue, setup, rival_id)
    if side == 1 and other.is_person:
        return NextMatch(setup, other, own, score, sits_right=True)
    return NextMatch(setup, own, other, score)


def _rounds(rows: Iterable[tuple[int]]) -> list[Round]:
    return [ROUNDS[index] for (index,) in rows]
