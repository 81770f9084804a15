"""Adding the players of another save, ours or the classic game's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from rps_gui.game.texts import count
from rps_gui.storage import backups, records
from rps_gui.storage.classic import read_classic
from rps_gui.storage.copying import Progress, part_of, quietly, snapshot
from rps_gui.storage.database import NotSQLite, explained
from rps_gui.storage.errors import SaveError, TransferError
from rps_gui.storage.records import Arrival, Record
from rps_gui.storage.save_file import SaveFile

# Players are read one at a time, so that a large save is never in memory as Python objects.
_Readers = Sequence[Callable[[], Record]]


def import_players(save: SaveFile, source: Path, progress: Progress = quietly) -> list[str]:
    """All or nothing. Returns a headline, then a line for each player."""
    save.check()  # a fault of our own save comes first
    with ExitStack() as stack:
        readers = _check_source(source, stack, part_of(progress, 0, 0.4))
        if not readers:
            return _report([])
        if save.exists():
            backups.make(save.path, "import", save.clock(), part_of(progress, 0.4, 0.5))
        with save.writing() as db:
            db.execute("PRAGMA cache_spill = OFF")  # lets others read until the commit
            arrivals = records.add_all(db, _newcomers(readers, part_of(progress, 0.5, 1)))
    return _report(arrivals)


def _check_source(source: Path, stack: ExitStack, progress: Progress) -> _Readers:
    try:
        try:
            db = stack.enter_context(snapshot(source, part_of(progress, 0, 0.5)))
        except NotSQLite:
            return [partial(records.from_classic, player) for player in read_classic(source)]
        # Some damage gets past SQLite's check. Met later, it would be blamed on our own save.
        with explained(source):
            ids = db.execute("SELECT id FROM players ORDER BY id")
            readers = [partial(records.read, db, player_id) for (player_id,) in ids]
            for _record in _newcomers(readers, part_of(progress, 0.5, 1)):
                pass
        return readers
    except TransferError as error:
        raise TransferError(f"Cannot import {source}: {error}.") from error
    except OSError as error:
        raise TransferError(f"Cannot import {source}: {error.strerror}.") from error
    except SaveError as error:
        raise TransferError(f"Nothing was imported. {error}") from error


def _newcomers(readers: _Readers, progress: Progress) -> Iterator[Record]:
    for done, read in enumerate(readers):
        progress(done / len(readers))
        record = read()
        record.player.update(id=None, visit=0)  # these two have a meaning in the other save only
        yield record


def _report(arrivals: list[Arrival]) -> list[str]:
    skipped = sum(arrival.name is None for arrival in arrivals)
    headline = f"Imported {count(len(arrivals) - skipped, 'player')}"
    headline += f" and skipped {skipped:,} already here." if skipped else "."
    return [headline, *map(_line, arrivals)]


def _line(arrival: Arrival) -> str:
    if arrival.name == arrival.wanted:
        return f"Added {arrival.name}."
    wanted = "".join(c if c.isprintable() else "?" for c in arrival.wanted[:60])
    if arrival.name is None:
        return f"Skipped {wanted}: already here."
    return f'Added "{wanted}" as {arrival.name}.'
