"""The SQL that stores matches and their rounds. A sitting of free play is a match too.

A match between two people is stored once for each, as they see it, with the same `uid`. So each
one's history is whole by itself, whoever is deleted, brought back or imported.
"""

import sqlite3
from functools import lru_cache

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.matches.match import PERSON, RULES, Match, Mode, Setup
from rps_gui.game.moves import Round
from rps_gui.game.players.player import Player
from rps_gui.game.rules.classic import Rule
from rps_gui.game.score import Score
from rps_gui.game.strangers.naming import Naming
from rps_gui.game.words import texts
from rps_gui.storage.save import players
from rps_gui.system.errors import SaveChanged

_MODES = {mode.value: mode for mode in Mode}

# In all of these pieces of SQL, `m` is a row of `matches`.
SETUP_COLUMNS = "m.opponent, m.kind, m.length, m.seed, m.mode, m.details"
HAS_ROUNDS = "m.wins + m.ties + m.losses > 0"
# A stranger can be given an answer before any round is played.
HAS_BEGUN = f"({HAS_ROUNDS} OR (m.kind = '{Naming.kind}' AND m.details != ''))"
# This joins a match to the other person in it, unless they have been deleted.
WITH_RIVAL = """LEFT JOIN players AS rival
    ON rival.created = m.rival_created AND rival.original_name = m.rival_name"""
# This is the id of the other person's side, as long as it is open and has the very same rounds.
AGREEING_SIDE = """(SELECT other.id FROM matches AS other
    WHERE other.uid = m.uid AND other.side != m.side AND other.state = 'open'
    AND (other.losses, other.ties, other.wins) = (m.wins, m.ties, m.losses)
    AND NOT EXISTS (SELECT 1 FROM rounds AS mine JOIN rounds AS theirs USING (number)
        WHERE mine.match_id = m.id AND theirs.match_id = other.id
        AND (mine.player_move, mine.computer_move)
            != (theirs.computer_move, theirs.player_move)))"""


def setup_from(
    opponent: str, kind: str, length: int, seed: int | None, slot: str, details: str
) -> Setup:
    """Read SETUP_COLUMNS. What only a later version knows can be reviewed, but not played."""
    mode = slot.partition(" #")[0]  # The column `mode` holds `Setup.slot`.
    if kind in RULES and mode in _MODES:
        return Setup(opponent, _rule_from(kind, length, details), seed, _MODES[mode])
    return Setup(opponent, Rule(length), seed)


@lru_cache(maxsize=1024)
def _rule_from(kind: str, length: int, details: str) -> Rule:
    """A board reads thousands of matches, and most of them have the same few rules."""
    return RULES[kind].restore(length, details)


def start(db: sqlite3.Connection, player_id: int, match: Match, now: float) -> None:
    """Store a new match in place of the player's unfinished one of that mode."""
    _make_room(db, player_id, match.setup)
    match.saved_id, match.uid = _insert(db, player_id, match, now)


def start_shared(
    db: sqlite3.Connection, left_id: int, right_id: int, match: Match, now: float
) -> None:
    """Store a new match between two people. `match` stands for the left one's row."""
    start(db, left_id, match, now)
    _make_room(db, right_id, match.setup)
    right_row, _uid = _insert(db, right_id, match, now)
    statement = """UPDATE matches SET uid = ?, side = ?, (rival_name, rival_created) =
        (SELECT original_name, created FROM players WHERE id = ?) WHERE id = ?"""
    db.execute(statement, (match.uid, 0, right_id, match.saved_id))
    db.execute(statement, (match.uid, 1, left_id, right_row))


def has_played(db: sqlite3.Connection, player: Player) -> bool:
    query = f"SELECT 1 FROM matches AS m WHERE player_id = ? AND {HAS_BEGUN}"
    return player.score.rounds > 0 or db.execute(query, (player.id,)).fetchone() is not None


def note_playing(db: sqlite3.Connection, player_id: int, mode: Mode) -> None:
    db.execute("UPDATE players SET mode = ? WHERE id = ?", (mode, player_id))


