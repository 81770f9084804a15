"""A bot's file as an opponent: it has a process for one match, and talks to it."""

import re
import secrets
import select
import sys
from collections import deque
from contextlib import suppress

from rps_gui.game.moves import Move
from rps_gui.game.words.columns import printable
from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.opponents.bots.failure import ADVICE, OWN_FILE
from rps_gui.opponents.bots.launcher import Launcher
from rps_gui.opponents.bots.loading import read_source
from rps_gui.opponents.bots.printing import PRINTED

SECONDS_TO_LOAD = 10
SECONDS_TO_MOVE = 2
# A process keeps to those limits by itself, unless it is stopped. The game waits this much longer.
SECONDS_OF_GRACE = 3

_ANSWERS = {b"%d" % move: move for move in Move}
_CALL = re.compile(rf'File "{OWN_FILE}", line (\d+) in (.+)')
_CALLS_SHOWN = 5
_PRINTS_SHOWN = 10
_LONGEST_LINE = 300


class BotError(Exception):
    """A bot cannot go on. The text says why, and quotes the lines of its file that led there."""

    def __init__(self, name: str, text: str) -> None:
        super().__init__(text)
        self.name = name


class Bot:
    """It must be asked for its move in every round, and closed after the match."""

    def __init__(
        self, name: str, file: BotFile, seed: int | None, length: int, launcher: Launcher
    ) -> None:
        self.printed: list[str] = []  # These lines came while it chose its move for this round.
        self._name = name
        self._path = file.path
        self._round = 1
        self._move: Move | None = None
        self._untold_round = b""  # It is sent when the bot is asked for its next move.
        self._unread = b""
        self._last_prints: deque[tuple[int, str]] = deque(maxlen=_PRINTS_SHOWN)

        path = file.path.absolute()
        folder = path.parent if file.pupil else ""
        if seed is None:
            seed = secrets.randbits(64)
        arguments = [path, file.function, folder, seed, length, SECONDS_TO_LOAD, SECONDS_TO_MOVE]
        try:
            self._process = launcher.launch([str(argument) for argument in arguments])
        except OSError as error:
            raise BotError(name, f"It could not be started: {error.strerror}") from error

    def choose(self) -> Move:
        if self._move is None:
            with suppress(OSError):  # If the process has ended, its report tells why.
                self._process.rounds.write(self._untold_round)
            self._move = self._read_move()
        return self._move

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._untold_round = bytes([3 * own_move + player_move])
        self._round += 1
        self._move = None
        self.printed = []

    def kill(self) -> None:
        """Any thread may call this. A `choose` that is waiting then raises BotError."""
        self._process.end()

    def close(self) -> None:
        self._process.end()
        self._process.rounds.close()
        self._process.answers.close()

    def _read_move(self) -> Move:
        report: list[str] = []
        try:
            while (line := self._read_line()) is not None:
                if line in _ANSWERS and not report:
                    return _ANSWERS[line]
                if line.startswith(PRINTED):
                    text = line.removeprefix(PRINTED).decode(errors="replace")
                    text = printable(text.expandtabs())
                    self.printed.append(text)
                    self._last_prints.append((self._round, text))
                else:
                    report.append(line.decode(errors="replace"))
        except TimeoutError:
            report.append("stopped, and gave no answer")
        raise BotError(self._name, self._explain(report))

    def _read_line(self) -> bytes | None:
        """The next line, or None once the process has ended."""
        while b"\n" not in self._unread:
            self._wait_for_answer()
            more = self._process.answers.read(4096)
            if not more:
                return None
            self._unread += more
        line, self._unread = self._unread.split(b"\n", 1)
        return line

    def _wait_for_answer(self) -> None:
        if sys.platform == "win32":  # There, `select` takes no pipes, and no signal stops a bot.
            return
        seconds = SECONDS_TO_MOVE + SECONDS_OF_GRACE
        if self._round == 1:
            seconds += SECONDS_TO_LOAD
        readable, _, _ = select.select([self._process.answers], [], [], seconds)
        if not readable:
            raise TimeoutError

    def _explain(self, report: list[str]) -> str:
        reason = report[0] if report else "exited or crashed"
        if reason.startswith("Timeout"):
            reason = (
                f"took too long: the limit is {SECONDS_TO_MOVE} seconds for a move, "
                f"and {SECONDS_TO_LOAD} to import"
            )
        opening = "It" if self._round == 1 else f"In round {self._round:,} it"
        lines = [f"{opening} {reason}"[:_LONGEST_LINE], *self._quote_calls(report)]
        lines += [line.removeprefix(ADVICE) for line in report if line.startswith(ADVICE)]
        if self._last_prints:
            lines.append("The last that it printed:")
            lines += [f"  round {number:,}: {text}" for number, text in self._last_prints]
        return "\n".join(printable(line) for line in lines)

    def _quote_calls(self, report: list[str]) -> list[str]:
        # The dictionary keeps each line of a recursion only once.
        calls = list(dict.fromkeys(_CALL.findall("\n".join(report))))
        lines = []
        for number, function in reversed(calls[:_CALLS_SHOWN]):
            lines.append(f'  File "{self._path}", line {number}, in {function.strip()}')
            with suppress(OSError, IndexError):  # The file may have been changed meanwhile.
                code = read_source(str(self._path)).splitlines()[int(number) - 1]
                lines.append(f"    {code.decode('utf-8-sig', errors='replace').strip():.200}")
        return lines
