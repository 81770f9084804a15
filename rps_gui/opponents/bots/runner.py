"""What runs inside a bot's process.

The game and the process take turns to write a line. The game begins with an Order. The process
answers with one of the ANSWERS, the game tells it both moves of that round, and so on, until an
empty line ends the match. Any other line from the process is one that the bot has printed.
If the bot fails, the process writes a report to standard error, and ends.
"""

import faulthandler
import io
import json
import os
import random
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, NoReturn

from rps_gui.game.moves import Move
from rps_gui.opponents.bots import kaggle
from rps_gui.opponents.bots.failure import Mistake, write_report
from rps_gui.opponents.bots.forms import LoadedBot

# These lines begin with a character that no bot prints by mistake.
ANSWERS = {move: f"\0{move.name}\n" for move in Move}
READY = "\0READY\n"  # The match is over, and the process can take another Order.

_PLAYED_TO_THE_END = 100  # This is an exit status, and not one that a bot is likely to exit with.
_TICK = 0.1  # This many seconds pass between two looks at the clock.


class Order(NamedTuple):
    """Which bot is to play a match, and how."""

    path: str
    function: str
    folder: str  # The bot runs in this folder.
    seed: int
    rounds: int
    seconds_to_load: float
    seconds_to_move: float


def main() -> NoReturn:
    """Play each match in a copy of this process, which is far quicker than starting Python anew.

    The original never runs a bot, so each copy is as fresh as the first.
    """
    kaggle.provide_helper_module()
    orders = os.fdopen(0, "rb", closefd=False)
    if sys.platform == "win32":  # Windows cannot copy a process, so there it plays one match.
        _play(orders.readline())
    if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:  # Under `nohup` it stays ignored.
        signal.signal(signal.SIGHUP, signal.default_int_handler)  # A closed terminal is a Ctrl+C.
    while order := orders.readline():
        copy_id = os.fork()
        if copy_id == 0:  # This is the copy.
            os.setsid()  # The programs that the bot starts will belong to its group.
            _play(order)
        try:
            _, status = os.waitpid(copy_id, os.WUNTRACED)  # Wait until it has ended or stopped.
        finally:
            with suppress(OSError):  # The group is usually gone already.
                os.killpg(copy_id, signal.SIGKILL)
        if os.WEXITSTATUS(status) != _PLAYED_TO_THE_END:
            break
        os.write(1, READY.encode())
    os._exit(0)


def _play(order_line: bytes) -> NoReturn:
    order = Order(*json.loads(order_line))
    # The three streams get new numbers, so that the bot cannot read or close them by mistake.
    rounds = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    report = os.fdopen(os.dup(2), "wb", buffering=0)
    failed_to = "failed to import, with"
    try:
        _replace_streams()
        _seed_all_randomness(order.seed)
        os.chdir(order.folder)
        timer = _Timer(report, order.seconds_to_load)
        with timer:
            bot = LoadedBot(Path(order.path), order.function, order.rounds)
        timer.set_limit(order.seconds_to_move)
        failed_to = "raised"
        while True:
            with timer:
                move = bot.choose()
            answers.write(f"\n{ANSWERS[move]}".encode())  # The bot may have left a line open.
            moves = rounds.readline().split()
            if not moves:
                os._exit(_PLAYED_TO_THE_END)
            bot.observe(Move(int(moves[0])), Move(int(moves[1])))
    except BaseException as error:
        report.write(write_report(error, failed_to, Path(order.path)).encode(errors="replace"))
    finally:
        os._exit(1)  # Unlike this, sys.exit would wait for the bot's threads.


class _NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise Mistake("asked for input, which a bot cannot have")

    def readline(self, size: int | None = -1) -> NoReturn:
        self.read()


def _replace_streams() -> None:
    """A bot has no input. All that it prints goes to the game at once, in case it then crashes."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(1, 2)
    sys.stdin = _NoKeyboard()
    pipe = io.FileIO(1, "w", closefd=False)
    sys.stdout = io.TextIOWrapper(pipe, "utf-8", errors="replace", write_through=True)
    sys.stderr = sys.stdout


def _seed_all_randomness(seed: int) -> None:
    """`random.Random()` and `random.seed()` would take a seed from the system. Give them ours."""
    seeds = random.Random(seed)
    plain_seed = random.Random.seed

    def repeatable_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        plain_seed(self, seeds.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatable_seed  # type: ignore[method-assign]
    random.seed = repeatable_seed.__get__(random.seed.__self__)  # type: ignore[attr-defined]
    random.seed()


class _Timer:
    """Ends the process if the code in a `with timer:` block takes too long.

    Python's `faulthandler` does the ending, as it works even in the middle of one endless
    calculation. It reports "Timeout" and the calls first. A thread keeps putting that off.
    """

    def __init__(self, report: BinaryIO, seconds: float) -> None:
        self._report = report
        self._started: float | None = None
        self.set_limit(seconds)
        threading.Thread(target=self._watch, daemon=True).start()

    def __enter__(self) -> None:
        self._started = time.monotonic()

    def __exit__(self, *_error: object) -> None:
        self._started = None

    def set_limit(self, seconds: float) -> None:
        self._limit = seconds
        self._end_process_in(seconds)

    def _watch(self) -> None:
        while True:
            time.sleep(_TICK)
            started = self._started
            used = 0 if started is None else time.monotonic() - started
            if used < self._limit:
                self._end_process_in(self._limit - used)

    def _end_process_in(self, seconds: float) -> None:
        # The extra ticks give the thread its turn to put the end off again.
        faulthandler.dump_traceback_later(seconds + 3 * _TICK, file=self._report, exit=True)
