"""Adding the players of a file: another save of ours, a pickle, or a table of scores."""

import sqlite3
import stat
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from rps_gui.game.words.message import Message, counted, message, reason_of
from rps_gui.storage.save import backups, connection, copies
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.storage.transfer import other_saves, refusals
from rps_gui.storage.transfer.foreign import adding, reading
from rps_gui.storage.transfer.foreign.labels import ForeignPlayer
from rps_gui.storage.transfer.newcomers import ImportedPlayer
from rps_gui.system.errors import SaveDamaged, SaveError, TransferError, file_errors

# Other windows of the game can go on reading until this much is waiting for the commit: 16 MB.
_PAGES_KEPT_IN_MEMORY = 4096


def import_players(save: SaveFile, source: Path, languages: Sequence[str] = ()) -> list[Message]:
    """Add all of them or none. Return a headline, then a line for each player.

    `languages` are the player's. They decide how a table that is not in Unicode is read.
    """
    save.check()  # A fault of our own save comes first.
    with ExitStack() as stack:
        with _as_refusal(source):
            found = _read(source, stack, languages)
        if not found:
            return _report([])
        if save.exists():
            stack.enter_context(backups.before(save.path, "import", save.clock()))
        with save.writing(create=True) as db:
            db.execute(f"PRAGMA cache_spill = {_PAGES_KEPT_IN_MEMORY}")
            if isinstance(found, list):
                imported = adding.add_all(db, found, save.clock())
            else:
                imported = other_saves.add_all(db, found)
    return _report(imported)


def _read(
    source: Path, stack: ExitStack, languages: Sequence[str]
) -> sqlite3.Connection | list[ForeignPlayer]:
    """Return a checked copy of a save that has anybody in it, or another file's players."""
    status = source.stat()
    if not stat.S_ISREG(status.st_mode):  # A pipe or a device could keep us waiting for ever.
        raise TransferError(refusals.NOT_A_FILE)
    if status.st_size == 0:
        raise TransferError(refusals.EMPTY)
    if status.st_size > other_saves.MAX_BYTES:
        raise TransferError(refusals.too_large(other_saves.MAX_BYTES))
    try:
        with connection.as_save_errors(source):
            copy = stack.enter_context(copies.private_copy(source))
            other_saves.check(copy)
    except connection.NotSQLite:
        return reading.read(source, languages)
    except sqlite3.Error as error:
        raise connection.unreadable(source) from error
    return copy if other_saves.count_players(copy) else []


@contextmanager
def _as_refusal(source: Path) -> Iterator[None]:
    """Whatever is wrong with the other file must not pass for a fault of our own save."""
    try:
        with file_errors(source):
            yield
    except MemoryError:
        raise refusals.refusal(source, refusals.TOO_MUCH, advise=False) from None
    except SaveError as error:
        is_about_contents = isinstance(error, TransferError | SaveDamaged)
        raise refusals.refusal(source, reason_of(error), advise=is_about_contents) from error


def _report(imported: list[ImportedPlayer]) -> list[Message]:
    skipped = sum(player.name is None for player in imported)
    added = len(imported) - skipped
    if skipped:
        headline = counted(
            "Imported {count} player and skipped {skipped} already here.",
            "Imported {count} players and skipped {skipped} already here.",
            added,
            skipped=skipped,
        )
    else:
        headline = counted("Imported {count} player.", "Imported {count} players.", added)
    return [headline, *map(_line, imported)]


def _line(player: ImportedPlayer) -> Message:
    if player.was_deleted:
        return message("{name} is back.", name=player.name)
    if player.name == player.wanted:
        return message("Added {name}.", name=player.name)
    wanted = refusals.shown(player.wanted)
    if player.name is None:
        return message("Skipped {name}: already here.", name=wanted)
    # Translators: {wanted} is the name in the file, which was taken or not allowed.
    return message('Added "{wanted}" as {name}.', wanted=wanted, name=player.name)
