import compileall
import os
import sys

import pytest
from hypothesis import settings

from rps_gui import Users

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # there, the offscreen platform does not look for fonts by itself
    os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + "/Fonts"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--macos", action="store_true", help="use macOS's keys and focus rules")


def pytest_sessionstart(session):
    """Where Python is told to keep no bytecode, each child process would compile the game anew."""
    compileall.compile_dir(session.config.rootpath / "rps_gui", quiet=1)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder. Every test, and every process it starts, is kept off the real one."""
    monkeypatch.setenv("RPS_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "data"


@pytest.fixture
def save(folder):
    return folder / "rps.dat"


@pytest.fixture
def reported():
    return []


@pytest.fixture
def users(save, reported):
    return Users(save, report=reported.append)
