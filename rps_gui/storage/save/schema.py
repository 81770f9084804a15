"""The tables of rps.dat, and the steps that bring an older save up to date."""

import sqlite3
from contextlib import closing
from functools import cache

APPLICATION_ID = 0x52505321  # "RPS!"

_COUNTS = """
    wins INTEGER NOT NULL DEFAULT 0 CHECK (typeof(wins) = 'integer' AND wins >= 0),
    ties INTEGER NOT NULL DEFAULT 0 CHECK (typeof(ties) = 'integer' AND ties >= 0),
    losses INTEGER NOT NULL DEFAULT 0 CHECK (typeof(losses) = 'integer' AND losses >= 0)"""

_SETUP = """
    opponent TEXT NOT NULL DEFAULT 'random' CHECK (typeof(opponent) = 'text'),
    kind TEXT NOT NULL DEFAULT 'free' CHECK (kind IN ('free', 'tournament', 'series')),
    length INTEGER NOT NULL DEFAULT 0 CHECK (length BETWEEN 0 AND 1000),
    seed INTEGER CHECK (seed BETWEEN -2147483648 AND 2147483647)"""

_MODE = """mode TEXT NOT NULL DEFAULT 'computer'
    CHECK (mode IN ('computer', 'ladder', 'two players'))"""

_ANY_SETUP = """
    opponent TEXT NOT NULL DEFAULT 'random' CHECK (typeof(opponent) = 'text'),
    kind TEXT NOT NULL DEFAULT 'free' CHECK (typeof(kind) = 'text'),
    length INTEGER NOT NULL DEFAULT 0 CHECK (length BETWEEN 0 AND 1000),
    seed INTEGER CHECK (seed BETWEEN -2147483648 AND 2147483647),
    mode TEXT NOT NULL DEFAULT 'computer' CHECK (typeof(mode) = 'text')"""

