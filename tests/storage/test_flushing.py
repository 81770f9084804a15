"""What a power cut cannot undo: the calls to the system, as strace sees them."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from rps_gui.system import files
from tests.helpers import ROOT, add_player, posix_only

SCRIPT = """
import time
from rps_gui import Users
from rps_gui.storage.save import backups
users = Users()
users.record_round(users.read_user("Ann")[1], 0, 2)
print("shown", flush=True)
backups.make_daily(users.save.path, time.time())
"""


def can_trace():
    """Some containers have strace, but forbid it."""
    probe = ["strace", "-qq", "-e", "trace=none", "true"]
    return shutil.which("strace") and subprocess.run(probe).returncode == 0


@pytest.mark.skipif(not can_trace(), reason="needs strace")
def test_a_round_is_on_the_disk_before_it_shows_and_a_backup_before_it_counts(save, tmp_path):
    add_player(save, "Ann")
    log, calls = tmp_path / "calls", "trace=/^(f.*sync|unlink.*|rename.*|write)$"
    tracing = ["strace", "-y", "-o", log, "-e", calls]
    subprocess.run([*tracing, sys.executable, "-B", "-c", SCRIPT], cwd=ROOT, check=True)
    steps = {
        "flush journal": r"sync\(.*rps\.dat-journal>",
        "flush save": r"sync\(.*rps\.dat>",
        "remove journal": r"unlink.*rps\.dat-journal",
        "flush folder": r"sync\(.*/(data|backups)>",
        "show": r'write\(1.*"shown',
        "flush draft": r"sync\(.*rps-draft",
        "name backup": r"rename.*daily\.dat",
    }
    lines = log.read_text().splitlines()
    seen = [step for line in lines for step, call in steps.items() if re.search(call, line)]
    assert seen[-8:] == [
        *("flush journal", "flush save", "remove journal", "flush folder", "show"),
        *("flush draft", "name backup", "flush folder"),
    ]


def test_macos_is_asked_to_flush_the_drives_own_cache(users):
    with users.save.writing(create=True) as db:  # other systems make no call that would show it
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


@posix_only
def test_on_macos_a_file_and_its_folder_reach_the_disk_itself(tmp_path, monkeypatch):
    flushed = []

    def record(descriptor, request):
        flushed.append((os.fstat(descriptor).st_ino, request, backup.exists()))

    backup = tmp_path / "backup"
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", "in full", raising=False)
    monkeypatch.setattr("fcntl.fcntl", record)
    with files.draft_beside(backup) as draft:
        draft.write_text("rounds")
        files.put_in_place(draft, backup)
    assert flushed == [
        (backup.stat().st_ino, "in full", False),
        (tmp_path.stat().st_ino, "in full", True),
    ]
