"""Whatever happens, in whatever order, the latest backup can be had, and few are kept."""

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
from rps_gui.storage.save import backups, connection, restoring
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveBusy
from tests.helpers import R, S, add_player, find, player, query

HOUR = 3600
KEPT = dict.fromkeys(backups.KEPT, 2)  # so that a short walk gets as far as rotating
picks = st.integers(0, 5)
with_players = precondition(lambda walk: walk.wins)


def wins_in(path):
    return (
        dict(query(path, "SELECT name, wins FROM players WHERE NOT deleted"))
        if path.exists()
        else {}
    )


class Walk(RuleBasedStateMachine):
    def __init__(self, parent):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp(dir=parent))
        self.path, self.now, self.names_used = self.folder / "rps.dat", 1_700_000_000, 0
        self.users = Users(self.path, clock=self.tick)
        self.save = self.users.save
        self.wins = {}  # what the save should hold
        self.backed_up = None  # what it held when the last backup was made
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
    @rule(number=picks)
    def delete(self, number):
        leaving = self.pick(number)
        self.users.delete(leaving)
        del self.wins[leaving.name]

    @with_players
    @rule()
    def back_up_now(self):
        backups.make_manual(self.path, self.now)
        self.note_backup()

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
        who = self.pick(number)
        source = self.other_save(self.new_name())
        with closing(sqlite3.connect(self.path)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            with pytest.raises(SaveBusy):
                self.users.delete(who)
            with pytest.raises(SaveBusy):
                import_players(self.save, source)
        assert {backup.path for backup in backups.listed(self.path)} == self.files

    @rule(damaged=st.booleans())
    def lose_the_save(self, damaged):
        self.path.unlink(missing_ok=True)
        if damaged:
            self.path.write_bytes(b"junk")
            restoring.recover(self.save, None)
        self.of_lost_saves |= self.files
        self.wins = {}

    @invariant()
    def nothing_is_lost_and_little_is_hoarded(self):
        found = backups.listed(self.path)
        assert wins_in(self.path) == self.wins
        assert (wins_in(found[0].path) if found else None) == self.backed_up
        assert self.of_lost_saves <= self.files
        assert len(self.files - self.of_lost_saves) <= sum(KEPT.values())

    def teardown(self):
        """Really get it back, the way that the window does."""
        if latest := backups.latest_good(self.path):
            self.path.write_bytes(b"junk")
            restoring.recover(self.save, latest)
            assert wins_in(self.path) == self.backed_up


def test_the_latest_backup_can_always_be_had(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", KEPT)
    monkeypatch.setattr(connection, "TIMEOUT", 0)
    run_state_machine_as_test(
        lambda: Walk(tmp_path), settings=settings(max_examples=5, stateful_step_count=30)
    )