# Step n turns version n - 1 into version n, and a new save runs them all. A released step is never
# edited, nor are the pieces above: `is_as_expected` compares their text with the file's.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"""CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (typeof(name) = 'text'),
    name_key TEXT NOT NULL UNIQUE,
    original_name TEXT NOT NULL,
    created REAL NOT NULL CHECK (created BETWEEN -1e11 AND 1e12),
    visit INTEGER NOT NULL DEFAULT 0,{_COUNTS},{_SETUP})""",
        "CREATE INDEX players_by_age ON players (created)",
        "CREATE INDEX players_by_visit ON players (visit)",
        f"""CREATE TABLE totals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent TEXT NOT NULL,{_COUNTS},
    PRIMARY KEY (player_id, opponent)) WITHOUT ROWID""",
        f"""CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    started INTEGER NOT NULL CHECK (started BETWEEN 0 AND 1e11),
    practice INTEGER NOT NULL CHECK (practice IN (0, 1)),
    state TEXT NOT NULL CHECK (state IN ('free', 'open', 'finished', 'abandoned')),\
{_COUNTS},{_SETUP})""",
        "CREATE INDEX matches_by_player ON matches (player_id)",
        "CREATE UNIQUE INDEX one_open_match ON matches (player_id) WHERE state = 'open'",
        # IN with three values would build a small index for every round, and slow an import down.
        """CREATE TABLE rounds (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    played INTEGER NOT NULL CHECK (played BETWEEN 0 AND 1e11),
    player_move INTEGER NOT NULL CHECK (player_move IN (0, 1) OR player_move = 2),
    computer_move INTEGER NOT NULL CHECK (computer_move IN (0, 1) OR computer_move = 2),
    PRIMARY KEY (match_id, number)) WITHOUT ROWID""",
    ),
    (
        # A CHECK cannot be altered, so `matches` is made anew. The rounds stay where they are.
        "CREATE TABLE old_matches AS SELECT * FROM matches",
        "DROP TABLE matches",
        f"""CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    started INTEGER NOT NULL CHECK (started BETWEEN 0 AND 1e11),
    practice INTEGER NOT NULL CHECK (practice IN (0, 1)),
    state TEXT NOT NULL CHECK (state IN ('free', 'open', 'finished', 'abandoned')),{_COUNTS},
    opponent TEXT NOT NULL CHECK (typeof(opponent) = 'text'),
    kind TEXT NOT NULL CHECK (kind IN ('free', 'tournament', 'series', 'challenge', 'final')),
    length INTEGER NOT NULL CHECK (length BETWEEN 0 AND 1000),
    seed INTEGER CHECK (seed BETWEEN -2147483648 AND 2147483647),
    {_MODE},
    shared_id INTEGER CHECK (typeof(shared_id) IN ('integer', 'null')),
    side INTEGER NOT NULL DEFAULT 0 CHECK (side IN (0, 1)),
    rival_name TEXT,
    rival_created REAL)""",
        """INSERT INTO matches (id, player_id, started, practice, state, wins, ties, losses,
    opponent, kind, length, seed) SELECT * FROM old_matches""",
        "DROP TABLE old_matches",
        "CREATE INDEX matches_by_player ON matches (player_id)",
        "CREATE UNIQUE INDEX one_open_match ON matches (player_id, mode) WHERE state = 'open'",
        "CREATE INDEX shared_matches ON matches (shared_id) WHERE shared_id IS NOT NULL",
        """CREATE INDEX ladder_matches ON matches (player_id, opponent, kind, wins, ties, losses)
    WHERE mode = 'ladder' AND state = 'finished'""",
        """CREATE TABLE forecasts (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    rock REAL NOT NULL CHECK (rock BETWEEN 0 AND 1),
    paper REAL NOT NULL CHECK (paper BETWEEN 0 AND 1),
    scissors REAL NOT NULL CHECK (scissors BETWEEN 0 AND 1),
    excuse TEXT,
    PRIMARY KEY (match_id, number)) WITHOUT ROWID""",
        """CREATE TABLE fingerprints (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    fingerprint BLOB NOT NULL CHECK (typeof(fingerprint) = 'blob'),
    PRIMARY KEY (player_id, fingerprint)) WITHOUT ROWID""",
        f"ALTER TABLE players ADD COLUMN {_MODE}",
        "ALTER TABLE players ADD COLUMN nudged INTEGER NOT NULL DEFAULT 0",
        # This tells this save's backups from those of a save that lay in its place before.
        "CREATE TABLE save (id INTEGER PRIMARY KEY)",
        "INSERT INTO save VALUES (random())",
    ),
    (
        # Both tables lose their lists of kinds and modes, so that a new one needs no rebuilding.
        "CREATE TABLE old_players AS SELECT * FROM players",
        "CREATE TABLE old_matches AS SELECT * FROM matches",
        "CREATE TABLE old_sequence AS SELECT * FROM sqlite_sequence",
        "DROP TABLE players",
        "DROP TABLE matches",
        f"""CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (typeof(name) = 'text'),
    name_key TEXT NOT NULL UNIQUE,
    original_name TEXT NOT NULL,
    created REAL NOT NULL CHECK (created BETWEEN -1e11 AND 1e12),
    visit INTEGER NOT NULL DEFAULT 0,{_COUNTS},{_ANY_SETUP},
    face INTEGER CHECK (face IS NULL OR (typeof(face) = 'integer' AND face BETWEEN 0 AND 9999)))""",
        """INSERT INTO players SELECT id, name, name_key, original_name, created, visit,
    wins, ties, losses, opponent, kind, length, seed, mode, NULL FROM old_players""",
        "CREATE INDEX players_by_age ON players (created)",
        "CREATE INDEX players_by_visit ON players (visit)",
        f"""CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    started INTEGER NOT NULL CHECK (started BETWEEN 0 AND 1e11),
    practice INTEGER NOT NULL CHECK (practice IN (0, 1)),
    state TEXT NOT NULL CHECK (state IN ('free', 'open', 'finished', 'abandoned')),\
{_COUNTS},{_ANY_SETUP},
    uid INTEGER NOT NULL DEFAULT (random()) CHECK (typeof(uid) = 'integer'),
    side INTEGER NOT NULL DEFAULT 0 CHECK (side IN (0, 1)),
    rival_name TEXT,
    rival_created REAL,
    details TEXT NOT NULL DEFAULT '' CHECK (typeof(details) = 'text'))""",
        # An old match's uid is worked out, so that it is the same in the save and in its backups.
        """INSERT INTO matches SELECT id, player_id, started, practice, state, wins, ties, losses,
    opponent, kind, length, seed, mode,
    coalesce(shared_id, CAST(started AS INTEGER) * 10000000 + id % 10000000),
    side, rival_name, rival_created, '' FROM old_matches""",
        "CREATE INDEX matches_by_player ON matches (player_id)",
        "CREATE INDEX matches_by_uid ON matches (uid)",
        "CREATE UNIQUE INDEX one_open_match ON matches (player_id, mode) WHERE state = 'open'",
        """CREATE INDEX ladder_matches
    ON matches (player_id, opponent, kind, length, wins, ties, losses)
    WHERE mode = 'ladder' AND state = 'finished'""",
        "CREATE INDEX stranger_matches ON matches (player_id) WHERE kind = 'stranger'",
        # Each player of a cup has a row. The bracket follows from these and from the matches.
        """CREATE TABLE cups (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    uid INTEGER NOT NULL CHECK (typeof(uid) = 'integer'),
    place INTEGER NOT NULL CHECK (place IN (0, 1, 2, 3, 4, 5, 6, 7) AND place < size),
    size INTEGER NOT NULL CHECK (size IN (3, 4, 5, 6, 7, 8)),
    wins_needed INTEGER NOT NULL CHECK (wins_needed BETWEEN 1 AND 99),
    started REAL NOT NULL CHECK (started BETWEEN 0 AND 1e11),
    state TEXT NOT NULL CHECK (state IN ('playing', 'left', 'given up')),
    PRIMARY KEY (player_id, uid)) WITHOUT ROWID""",
        "CREATE INDEX cups_by_uid ON cups (uid)",
        "CREATE INDEX cup_matches ON matches (details) WHERE kind = 'cup match'",
        # The ids of deleted players and matches must not be given out again.
        "DELETE FROM sqlite_sequence",
        "INSERT INTO sqlite_sequence SELECT * FROM old_sequence",
        "DROP TABLE old_players",
        "DROP TABLE old_matches",
        "DROP TABLE old_sequence",
    ),
]


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def id_of(db: sqlite3.Connection) -> str:
    """Eight characters that this save shares only with its copies. Version 1 has zeros."""
    row = db.execute("SELECT id FROM save").fetchone() if version_of(db) >= 2 else None
    return f"{row[0] % 2**32 if row else 0:08x}"


def migrate(db: sqlite3.Connection, to_version: int | None = None) -> None:
    """Run the missing steps. They share one transaction with the new version number."""
    # With foreign keys on, dropping a table to rebuild it would delete all that refers to it.
    db.execute("PRAGMA foreign_keys = OFF")
    db.execute("BEGIN IMMEDIATE")
    done = version_of(db)
    for version, step in enumerate(MIGRATIONS[done:to_version], start=done + 1):
        for statement in step:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {version}")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("COMMIT")
    db.execute("PRAGMA foreign_keys = ON")


def in_memory(version: int | None = None) -> sqlite3.Connection:
    """A save with no players, and no file."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    migrate(db, version)
    return db


def is_as_expected(db: sqlite3.Connection) -> bool:
    """Whether the file has all our tables, and nothing that would run SQL of its own accord."""
    found = db.execute("SELECT sql, lower(type), rootpage FROM sqlite_master").fetchall()
    for _sql, kind, first_page in found:
        is_virtual_table = kind == "table" and not first_page
        # A view that somebody has added does no harm, as no query of ours names it.
        if kind not in ("table", "index", "view") or is_virtual_table:
            return False
    return _definitions(version_of(db)) <= {sql for sql, _kind, _first_page in found}


@cache
def _definitions(version: int) -> set[str]:
    with closing(in_memory(version)) as model:
        return {sql for (sql,) in model.execute("SELECT sql FROM sqlite_master")}
