"""Scores and rounds as CSV for a spreadsheet."""

import csv
import re
import sqlite3
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from rps_gui.game import ranking
from rps_gui.game.match import Format, Kind
from rps_gui.game.moves import ROUNDS
from rps_gui.storage.safety.copying import Progress, part_of, quietly, snapshot
from rps_gui.storage.save import players, schema
from rps_gui.storage.save.transactions import SaveFile
from rps_gui.system import files
from rps_gui.system.errors import TransferError, in_use, is_in_use

_Rows = Iterable[Sequence[object]]

# A formula, or something that a spreadsheet would turn into a number, a date or a truth value.
_NOT_READ_AS_TEXT = re.compile(r"[=+\-@].*|[.,($]?\d[\d\s.,:/%e+\-)]*|true|false", re.IGNORECASE)


def export(save: SaveFile, table: str, target: Path, progress: Progress = quietly) -> None:
    """Write "scores" or "rounds". It reads a snapshot, so play can go on meanwhile."""
    save.check()  # converts a classic save
    copying, writing = part_of(progress, 0, 0.2), part_of(progress, 0.2, 1)
    with snapshot(save.path, copying) if save.exists() else closing(schema.in_memory()) as db:
        rows = _scores(db) if table == "scores" else _rounds(db, writing)
        try:
            _write_whole(rows, target, save.path)
        except OSError as error:
            if is_in_use(target):
                raise TransferError(*in_use(target).args) from error
            raise TransferError(f"Cannot write {target}: {error.strerror}.") from error


def _write_whole(rows: _Rows, target: Path, save: Path) -> None:
    if target.suffix.lower() == ".dat" or target.resolve() == save.resolve():
        raise TransferError(f"{target} is the name of a save; choose one that ends in .csv.")
    if target.exists() and not target.is_file():  # a pipe or a device must not be replaced
        _write(rows, target)
        return
    target = target.resolve()
    with files.draft_beside(target) as draft:
        _write(rows, draft)
        draft.replace(target)  # not flushed: that would hold up the commit of a round


def _write(rows: _Rows, path: Path) -> None:
    # Without the byte order mark of "utf-8-sig", Excel garbles Björn.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)


def _scores(db: sqlite3.Connection) -> Iterator[Sequence[object]]:
    yield ranking.COLUMNS
    for standing in ranking.Ranking(players.entries(db)):
        yield standing._replace(name=_as_text(standing.name)).cells()


def _rounds(db: sqlite3.Connection, progress: Progress) -> Iterator[Sequence[object]]:
    yield "Name Match Format Opponent Practice Round Time Player Computer Outcome".split()  # noqa: SIM905
    words = [(r.player.label, r.computer.label, r.outcome.label) for r in ROUNDS]
    matches = db.execute(
        """SELECT name, m.id, m.kind, m.length, m.opponent, practice
           FROM matches AS m JOIN players ON player_id = players.id ORDER BY m.id"""
    ).fetchall()
    rounds = """SELECT number, played, player_move * 3 + computer_move FROM rounds
                WHERE match_id = ? ORDER BY number"""
    for done, (name, match_id, kind, length, opponent, practice) in enumerate(matches):
        progress(done / len(matches))
        label = Format(Kind(kind), length).label
        match = (_as_text(name), match_id, label, _as_text(opponent), "yes" if practice else "no")
        for number, played, moves in db.execute(rounds, (match_id,)):
            when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(played))
            yield (*match, number, when, *words[moves])


def _as_text(name: str) -> str:
    """An apostrophe in front is how spreadsheets are told that a cell is text."""
    plain = unicodedata.normalize("NFKC", name)  # some also take a full-width ＝ for =
    return f"'{name}" if _NOT_READ_AS_TEXT.fullmatch(plain) else name
