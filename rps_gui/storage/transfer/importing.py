"""Adding the players of another save, ours or the classic game's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from rps_gui.game.texts import count
from rps_gui.storage.safety import backups
from rps_gui.storage.safety.copying import Progress, part_of, quietly, snapshot
from rps_gui.storage.save.connection import NotSQLite, as_save_errors
from rps_gui.storage.save.transactions import SaveFile
from rps_gui.storage.transfer import player_data
from rps_gui.storage.transfer.pickles import as_player_data, read_classic
from rps_gui.storage.transfer.player_data import ImportedPlayer, PlayerData
from rps_gui.system.errors import SaveError, TransferError

# Players are read one at a time, so that a large save is never in memory as Python objects.
_Readers = Sequence[Callable[[], PlayerData]]


def import_players(save: SaveFile, source: Path, progress: Progress = quietly) -> list[str]:
    """All or nothing. Returns a headline, then a line for each player."""
    save.check()  # a fault of our own save comes first
    with ExitStack() as stack:
        readers = _check_source(source, stack, part_of(progress, 0, 0.4))
        if not readers:
            return _report([])
        if save.exists():
            stage = part_of(progress, 0.4, 0.5)
            stack.enter_context(backups.before(save.path, "import", save.clock(), stage))
        with save.writing(create=True) as db:
            db.execute("PRAGMA cache_spill = OFF")  # lets others read until the commit
            imported = player_data.add_all(db, _newcomers(readers, part_of(progress, 0.5, 1)))
    return _report(imported)


def _check_source(source: Path, stack: ExitStack, progress: Progress) -> _Readers:
    try:
        try:
            db = stack.enter_context(snapshot(source, part_of(progress, 0, 0.5)))
        except NotSQLite:
            return [partial(as_player_data, player) for player in read_classic(source)]
        # Some damage gets past SQLite's check. Met later, it would be blamed on our own save.
        with as_save_errors(source):
            ids = db.execute("SELECT id FROM players ORDER BY id")
            readers = [partial(player_data.read, db, player_id) for (player_id,) in ids]
            for _record in _newcomers(readers, part_of(progress, 0.5, 1)):
                pass
        return readers
    except TransferError as error:
        raise TransferError(f"Cannot import {source}: {error}.") from error
    except OSError as error:
        raise TransferError(f"Cannot import {source}: {error.strerror}.") from error
    except SaveError as error:
        raise TransferError(f"Nothing was imported. {error}") from error


def _newcomers(readers: _Readers, progress: Progress) -> Iterator[PlayerData]:
    for done, read in enumerate(readers):
        progress(done / len(readers))
        record = read()
        record.player.update(id=None, visit=0)  # these two have a meaning in the other save only
        yield record


def _report(imported: list[ImportedPlayer]) -> list[str]:
    skipped = sum(player.name is None for player in imported)
    headline = f"Imported {count(len(imported) - skipped, 'player')}"
    headline += f" and skipped {skipped:,} already here." if skipped else "."
    return [headline, *map(_line, imported)]


def _line(player: ImportedPlayer) -> str:
    if player.name == player.wanted:
        return f"Added {player.name}."
    wanted = "".join(c if c.isprintable() else "?" for c in player.wanted[:60])
    if player.name is None:
        return f"Skipped {wanted}: already here."
    return f'Added "{wanted}" as {player.name}.'