def free_sitting(db: sqlite3.Connection, player_id: int, now: float) -> Match:
    """Where a round outside any match goes: free play against Random, continued if it is last."""
    match = Match(Setup())
    last = db.execute(
        """SELECT id, uid FROM matches WHERE opponent = ? AND state = 'free'
           AND id = (SELECT max(id) FROM matches WHERE player_id = ?)""",
        (match.setup.opponent, player_id),
    ).fetchone()
    match.saved_id, match.uid = last or _insert(db, player_id, match, now)
    return match


def check_sides(db: sqlite3.Connection, player_id: int, match: Match) -> list[tuple[int, Score]]:
    """The id and score of each stored side. It raises SaveChanged if they differ from `match`."""
    rows = db.execute(
        """SELECT id, state, details, wins, ties, losses FROM matches
           WHERE uid = ? AND (side = 1 OR (id = ? AND player_id = ?)) ORDER BY side""",
        (match.uid, match.saved_id, player_id),
    ).fetchall()
    rule = match.setup.rule
    expected = [match.score]
    if match.setup.opponent == PERSON:
        expected.append(match.score.mirrored)
    if len(rows) != len(expected):
        raise SaveChanged(texts.MATCH_CHANGED)
    # Two windows may add to the same sitting of free play against the computer.
    may_have_grown = rule.is_endless and len(rows) == 1
    sides = []
    for (match_id, state, details, *counts), score in zip(rows, expected, strict=True):
        stored = Score(*counts)
        is_same = (state, details, stored) == (state_of(rule, score), rule.details, score)
        if not (is_same or may_have_grown):
            raise SaveChanged(texts.MATCH_CHANGED)
        sides.append((match_id, stored))
    return sides


def add_round(
    db: sqlite3.Connection,
    player_id: int,
    match: Match,
    played: Round,
    forecast: Forecast | None,
    now: float,
) -> None:
    sides = check_sides(db, player_id, match)
    for (match_id, before), seen in zip(sides, (played, played.mirrored), strict=False):
        score = before.after(seen.outcome)
        db.execute(
            """INSERT INTO rounds (match_id, number, played, player_move, computer_move)
               VALUES (?, ?, ?, ?, ?)""",
            (match_id, score.rounds, int(now), *seen),
        )
        if forecast:
            db.execute(
                "INSERT INTO forecasts VALUES (?, ?, ?, ?, ?, ?)",
                (match_id, score.rounds, *forecast.chances, forecast.random_reason),
            )
        db.execute(
            "UPDATE matches SET state = ?, wins = ?, ties = ?, losses = ? WHERE id = ?",
            (state_of(match.setup.rule, score), *score, match_id),
        )
    if match.setup.is_classic:
        gain = Score().after(played.outcome)
        players.add_to_totals(db, player_id, match.setup.opponent, gain, scored=match.scored)


def state_of(rule: Rule, score: Score) -> str:
    if rule.is_endless:
        return "free"
    return "finished" if rule.is_over(score) else "open"


def abandon(db: sqlite3.Connection, player_id: int, slot: str) -> None:
    """Abandon the player's unfinished match in this slot, also for a person who is still in it."""
    sides = db.execute(
        f"""SELECT m.id, {AGREEING_SIDE} FROM matches AS m
            WHERE m.player_id = ? AND m.mode = ? AND m.state = 'open'""",
        (player_id, slot),
    ).fetchone()
    if sides:
        db.execute("UPDATE matches SET state = 'abandoned' WHERE id IN (?, ?)", sides)


def _make_room(db: sqlite3.Connection, player_id: int, setup: Setup) -> None:
    abandon(db, player_id, setup.slot)
    note_playing(db, player_id, setup.mode)


def _insert(db: sqlite3.Connection, player_id: int, match: Match, now: float) -> tuple[int, int]:
    """Returns the new row's id, and the uid that SQLite has drawn for it."""
    opponent, rule, seed, _mode = match.setup
    state = state_of(rule, Score())
    setup_values = (opponent, rule.kind, rule.length, seed, match.setup.slot, rule.details)
    match_id = db.execute(
        """INSERT INTO matches (player_id, started, practice, state, opponent, kind, length, seed,
           mode, details) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (player_id, int(now), not match.scored, state, *setup_values),
    ).lastrowid
    match_id, uid = db.execute("SELECT id, uid FROM matches WHERE id = ?", (match_id,)).fetchone()
    return match_id, uid
