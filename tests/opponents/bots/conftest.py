from contextlib import closing

import pytest

from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.opponents.bots.process import BotError, IdleProcesses
from rps_gui.play.entrants import Entrant
from tests.helpers import P, R, S


@pytest.fixture(scope="module")
def idle():
    with closing(IdleProcesses()) as idle:
        yield idle


@pytest.fixture
def start(tmp_path, idle):
    def start(code, length=4, seed=1, encoding="utf-8", function="", idle=idle):
        file = BotFile(tmp_path / "bot é.py", function)
        file.path.write_text(code, encoding=encoding)
        return Entrant("bot", file).start(seed, length, idle)

    return start


@pytest.fixture
def play(start):
    def play(code, against=(R, P, S, S), **options):
        """The bot's moves in one match."""
        moves = []
        with start(code, len(against), **options) as bot:
            for move in against:
                moves.append(bot.choose())
                bot.observe(bot.choose(), move)
        return moves

    return play


@pytest.fixture
def failure(play):
    def failure(code, **options):
        """What is said about a bot that fails."""
        with pytest.raises(BotError) as caught:
            play(code, **options)
        return str(caught.value)

    return failure
