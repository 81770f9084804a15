"""What runs inside a bot's process, for one match.

It reads each round as one byte: its place in ROUNDS. It writes lines: each move as one digit,
before it what the bot has printed, and a report in its place if the bot fails.
"""

import faulthandler
import io
import os
import random
import sys
import threading
import time
from collections.abc import Sequence
from typing import Any, BinaryIO, NoReturn

from rps_gui.game.moves import ROUNDS
from rps_gui.opponents.bots.failure import Mistake, report
from rps_gui.opponents.bots.forms import BotFunction
from rps_gui.opponents.bots.history import History
from rps_gui.opponents.bots.printing import Printer

_TICK = 0.2  # This many seconds pass between two looks at the clock.


def main(arguments: Sequence[str]) -> NoReturn:
    path, name, folder, seed, length, seconds_to_load, seconds_to_move = arguments
    # The pipes to the game get new numbers, so that the bot cannot use them by mistake.
    rounds = os.fdopen(os.dup(0), "rb", 0)
    answers = os.fdopen(os.dup(1), "wb", 0)
    printer = Printer(answers)
    failed_to = "failed to import, with"
    try:
        _replace_streams(printer, answers)
        _seed_all_randomness(seed)
        if folder:
            os.chdir(folder)
        timer = _Timer(answers, printer)
        timer.set_limit(float(seconds_to_load))
        timer.start()
        bot = BotFunction(path, name, int(length))
        timer.stop()
        timer.set_limit(float(seconds_to_move))
        failed_to = "raised"
        history = History()
        while True:
            timer.start()
            move = bot.ask(history)
            timer.stop()
            printer.end_round()
            answers.write(b"%d\n" % move)
            played = rounds.read(1)
            if not played:  # The game has gone.
                break
            history.add(*ROUNDS[played[0]])
    except BaseException as error:
        printer.end_round()
        answers.write(report(error, failed_to, path).encode(errors="replace"))
    finally:
        os._exit(0)  # Unlike this, sys.exit would wait for the bot's threads.


class _NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise Mistake("asked for input, which a bot cannot have")

    def readline(self, size: int | None = -1) -> NoReturn:
        self.read()


def _replace_streams(printer: Printer, answers: BinaryIO) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdin = _NoKeyboard()
    sys.stdout = io.TextIOWrapper(printer, "utf-8", errors="replace", write_through=True)
    sys.stderr = sys.stdout
    if sys.platform != "win32":  # The game would wait for a copy of this process to finish too.
        os.register_at_fork(after_in_child=answers.close)


def _seed_all_randomness(seed: str) -> None:
    """`random.Random()` and `random.seed()` would take a seed from the system. Give them ours."""
    seeds = random.Random(seed)
    plain_seed = random.Random.seed

    def repeatable_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        plain_seed(self, seeds.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatable_seed  # type: ignore[method-assign]
    random.seed = repeatable_seed.__get__(random.seed.__self__)  # type: ignore[attr-defined]
    random.seed()


class _Timer:
    """Ends the process if the bot takes too long between `start` and `stop`.

    Python's `faulthandler` does the ending, as it works even in the middle of one endless
    calculation. It writes "Timeout" and the calls first. A thread keeps putting that off.
    """

    def __init__(self, answers: BinaryIO, printer: Printer) -> None:
        self._answers = answers
        self._printer = printer
        self._limit = 0.0
        self._started: float | None = None
        threading.Thread(target=self._watch, daemon=True).start()

    def set_limit(self, seconds: float) -> None:
        self._limit = seconds
        self._end_process_in(seconds + 2 * _TICK)

    def start(self) -> None:
        self._started = time.monotonic()

    def stop(self) -> None:
        self._started = None

    def _watch(self) -> None:
        while True:
            time.sleep(_TICK)
            limit = self._limit
            started = self._started
            used = 0 if started is None else time.monotonic() - started
            if started is None or used < limit:
                self._end_process_in(limit - used + 2 * _TICK)
            else:
                self._printer.end_round()
                self._end_process_in(0.001)

    def _end_process_in(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, file=self._answers, exit=True)
