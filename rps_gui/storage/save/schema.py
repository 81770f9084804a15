"""The tables of rps.dat, and the steps that bring an older save up to date."""

import sqlite3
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
# Python uses the system's SQLite, so the steps keep to what version 3.26 understands.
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
    (
        "CREATE TABLE old_players AS SELECT * FROM players",
        "CREATE TABLE old_matches AS SELECT * FROM matches",
        "CREATE TABLE old_cups AS SELECT * FROM cups",
        "CREATE TABLE old_sequence AS SELECT * FROM sqlite_sequence",
        "DROP TABLE players",
        "DROP TABLE matches",
        "DROP TABLE cups",
        "DROP TABLE totals",  # The matches say the same.
        # A deleted player is only marked, and their name is free.
        f"""CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (typeof(name) = 'text'),
    name_key TEXT NOT NULL,
    original_name TEXT NOT NULL,
    created REAL NOT NULL CHECK (created BETWEEN -1e11 AND 1e12),
    visit INTEGER NOT NULL DEFAULT 0,{_COUNTS},
    face INTEGER CHECK (face IS NULL OR (typeof(face) = 'integer' AND face BETWEEN 0 AND 9999)),
    last_match INTEGER,
    deleted INTEGER NOT NULL DEFAULT 0 CHECK (deleted IN (0, 1)))""",
        """INSERT INTO players SELECT id, name, name_key, original_name, created, visit,
    wins, ties, losses, face, last_match, 0 FROM old_players LEFT JOIN (
        SELECT player_id AS id, max(id) AS last_match,
            CASE WHEN mode GLOB 'daily*' THEN 'daily' ELSE mode END AS mode
        FROM old_matches GROUP BY 1, 3) USING (id, mode)""",
        "CREATE UNIQUE INDEX players_by_name ON players (name_key) WHERE NOT deleted",
        "CREATE INDEX players_by_age ON players (created)",
        "CREATE INDEX players_by_visit ON players (visit)",
        # A match keeps its verdict, stars and hearts. The verdict is 0 for a tie, 1 for a win and
        # 2 for a loss.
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
    details TEXT NOT NULL DEFAULT '' CHECK (typeof(details) = 'text'),
    answers TEXT NOT NULL DEFAULT '' CHECK (typeof(answers) = 'text'),
    slot TEXT NOT NULL DEFAULT '' CHECK (typeof(slot) = 'text'),
    on_time INTEGER NOT NULL DEFAULT 0 CHECK (on_time IN (0, 1)),
    verdict INTEGER CHECK (verdict IN (0, 1, 2)),
    stars INTEGER NOT NULL DEFAULT 0 CHECK (stars IN (0, 1, 2, 3)),
    hearts INTEGER NOT NULL DEFAULT 0
        CHECK (typeof(hearts) = 'integer' AND hearts BETWEEN 0 AND 99))""",
        """INSERT INTO matches SELECT id, player_id, started, practice, state, wins, ties, losses,
    opponent, kind, length, seed,
    CASE WHEN mode = 'computer' THEN 'classic'
        WHEN mode IN ('two players', 'cup') THEN 'friends'
        WHEN kind = 'stranger' THEN 'strangers' ELSE mode END,
    uid, side, rival_name, rival_created,
    CASE WHEN kind = 'stranger' THEN '' ELSE details END,
    CASE WHEN kind = 'stranger' THEN details ELSE '' END,
    CASE WHEN mode IN ('computer', 'ladder', 'two players') THEN '' ELSE mode END,
    mode GLOB 'daily*', NULL, 0, 0 FROM old_matches""",
        # These three say what the rules of version 3 made of each match.
        """UPDATE matches SET verdict = CASE kind
    WHEN 'challenge' THEN CASE WHEN wins - losses >= 10 THEN 1 ELSE 2 END
    WHEN 'final' THEN CASE WHEN wins >= losses THEN 1 ELSE 2 END
    WHEN 'stranger' THEN CASE WHEN answers GLOB '*=right*' THEN 1 ELSE 2 END
    ELSE CASE WHEN wins > losses THEN 1 WHEN wins < losses THEN 2 ELSE 0 END
    END WHERE state = 'finished'""",
        """UPDATE matches SET stars = CASE WHEN kind = 'final' OR wins + ties + losses <= 18 THEN 3
    WHEN wins + ties + losses <= 28 THEN 2 ELSE 1 END
    WHERE kind IN ('challenge', 'final') AND verdict = 1""",
        # Each answer has an = in it, and each but the right one cost two hearts.
        """UPDATE matches SET hearts = max(0, 8 - losses
    - 2 * (length(answers) - length(replace(answers, '=', '')) - (answers GLOB '*=right*')))
    WHERE kind = 'stranger' AND answers NOT GLOB '*lost*'""",
        "CREATE INDEX matches_by_player ON matches (player_id)",
        "CREATE INDEX matches_by_uid ON matches (uid)",
        "CREATE INDEX matches_by_mode ON matches (mode, player_id)",
        """CREATE UNIQUE INDEX one_open_match ON matches (player_id, mode, slot)
    WHERE state = 'open'""",
        "CREATE INDEX cup_matches ON matches (details) WHERE kind = 'cup match'",
        # Each row of a cup has the champion's position, so that it outlasts any one player.
        """CREATE TABLE cups (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    uid INTEGER NOT NULL CHECK (typeof(uid) = 'integer'),
    position INTEGER NOT NULL CHECK (position IN (0, 1, 2, 3, 4, 5, 6, 7) AND position < size),
    size INTEGER NOT NULL CHECK (size IN (3, 4, 5, 6, 7, 8)),
    wins_needed INTEGER NOT NULL CHECK (wins_needed BETWEEN 1 AND 99),
    started REAL NOT NULL CHECK (started BETWEEN 0 AND 1e11),
    state TEXT NOT NULL CHECK (state IN ('playing', 'left', 'given up')),
    champion INTEGER CHECK (champion IN (0, 1, 2, 3, 4, 5, 6, 7) AND champion < size),
    PRIMARY KEY (player_id, uid)) WITHOUT ROWID""",
        "INSERT INTO cups SELECT *, NULL FROM old_cups",
        "CREATE INDEX cups_by_uid ON cups (uid)",
        # These are the cup matches that have begun. The details hold the cup's uid, the stage, and
        # the two players' positions.
        """CREATE TABLE begun AS SELECT CAST(details AS INTEGER) AS uid,
    CAST(substr(details, -5, 1) AS INTEGER) AS stage,
    CAST(substr(details, -3, 1) AS INTEGER) AS one,
    CAST(substr(details, -1, 1) AS INTEGER) AS other,
    (verdict = 1) = (side = 0) AS one_has_won
    FROM matches WHERE kind = 'cup match' AND wins + ties + losses > 0""",
        "CREATE INDEX begun_by_uid ON begun (uid)",
        # The champion is whoever won the final.
        """UPDATE cups SET champion = (
    SELECT CASE WHEN one_has_won THEN one ELSE other END FROM begun
    WHERE begun.uid = cups.uid AND stage = 0 AND one_has_won IS NOT NULL
    AND max(one, other) < cups.size)""",
        # After a walkover, it is the only one who is not out. Whoever lost a match is out, and so
        # is whoever was away when the final or their half's semi-final began.
        """UPDATE cups SET champion = (
    SELECT CASE WHEN count(*) = 1 THEN max(position) END FROM cups AS member
    WHERE member.uid = cups.uid AND state = 'playing' AND position < cups.size AND NOT EXISTS (
        SELECT 1 FROM begun WHERE begun.uid = member.uid AND CASE
            WHEN position = one THEN NOT one_has_won
            WHEN position = other THEN one_has_won
            WHEN stage = 1 THEN (position < (size + 1) / 2) = (one < (size + 1) / 2)
            ELSE stage = 0 END))
    WHERE champion IS NULL AND uid NOT IN (SELECT uid FROM cups WHERE state = 'given up')""",
        "DROP TABLE begun",
        "DELETE FROM sqlite_sequence",
        "INSERT INTO sqlite_sequence SELECT * FROM old_sequence",
        "DROP TABLE old_players",
        "DROP TABLE old_matches",
        "DROP TABLE old_cups",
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


def in_memory() -> sqlite3.Connection:
    """A save with no players, and no file."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    _empty_save(len(MIGRATIONS)).backup(db)
    db.execute("UPDATE save SET id = random()")  # It must not pass for any other save.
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
    return {sql for (sql,) in _empty_save(version).execute("SELECT sql FROM sqlite_master")}


@cache
def _empty_save(version: int) -> sqlite3.Connection:
    """It is made once, as that takes every step. Any thread may read it, and none writes to it."""
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    migrate(db, version)
    return db
