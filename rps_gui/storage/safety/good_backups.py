"""The backups that pass the check, and what is in them."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rps_gui.storage.save import backups, connection
from rps_gui.storage.save.backups import Backup
from rps_gui.storage.save.copying import snapshot
from rps_gui.system.errors import SaveError
from rps_gui.system.progress import Progress, no_progress, part_of

# A player's counts take in imported results that have no rounds, but leave out unscored matches.
_PLAYERS = """
    SELECT id, name, wins + ties + losses + (SELECT coalesce(sum(wins + ties + losses), 0)
        FROM matches WHERE player_id = players.id AND practice), original_name, created
    FROM players ORDER BY name_key"""
_COUNTED_TWICE = """
    SELECT coalesce(sum(rounds), 0) FROM (SELECT min(wins + ties + losses) AS rounds FROM matches
        WHERE rival_name IS NOT NULL GROUP BY uid HAVING count(*) > 1)"""
_EVER_MADE = "SELECT coalesce(sum(seq), 0) FROM sqlite_sequence"


class BackedUpPlayer(NamedTuple):
    """A player in a backup, who may be missing from the save as it is now."""

    id: int
    name: str
    rounds: int
    is_missing: bool


class GoodBackup(NamedTuple):
    """A backup that can be restored."""

    backup: Backup
    players: list[BackedUpPlayer]  # The missing ones come first.
    rounds: int
    ever_made: int  # It counts players and matches, deleted ones too, so it never goes down.


def find_all(save: Path, progress: Progress = no_progress) -> list[GoodBackup]:
    """The latest state comes first."""
    # Among backups without a number, what they hold tells more than the time in their names.
    return sorted(
        _checked(save, progress),
        key=lambda good: (good.backup.number, good.ever_made, good.rounds),
        reverse=True,
    )


def find_latest(save: Path, progress: Progress = no_progress) -> GoodBackup | None:
    """Return the first of `find_all`, with no more checking than it takes."""
    first = next(_checked(save, progress), None)
    if first and not first.backup.number:
        return next(iter(find_all(save, progress)), None)
    return first


def _checked(save: Path, progress: Progress) -> Iterator[GoodBackup]:
    found = backups.listed(save)
    here = _who_is_in(save)
    for done, backup in enumerate(found):
        stage = part_of(progress, done / len(found), (done + 1) / len(found))
        with suppress(SaveError), snapshot(backup.path, stage) as db:
            yield _describe(backup, db, here)


def _who_is_in(save: Path) -> set[tuple[str, float]] | None:
    """Return None if the save cannot be read."""
    with suppress(SaveError), connection.opened(save) as db:
        return set(db.execute("SELECT original_name, created FROM players"))
    return None


def _describe(
    backup: Backup, db: sqlite3.Connection, here: set[tuple[str, float]] | None
) -> GoodBackup:
    players = [
        BackedUpPlayer(player_id, name, rounds, here is not None and (first, created) not in here)
        for player_id, name, rounds, first, created in db.execute(_PLAYERS)
    ]
    players.sort(key=lambda player: not player.is_missing)
    rounds = sum(player.rounds for player in players) - db.execute(_COUNTED_TWICE).fetchone()[0]
    return GoodBackup(backup, players, rounds, db.execute(_EVER_MADE).fetchone()[0])
