"""A process that starts bots by copying itself, which is far quicker than starting Python anew.

It never runs a bot itself, so each copy is as fresh as the first. When the game has gone, however
that happened, it ends all the bots and the programs that they have started.

A request is either a bot's arguments with its two pipes, or the id of a process to end. The reply
is the id of the process.
"""

import os
import signal
import socket
import sys
from contextlib import suppress
from typing import NoReturn

from rps_gui.opponents.bots import runner

assert sys.platform != "win32"  # Windows cannot fork.

_MOST_REQUEST_BYTES = 65536


def main() -> NoReturn:
    game = socket.socket(fileno=os.dup(0))
    running = set()
    try:
        while True:
            request, pipes, _flags, _address = socket.recv_fds(game, _MOST_REQUEST_BYTES, 2)
            if not request:
                break
            if pipes:
                process_id = _start(os.fsdecode(request).split("\0"), pipes, game)
                running.add(process_id)
            else:
                process_id = int(request)
                if process_id in running:
                    running.remove(process_id)
                    _end(process_id)
            game.sendall(b"%d" % process_id)
    finally:
        for process_id in running:
            _end(process_id)
        os._exit(0)


def _start(arguments: list[str], pipes: list[int], game: socket.socket) -> int:
    process_id = os.fork()
    if process_id == 0:  # This is the copy.
        try:
            game.close()
            os.setsid()  # The programs that the bot starts will belong to its group.
            for number, pipe in enumerate(pipes):
                os.dup2(pipe, number)
                os.close(pipe)
            runner.main(arguments)
        finally:
            os._exit(1)
    for pipe in pipes:
        os.close(pipe)
    return process_id


def _end(process_id: int) -> None:
    os.kill(process_id, signal.SIGKILL)
    with suppress(OSError):  # It may not have made its group yet.
        os.killpg(process_id, signal.SIGKILL)
    os.waitpid(process_id, 0)
