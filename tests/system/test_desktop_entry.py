"""The menu entry is started as GNOME starts it, by GLib."""

import shutil
import subprocess
import sys

import pytest

from rps_gui.system import desktop_entry
from rps_gui.system.desktop_entry import DesktopEntry
from tests.helpers import ROOT, linux_only

pytestmark = [linux_only, pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's gio")]


def launch(data_folder, working_folder):
    """Returns what the started program printed. That ends only when the program does."""
    entry = DesktopEntry()
    entry.add(ROOT / "resources", data_folder)
    command = ["gio", "launch", entry.entry]
    return subprocess.check_output(command, cwd=working_folder, stderr=subprocess.STDOUT, text=True)


@pytest.mark.parametrize("name", ["my games", "100% fun", "a=b", '"$HOME" \\ `x`'])
def test_the_download_starts_from_a_folder_of_any_name(tmp_path, monkeypatch, name):
    program = tmp_path / name / "rps-gui"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s" "$2"\n')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    assert launch(program.parent / "data", tmp_path) == str(program.parent / "data")


def test_an_installed_game_runs_no_file_of_the_working_folder(tmp_path, folder, monkeypatch):
    installed = tmp_path / "site-packages" / "rps_gui"
    installed.mkdir(parents=True)
    (installed / "__main__.py").write_text("import random; print('the game')")
    (installed / "__init__.py").touch()  # without it, a real installation would come first
    (tmp_path / "random.py").write_text("print('an exercise')")
    monkeypatch.setattr(desktop_entry, "__file__", str(installed / "system" / "desktop_entry.py"))
    monkeypatch.setenv("PYTHONPATH", str(installed.parent))
    assert launch(folder, tmp_path) == "the game\n"
