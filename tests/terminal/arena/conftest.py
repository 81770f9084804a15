import signal

import pytest

from rps_gui.cli import main


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command in this process, which is quicker. Its bots are real processes."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(command, status=0):
        assert main(command.split()) == status
        return "".join(capsys.readouterr())

    return run
