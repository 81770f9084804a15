"""Passes what a bot prints on to the game, within limits."""

import io
from collections import deque
from contextlib import suppress
from typing import Any, BinaryIO

PRINTED = b">"  # This begins each line that the bot has printed.

# Of each round, the game gets the first and the last lines, and of each line its beginning.
_FIRST_LINES = 15
_LAST_LINES = 5
_LONGEST_LINE = 200  # This counts characters, and one can take four bytes.
_LONGEST_IN_BYTES = 4 * _LONGEST_LINE + 1


class Printer(io.RawIOBase):
    """The file behind a bot's `sys.stdout` and `sys.stderr`.

    A round's first lines are sent at once, so that they arrive even if the process then crashes.
    """

    name = "<stdout>"

    def __init__(self, answers: BinaryIO) -> None:
        self._answers = answers
        self._line_count = 0  # This counts the lines of the present round.
        self._last_lines: deque[bytes] = deque(maxlen=_LAST_LINES)
        self._unfinished_line = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        lines = (self._unfinished_line + bytes(data)).split(b"\n")
        self._unfinished_line = lines.pop()[:_LONGEST_IN_BYTES]
        for line in lines:
            self._line_count += 1
            if self._line_count <= _FIRST_LINES:
                self._send(line)
            else:
                self._last_lines.append(line)
        return len(data)

    def end_round(self) -> None:
        """Send all that has been held back."""
        if self._unfinished_line:
            self.write(b"\n")
        left_out = self._line_count - _FIRST_LINES - _LAST_LINES
        if left_out > 0:
            self._send(f"[... and {left_out:,} more ...]".encode())
        for line in self._last_lines.copy():
            self._send(line)
        self._last_lines.clear()
        self._line_count = 0

    def _send(self, line: bytes) -> None:
        text = line[:_LONGEST_IN_BYTES].decode(errors="replace").removesuffix("\r")
        if len(text) > _LONGEST_LINE:
            text = text[:_LONGEST_LINE] + "[...]"
        with suppress(ValueError):  # In a process that the bot has forked, the pipe is closed.
            self._answers.write(PRINTED + text.encode() + b"\n")
