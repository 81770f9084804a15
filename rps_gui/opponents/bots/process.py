"""A bot's file as an opponent: it starts a process for one match, and talks to it."""

import os
import re
import secrets
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from rps_gui.game.moves import Move
from rps_gui.opponents.bots.runner import OWN_FILE, read_source

SECONDS_TO_LOAD = 10
SECONDS_TO_MOVE = 2

_ANSWERS = {b"%d" % move: move for move in Move}
_CALL = re.compile(rf'File "{OWN_FILE}", line (\d+) in (.+)')
_CALLS_SHOWN = 5
_LONGEST_LINE = 300


class BotError(Exception):
    """A bot cannot go on. The text says why, and quotes the lines of its file that led there."""

    def __init__(self, name: str, text: str) -> None:
        super().__init__(text)
        self.name = name


class Bot:
    """It must be asked for its move in every round, and closed after the match."""

    def __init__(self, name: str, path: Path, seed: int | None, length: int) -> None:
        self._name, self._path = name, path
        self._round = 1
        self._move: Move | None = None
        self._untold = b""  # the latest round, until the bot is asked for its next move
        seed = secrets.randbits(64) if seed is None else seed
        try:
            self._process = _start(path.absolute(), seed, length, SECONDS_TO_LOAD, SECONDS_TO_MOVE)
        except OSError as error:
            raise BotError(name, f"It could not be started: {error.strerror}") from error
        assert self._process.stdin and self._process.stdout
        self._rounds, self._answers = self._process.stdin, self._process.stdout

    def choose(self) -> Move:
        if self._move is None:
            with suppress(OSError):  # if the process has ended, its answer tells why
                self._rounds.write(self._untold)
            answer = self._answers.read(1)
            if answer not in _ANSWERS:
                report = (answer + self._answers.read()).decode(errors="replace")
                raise BotError(self._name, self._explain(report))
            self._move = _ANSWERS[answer]
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._untold = bytes([3 * own_move + player_move])
        self._round += 1
        self._move = None

    def kill(self) -> None:
        """Any thread may call this. A `choose` that is waiting then raises BotError."""
        if sys.platform == "win32":
            self._process.kill()
        elif self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)  # with any programs that it started

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._rounds.close()
        self._answers.close()

    def _explain(self, report: str) -> str:
        reason = report.partition("\n")[0] or "exited or crashed"
        if reason.startswith("Timeout"):
            reason = (
                f"took too long: the limit is {SECONDS_TO_MOVE} seconds for a move, "
                f"and {SECONDS_TO_LOAD} to import"
            )
        opening = "It" if self._round == 1 else f"In round {self._round:,} it"
        lines = [f"{opening} {reason}"[:_LONGEST_LINE]]
        calls = list(dict.fromkeys(_CALL.findall(report)))  # a recursion's lines, once each
        for number, function in reversed(calls[:_CALLS_SHOWN]):
            lines.append(f'  File "{self._path}", line {number}, in {function.strip()}')
            with suppress(OSError, IndexError):  # the file has been changed meanwhile
                code = read_source(str(self._path)).splitlines()[int(number) - 1]
                lines.append(f"    {code.decode('utf-8-sig', errors='replace').strip():.200}")
        return "\n".join(map(printable, lines))


def printable(text: str) -> str:
    """Without the characters that would steer a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def _start(*arguments: object) -> subprocess.Popen[bytes]:
    here = Path(__file__).parent
    # The download has the script built in. "-P" keeps its folder out of a bot's imports.
    script = [] if getattr(sys, "frozen", False) else ["-P", str(here / "start_bot.py")]
    return subprocess.Popen(
        [sys.executable, *script, "--run-bot", str(here.parents[2]), *map(str, arguments)],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONHASHSEED": "0"},  # or the order of a set changes with each run
        # Ctrl+C must reach only the game, which then ends the bots. Each system has its own way.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
