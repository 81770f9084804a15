"""Scores and rounds as CSV for a spreadsheet."""

import csv
import os
import re
import shutil
import sqlite3
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from stat import S_IWUSR
from typing import Literal, TextIO

from rps_gui.game import ranking
from rps_gui.game.match import PERSON, RULES
from rps_gui.game.moves import ROUNDS
from rps_gui.game.rules.rule import Rule
from rps_gui.game.words.message import message
from rps_gui.storage.save import copies, matches, players, schema
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system import files
from rps_gui.system.errors import TransferError, in_use, is_in_use

_ROUND_COLUMNS = "Name Match Format Opponent Practice Round Time Player Computer Outcome"
_MATCHES = f"""
    SELECT owner.name, m.id, m.kind, m.length, m.opponent, m.practice, rival.name
    FROM matches AS m JOIN players AS owner ON m.player_id = owner.id {matches.WITH_RIVAL}
    WHERE NOT owner.deleted ORDER BY m.id"""
_ROUNDS = """SELECT number, played, player_move * 3 + computer_move FROM rounds
             WHERE match_id = ? ORDER BY number"""

# Windows drops dots and spaces from the end of a name, and what follows a colon.
_NAME_OF_A_SAVE = r"(?i).*\.dat(-journal)?[. ]*(:.*)?"

# This finds a formula, an error, a truth value, or what looks like a number, date or time.
_NOT_TEXT = (
    r"(?i)[=+\-@].*|#(n/a|.*[!?])|[.,($]?\d[\d\s.,:/%e+\-)]*"
    r"|true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|истина|ложь"
)
# Beside a number, these make a date or a time, also when they are cut to three letters.
_DATE_WORDS = """
    january february march april may june july august september october november december
    januar februar märz mrz mai juni juli oktober dezember janvier février mars avril juin juillet
    août décembre enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre
    diciembre janeiro fevereiro março maio junho julho setembro outubro novembro dezembro gennaio
    febbraio aprile maggio giugno luglio settembre ottobre novembre dicembre octobre septembre
    января январь февраля февраль марта апреля апрель мая май июня июнь июля июль августа сентября
    сентябрь октября октябрь ноября ноябрь декабря декабрь
    monday tuesday wednesday thursday friday saturday sunday""".split()  # noqa: SIM905
_AFTER_A_NUMBER = {"am", "pm", "a", "p", "m", "e", "t", "z", "de", *"年月日時时分秒"}


def export(save: SaveFile, table: str, target: Path | int) -> None:
    """Write "scores" or "rounds" to a file, or to the descriptor of an open one.

    It reads a copy, so play can go on meanwhile.
    """
    save.check()  # This converts a classic save.
    source = copies.private_copy(save.path) if save.exists() else closing(schema.in_memory())
    with source as db, _opened(target, save.path) as file:
        if table == "scores":
            _write_scores(db, file)
        else:
            _write_rounds(db, file)


def export_rows(
    columns: Sequence[str], rows: Iterable[Sequence[object]], target: Path | int, save: Path
) -> None:
    """Write a table that is not from the save, and never over it. Each text in it is a name."""
    with _opened(target, save) as file:
        _write(file, [columns])
        for row in rows:
            names = "".join(cell for cell in row if isinstance(cell, str))
            cells = [guarded(cell) if isinstance(cell, str) else cell for cell in row]
            _write(file, [cells], names)


def _write_scores(db: sqlite3.Connection, file: TextIO) -> None:
    _write(file, [ranking.COLUMNS])
    for rank, player in enumerate(ranking.ranked(players.everybody(db)), start=1):
        cells = ranking.cells(rank, player._replace(name=guarded(player.name)))
        _write(file, [cells], player.name)


def _write_rounds(db: sqlite3.Connection, file: TextIO) -> None:
    _write(file, [_ROUND_COLUMNS.split()])
    words = [(each.player.label, each.opponent.label, each.outcome.label) for each in ROUNDS]
    for name, match_id, kind, length, opponent, practice, rival in db.execute(_MATCHES):
        if opponent == PERSON:
            opponent = f"{PERSON}:{rival or ''}"
        label = str(RULES.get(kind, Rule)(length).name)
        match = (guarded(name), match_id, label, guarded(opponent), "yes" if practice else "no")
        rounds = (
            (*match, number, time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(at)), *words[moves])
            for number, at, moves in db.execute(_ROUNDS, (match_id,))
        )
        _write(file, rounds, name + opponent)


