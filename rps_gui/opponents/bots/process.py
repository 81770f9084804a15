"""A bot's file as an opponent: the game's end of the talk that `runner.py` describes."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections import deque
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from rps_gui.game.moves import Move
from rps_gui.game.words.columns import printable
from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.opponents.bots.failure import explain_report
from rps_gui.opponents.bots.runner import ANSWERS, READY, Order

SECONDS_TO_LOAD = 10
SECONDS_TO_MOVE = 2

_MOVES = {answer: move for move, answer in ANSWERS.items()}
_LONGEST_LINE = 300  # A longer line that a bot prints counts as several.
# Of what a bot prints in a round, the first and the last lines are kept.
_FIRST_LINES = 15
_LAST_LINES = 5
_LINES_AFTER_FAILURE = 10


class BotError(Exception):
    """A bot cannot go on. The text's first line says why, and the others show what led there."""

    def __init__(self, name: str, text: str) -> None:
        super().__init__(text)
        self.name = name


class BotProcess:
    """A Python that runs `runner.py`."""

    def __init__(self) -> None:
        here = Path(__file__).parent
        # The download has the script built in. "-P" keeps its folder out of a bot's imports.
        script = [] if getattr(sys, "frozen", False) else ["-P", str(here / "start_bot.py")]
        self._report = tempfile.TemporaryFile()  # noqa: SIM115 (`end` closes it)
        self._python = subprocess.Popen(
            [sys.executable, *script, "--run-bot", str(here.parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._report,
            encoding="utf-8",
            errors="replace",
            # Without this, the order of a set would change with each run.
            env={**os.environ, "PYTHONHASHSEED": "0"},
        )

    def write_line(self, line: str) -> None:
        assert self._python.stdin
        with suppress(OSError):  # If the process has ended, the next `read_line` shows that.
            os.write(self._python.stdin.fileno(), f"{line}\n".encode())

    def read_line(self) -> str:
        """The next line, or an empty text once the process has ended."""
        assert self._python.stdout
        return self._python.stdout.readline(_LONGEST_LINE)

    def end(self) -> list[str]:
        """Let the process end, and return the lines of its report."""
        self._python.communicate()
        with self._report:
            self._report.seek(0)
            return self._report.read().decode(errors="replace").splitlines()


class IdleProcesses:
    """The processes that wait for another match. Several threads may share them."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[BotProcess] = SimpleQueue()

    def take(self) -> BotProcess:
        try:
            return self._waiting.get_nowait()
        except Empty:
            return BotProcess()

    def give_back(self, process: BotProcess) -> None:
        """End its match, and keep it if it can play another."""
        process.write_line("")
        if process.read_line() == READY:
            self._waiting.put(process)
        else:
            process.end()

    def close(self) -> None:
        while not self._waiting.empty():
            self._waiting.get().end()


class Bot:
    """It must be asked for its move in every round, and closed after the match."""

    def __init__(
        self, name: str, file: BotFile, seed: int | None, length: int, idle: IdleProcesses
    ) -> None:
        self.printed: list[str] = []  # These lines came while it chose its move for this round.
        self._name = name
        self._path = file.path
        self._idle = idle
        self._process: BotProcess | None = None  # It is taken for the first move.
        self._round = 1
        self._move: Move | None = None
        self._last_prints: deque[str] = deque(maxlen=_LINES_AFTER_FAILURE)

        path = file.path.absolute()
        order = Order(
            path=str(path),
            function=file.function,
            folder=str(path.parent if file.pupil else Path.cwd()),
            seed=secrets.randbits(64) if seed is None else seed,
            rounds=length,
            seconds_to_load=SECONDS_TO_LOAD,
            seconds_to_move=SECONDS_TO_MOVE,
        )
        self._next_line = json.dumps(order)  # It is sent when the bot is asked for its move.

    def choose(self) -> Move:
        if self._move is None:
            self._move = self._ask()
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._next_line = f"{own_move} {player_move}"
        self._round += 1
        self._move = None

    def close(self) -> None:
        if self._process:
            self._idle.give_back(self._process)

    def _ask(self) -> Move:
        try:
            process = self._process or self._idle.take()
        except OSError as error:
            raise BotError(self._name, f"It could not be started: {error.strerror}") from error
        self._process = process
        process.write_line(self._next_line)
        self.printed = []
        left_out = 0
        while (line := process.read_line()) and line not in _MOVES:
            if line == "\n":
                continue
            text = printable(line.removesuffix("\n").expandtabs())
            self._last_prints.append(f"  round {self._round:,}: {text}")
            self.printed.append(text)
            if len(self.printed) > _FIRST_LINES + _LAST_LINES:
                del self.printed[_FIRST_LINES]
                left_out += 1
        if left_out:
            self.printed.insert(_FIRST_LINES, f"[... and {left_out:,} more ...]")
        if not line:
            self._process = None
            raise BotError(self._name, self._explain(process.end()))
        return _MOVES[line]

    def _explain(self, report: list[str]) -> str:
        reason = report[0] if report else "exited, stopped or crashed"
        if reason.startswith("Timeout"):
            reason = (
                f"took too long: the limit is {SECONDS_TO_MOVE} seconds for a move, "
                f"and {SECONDS_TO_LOAD} to import"
            )
        opening = "It" if self._round == 1 else f"In round {self._round:,} it"
        lines = [f"{opening} {reason}"[:_LONGEST_LINE], *explain_report(report, self._path)]
        if self._last_prints:
            lines += ["The last that it printed:", *self._last_prints]
        return "\n".join(printable(line) for line in lines)
