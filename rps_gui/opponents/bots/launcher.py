"""Starts and ends the processes of bots."""

import errno
import os
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple


class Process(NamedTuple):
    """A running `runner.py`: the two pipes to it, and a function that any thread may end it by."""

    rounds: IO[bytes]
    answers: IO[bytes]
    end: Callable[[], None]


class PlainLauncher:
    """Starts Python anew for each bot. This is the only way on Windows."""

    def launch(self, arguments: list[str]) -> Process:
        python = _start_python(["match", *arguments], subprocess.PIPE, subprocess.PIPE)
        assert python.stdin and python.stdout

        def end() -> None:
            python.kill()
            python.wait()

        return Process(python.stdin, python.stdout, end)

    def close(self) -> None:
        """It holds nothing."""


if sys.platform == "win32":
    Launcher = PlainLauncher
else:

    class Launcher:
        """Has `fork_server.py` start the bots. It must be closed after the last match."""

        def __init__(self) -> None:
            self._lock = threading.Lock()
            self._socket, self._servers_end = socket.socketpair()
            self._server: subprocess.Popen[bytes] | None = None  # It starts with the first bot.

        def launch(self, arguments: list[str]) -> Process:
            read_rounds, write_rounds = os.pipe()
            read_answers, write_answers = os.pipe()
            try:
                request = os.fsencode("\0".join(arguments))
                process_id = self._ask(request, [read_rounds, write_answers])
            except OSError:
                os.close(write_rounds)
                os.close(read_answers)
                raise
            finally:
                os.close(read_rounds)
                os.close(write_answers)

            def end() -> None:
                with suppress(OSError):  # The server may have gone, and the bots with it.
                    self._ask(process_id, [])

            return Process(os.fdopen(write_rounds, "wb", 0), os.fdopen(read_answers, "rb", 0), end)

        def close(self) -> None:
            self._socket.close()
            self._servers_end.close()
            if self._server:
                self._server.wait()

        def _ask(self, request: bytes, pipes: list[int]) -> bytes:
            with self._lock:
                if self._server is None:
                    stdin = self._servers_end.fileno()
                    self._server = _start_python(["server"], stdin, subprocess.DEVNULL)
                    self._servers_end.close()
                if pipes:
                    socket.send_fds(self._socket, [request], pipes)
                else:
                    self._socket.sendall(request)
                reply = self._socket.recv(100)
            if not reply:
                raise OSError(errno.EPIPE, "the process that starts bots has ended")
            return reply


def _start_python(arguments: list[str], stdin: int, stdout: int) -> subprocess.Popen[bytes]:
    here = Path(__file__).parent
    # The download has the script built in. "-P" keeps its folder out of a bot's imports.
    script = [] if getattr(sys, "frozen", False) else ["-P", str(here / "start_bot.py")]
    return subprocess.Popen(
        [sys.executable, *script, "--run-bot", str(here.parents[2]), *arguments],
        bufsize=0,
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        # Without this, the order of a set would change with each run.
        env={**os.environ, "PYTHONHASHSEED": "0"},
        # Ctrl+C must reach only the game, which then ends the bots. Each system has its own way.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