def _write(file: TextIO, rows: Iterable[Sequence[object]], names: str = "") -> None:
    """`csv` quotes a name for a comma, but many spreadsheets split on semicolons as well."""
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC if ";" in names else csv.QUOTE_MINIMAL)
    writer.writerows(rows)


def guarded(name: str) -> str:
    """An apostrophe in front is how spreadsheets are told that a cell is text."""
    start = "'" if _needs_apostrophe(name) else ""
    # A spreadsheet that splits on semicolons or spaces starts a new cell inside the name.
    return start + re.sub(r";| (?='*=)", r"\g<0>'", name)


def unguarded(cell: str) -> str:
    name = re.sub(r"(;| (?='+=))'", r"\1", cell)
    return name.removeprefix("'") if _needs_apostrophe(name) else name


def _needs_apostrophe(name: str) -> bool:
    # Some also take a full-width ＝ for =. A name that only looks guarded is guarded once more.
    plain = unicodedata.normalize("NFKC", name[:100]).lstrip("'").partition(";")[0].strip()
    if re.fullmatch(_NOT_TEXT, plain):
        return True
    if not re.search(r"\d", plain):
        return False
    words = re.findall(r"[^\W\d]+", plain.casefold())
    return all(
        (word in _AFTER_A_NUMBER and not plain.casefold().startswith(word))
        or (len(word) >= 3 and any(known.startswith(word) for known in _DATE_WORDS))
        for word in words
    )


@contextmanager
def _opened(target: Path | int, save: Path) -> Iterator[TextIO]:
    """A number is a descriptor, such as 1 for standard output. Its faults stay OSErrors."""
    is_path = isinstance(target, Path)
    # A descriptor is neither emptied nor closed: that is up to whoever opened it. Appending to one
    # would look for its end, and on Windows that fails for a pipe.
    mode: Literal["a", "w"] = "a" if is_path else "w"
    try:
        _refuse_saves(target, save)
        with (
            _output_for(target) as output,
            open(output, mode, encoding="utf-8", newline="", closefd=is_path) as file,
        ):
            if os.fstat(file.fileno()).st_size == 0:  # Nothing is in it yet.
                file.write("\ufeff")  # Without this byte order mark, Excel garbles Björn.
            yield file
    except OSError as error:
        if isinstance(target, int):
            raise
        if is_in_use(target):
            raise TransferError(*in_use(target).args) from error
        cause = error.strerror or str(error)
        # Translators: {cause} comes from the operating system.
        problem = message("Cannot write {path}: {cause}.", path=target, cause=cause)
        raise TransferError(problem) from error


def _refuse_saves(target: Path | int, save: Path) -> None:
    is_save = False
    if isinstance(target, Path):  # It may be a link to a save.
        is_save = bool(re.fullmatch(_NAME_OF_A_SAVE, Path(os.path.realpath(target)).name))
    with suppress(FileNotFoundError):
        is_save = is_save or os.path.samefile(target, save)  # noqa: PTH121 (Path's takes no number)
    if is_save:
        name = target if isinstance(target, Path) else save
        raise TransferError(
            message("{path} is the name of a save. Choose a name that ends in .csv.", path=name)
        )


@contextmanager
def _output_for(target: Path | int) -> Iterator[Path | int]:
    """A file is written as a draft and then replaced, so a failure leaves the old one whole."""
    if isinstance(target, int) or _is_stream(target):
        yield target
        return
    # Replacing a read-only file would work, as that needs only the right to write in its folder.
    if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & S_IWUSR):
        raise TransferError(message("{path} is read-only, and was left as it is.", path=target))
    real = Path(os.path.realpath(target))  # A link stays a link.
    with files.draft_beside(real) as draft:
        yield draft
        with suppress(OSError):  # There may be no old file, and a USB stick has no modes.
            shutil.copymode(real, draft)
        draft.replace(real)


def _is_stream(path: Path) -> bool:
    """A pipe or a device must not be replaced, nor the file that is open as /dev/fd/3."""
    return path.parent in (Path("/dev"), Path("/dev/fd")) or (path.exists() and not path.is_file())
