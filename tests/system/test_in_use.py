"""On Windows, a program such as a spreadsheet keeps its open files to itself."""

import ctypes
from contextlib import contextmanager

import pytest

from rps_gui import SaveError
from tests.helpers import add_player, counts, rps, windows_only

pytestmark = windows_only

READ = 0x80000000
NOTHING, READING = 0, 1  # what the other program lets us do meanwhile
OPEN_EXISTING = 3


@contextmanager
def held_open(path, allowing):
    windows = ctypes.WinDLL("kernel32")
    handle = windows.CreateFileW(str(path), READ, allowing, None, OPEN_EXISTING, 0, None)
    assert handle != -1
    try:
        yield
    finally:
        windows.CloseHandle(handle)


@pytest.mark.parametrize("allowing", [NOTHING, READING])
def test_a_save_in_use_is_called_so_and_works_again_afterwards(save, allowing):
    add_player(save, "Ann", wins=1)
    with held_open(save, allowing), pytest.raises(SaveError, match=r"rps\.dat is in use"):
        add_player(save, "Bob")
    add_player(save, "Bob")
    assert counts(save, "Ann") == (1, 0, 0)


@pytest.mark.parametrize("allowing", [NOTHING, READING])
def test_an_export_over_a_file_in_use_says_so_and_leaves_it(tmp_path, allowing):
    target = tmp_path / "scores.csv"
    target.write_text("mine")
    with held_open(target, allowing):
        done = rps("export", "scores", target)
    assert done.returncode == 1
    assert "scores.csv is in use by another program" in done.stderr
    assert target.read_text() == "mine"
