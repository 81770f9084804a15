"""Whatever happens, in whatever order, the latest backup and the deleted players can be had."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rps_gui import Users
from rps_gui.storage.safety import deletion, good_backups, recovery
from rps_gui.storage.save import backups
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveBusy
from tests.helpers import R, S, add_player, counts, find, player, query

HOUR = 3600
KEPT = dict.fromkeys(backups.KEPT, 2)  # so that a short walk gets as far as rotating
picks = st.integers(0, 5)
with_players = precondition(lambda walk: walk.wins)


def wins_in(path):
    return dict(query(path, "SELECT name, wins FROM players")) if path.exists() else {}


class Walk(RuleBasedStateMachine):
    def __init__(self, parent):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp(dir=parent))
        self.path, self.now, self.names_used = self.folder / "rps.dat", 1_700_000_000, 0
        self.users = Users(self.path, clock=self.tick)
        self.save = self.users.save._replace(timeout=0)
        self.wins = {}  # what the save should hold
        self.backed_up = None  # what it held when the last backup was made
        self.deleted = []  # each with the wins that they had
        self.of_lost_saves = set()
        self.files = set()

    def tick(self):
        self.now += 1
        return self.now

    def new_name(self):
        self.names_used += 1
        return f"Player {self.names_used}"

    def pick(self, number):
        return player(self.users, sorted(self.wins)[number % len(self.wins)])

    def note_backup(self):
        """Call this after a change, and before `wins` follows it."""
        files = {backup.path for backup in backups.listed(self.path)}
        if files - self.files:
            self.backed_up = dict(self.wins)
        self.files = files

    @initialize()
    def begin(self):
        for _ in range(3):
            self.create()

    @rule()
    def create(self):
        name = self.new_name()
        self.users.create_user(name)
        self.wins[name] = 0

    @with_players
    @rule(number=picks, hours=st.sampled_from([0, 24, 24, -24, 9000, -9000]))
    def move_the_clock_and_play(self, number, hours):
        self.now += hours * HOUR
        name = self.pick(number).name
        self.users.record_round(find(self.users, name), R, S)
        self.wins[name] += 1
        backups.make_daily(self.path, self.now)
        self.note_backup()

    @with_players
    @rule(number=picks, how_many=st.integers(1, 3))
    def delete_in_a_row(self, number, how_many):
        row = {}
        for _ in range(min(how_many, len(self.wins))):
            leaving = self.pick(number)
            deletion.delete_player(self.save, leaving)
            self.note_backup()
            row[leaving.name] = self.wins.pop(leaving.name)
        self.deleted = [*self.deleted, row][-KEPT["deletion"] :]

    @with_players
    @rule(number=picks)
    def start_over(self, number):
        who = self.pick(number)
        deletion.start_over(self.save, who)
        self.note_backup()
        self.wins[who.name] = 0

    @rule()
    def import_somebody(self):
        name = self.new_name()
        import_players(self.save, self.other_save(name))
        self.note_backup()
        self.wins[name] = 4

    def other_save(self, name):
        path = self.folder / "elsewhere" / f"{name}.dat"
        add_player(path, name, 4)
        return path

    @with_players
    @rule(number=picks)
    def fail(self, number):
        who, source = self.pick(number), self.other_save(self.new_name())
        with closing(sqlite3.connect(self.path)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            with pytest.raises(SaveBusy):
                deletion.delete_player(self.save, who)
            with pytest.raises(SaveBusy):
                import_players(self.save, source)
        assert {backup.path for backup in backups.listed(self.path)} == self.files

    @rule(damaged=st.booleans())
    def lose_the_save(self, damaged):
        self.path.unlink(missing_ok=True)
        if damaged:
            self.path.write_bytes(b"junk")
            recovery.recover(self.save, None)
        self.of_lost_saves |= self.files
        self.wins = {}

    @invariant()
    def nothing_is_lost_and_little_is_hoarded(self):
        found = backups.listed(self.path)
        assert wins_in(self.path) == self.wins
        assert (wins_in(found[0].path) if found else None) == self.backed_up
        assert self.of_lost_saves <= self.files
        assert len(self.files - self.of_lost_saves) <= sum(KEPT.values())
        held = {entry for backup in found for entry in wins_in(backup.path).items()}
        assert all(entry in held for row in self.deleted for entry in row.items())

    def teardown(self):
        """Really get them back, the way that the window does."""
        found = good_backups.find_all(self.path)
        for name, wins in (entry for row in self.deleted for entry in row.items()):
            good, who = next((it, p) for it in found for p in it.players if p.name == name)
            recovery.bring_back(self.save, good.backup, who.id)
            assert counts(self.path, name) == (wins, 0, 0)
        if found:
            self.path.write_bytes(b"junk")
            recovery.recover(self.save, found[0].backup)
            assert wins_in(self.path) == self.backed_up


def test_the_latest_backup_and_recently_deleted_players_can_always_be_had(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", KEPT)
    run_state_machine_as_test(
        lambda: Walk(tmp_path), settings=settings(max_examples=8, stateful_step_count=30)
    )
