"""Scores and rounds as CSV for a spreadsheet."""

import csv
import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TextIO

from rps_gui.game import ranking
from rps_gui.game.matches.match import PERSON, RULES
from rps_gui.game.moves import ROUNDS
from rps_gui.game.rules.rule import Rule
from rps_gui.storage.save import copies, matches, players, schema
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.storage.transfer import export_target
from rps_gui.storage.transfer.guarding import guarded

_ROUND_COLUMNS = "Name Match Format Opponent Practice Round Time Player Computer Outcome"
_MATCHES = f"""
    SELECT owner.name, m.id, m.kind, m.length, m.opponent, m.practice, rival.name
    FROM matches AS m JOIN players AS owner ON m.player_id = owner.id {matches.WITH_RIVAL}
    WHERE NOT owner.deleted ORDER BY m.id"""
_ROUNDS = """SELECT number, played, player_move * 3 + computer_move FROM rounds
             WHERE match_id = ? ORDER BY number"""


def export(save: SaveFile, table: str, target: Path | int) -> None:
    """Write "scores" or "rounds" to a file, or to the descriptor of an open one.

    It reads a copy, so play can go on meanwhile.
    """
    save.check()  # This converts a classic save.
    source = copies.private_copy(save.path) if save.exists() else closing(schema.in_memory())
    with source as db, export_target.opened(target, save.path) as file:
        if table == "scores":
            _write_scores(db, file)
        else:
            _write_rounds(db, file)


def export_rows(
    columns: Sequence[str], rows: Iterable[Sequence[object]], target: Path | int, save: Path
) -> None:
    """Write a table that is not from the save, and never over it. Each text in it is a name."""
    with export_target.opened(target, save) as file:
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
