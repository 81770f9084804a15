"""Adding the players of a file: another save of ours, a pickle, or a table of scores."""

import hashlib
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from rps_gui.game.players.names import name_key
from rps_gui.game.words.message import Message, counted, message, reason_of
from rps_gui.storage.save import backups, connection, copies
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.storage.transfer import other_saves, reading, refusals
from rps_gui.storage.transfer.labels import ForeignPlayer
from rps_gui.storage.transfer.newcomers import ImportedPlayer, Newcomers
from rps_gui.system.errors import SaveDamaged, SaveError, TransferError, file_errors
from rps_gui.system.settings import WESTERN

# Other windows of the game can go on reading until this much is waiting for the commit: 16 MB.
_PAGES_KEPT_IN_MEMORY = 4096


def import_players(
    save: SaveFile, source: Path, code_page: str = WESTERN, encoding: str | None = None
) -> list[Message]:
    """Add all of them or none. Return a headline, then the details, with a line for each player.

    Unless its `encoding` is given, a table is taken to be in Unicode or in `code_page`.
    """
    save.check()  # A fault of our own save comes first.
    with ExitStack() as stack:
        with _as_refusal(source):
            found = _read(source, stack, code_page, encoding)
        if isinstance(found, reading.Contents) and not found.players:
            return [_headline([])]
        if save.exists():
            stack.enter_context(backups.before(save.path, "import", save.clock()))
        with save.writing(create=True) as db:
            db.execute(f"PRAGMA cache_spill = {_PAGES_KEPT_IN_MEMORY}")
            if isinstance(found, reading.Contents):
                imported = add_foreign(db, found.players, save.clock())
                notes = _about_encoding(found, is_chosen=bool(encoding))
            else:
                imported = other_saves.add_all(db, found)
                notes = []
    return [_headline(imported), *map(_line, imported), *notes]


def add_foreign(
    db: sqlite3.Connection, players: list[ForeignPlayer], now: float
) -> list[ImportedPlayer]:
    """Add the players of another game's file, but nobody twice."""
    # All three say who was here before the import, so twins in one file do not hide each other.
    newcomers = Newcomers(db)
    by_fingerprint = dict(db.execute("SELECT fingerprint, player_id FROM fingerprints"))
    scores = db.execute("SELECT id, name_key, wins, ties, losses FROM players WHERE NOT deleted")
    by_score = {row[1:]: row[0] for row in scores}

    for number, player in enumerate(players):
        name = connection.storable(player.name[:1000])  # Another game's name can hold anything.
        fingerprint = _fingerprint(name, player)
        if player.created is None:
            # This may be our own export. The fingerprint will know it after more rounds too.
            player_id = by_score.get((name_key(name), *player.score))
            # Name and creation time tell players apart, so those without a time each get another.
            created = now + number / 10**6
        else:
            player_id = newcomers.here.get((name, player.created))
            created = player.created
        player_id = by_fingerprint.get(fingerprint, player_id)
        if player_id:
            newcomers.skip(player.name, player_id)
        else:
            row = {"name": player.name, "original_name": name, "created": created}
            player_id = newcomers.add(row | player.score._asdict())
        db.execute("INSERT OR IGNORE INTO fingerprints VALUES (?, ?)", (player_id, fingerprint))
    return newcomers.report


def _fingerprint(name: str, player: ForeignPlayer) -> bytes:
    """The same for the same entry of a file, whenever and in whichever time zone it is read."""
    if player.created is None:
        text = f"{name_key(name)}\n{tuple(player.score)}"
    else:
        text = f"{name}\n{player.local_time or player.created}"
    return hashlib.sha256(text.encode()).digest()


def _read(
    source: Path, stack: ExitStack, code_page: str, encoding: str | None
) -> sqlite3.Connection | reading.Contents:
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
        found = reading.read(source, code_page, encoding)
        if found.encoding and any(reading.UNREADABLE in player.name for player in found.players):
            raise TransferError(refusals.not_in(found.encoding)) from None
        return found
    except sqlite3.Error as error:
        raise connection.unreadable(source) from error
    return copy if other_saves.count_players(copy) else reading.Contents([])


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


def _about_encoding(found: reading.Contents, *, is_chosen: bool) -> list[Message]:
    if found.doubtful_names() and not is_chosen:
        # Translators: {encoding} is a name such as cp1250. Leave --encoding as it is.
        guess = message(
            "The file was read as {encoding}, which is a guess. If names look wrong, "
            "delete those players and import it again with --encoding.",
            encoding=found.encoding,
        )
        return [guess]
    # Translators: {encoding} is a name such as cp1250 or utf-8.
    note = message("The file was read as {encoding}.", encoding=found.encoding)
    return [note] if found.encoding else []


def _headline(imported: list[ImportedPlayer]) -> Message:
    skipped = sum(player.name is None for player in imported)
    added = len(imported) - skipped
    if skipped:
        return counted(
            "Imported {count} player and skipped {skipped} already here.",
            "Imported {count} players and skipped {skipped} already here.",
            added,
            skipped=skipped,
        )
    return counted("Imported {count} player.", "Imported {count} players.", added)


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
