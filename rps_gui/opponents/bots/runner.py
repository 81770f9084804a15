"""What runs inside a bot's process, for one match.

It writes each move as one digit, and reads each round as one byte: its place in ROUNDS.
If the bot fails, it writes a report instead: the reason, and then a line for each call.
"""

import codecs
import faulthandler
import io
import os
import random
import sys
import threading
import time
from collections.abc import Sequence
from types import ModuleType
from typing import Any, BinaryIO, NoReturn

from rps_gui.game.moves import ROUNDS
from rps_gui.opponents.bots.forms import History, Mistake, find_bot

OWN_FILE = "<bot>"  # what a report calls the bot's file
_TICK = 0.2  # seconds between two looks at the clock


def main(arguments: Sequence[str]) -> NoReturn:
    path, seed, length, seconds_to_load, seconds_to_move = arguments
    rounds, answers = _take_over_streams()
    _seed_all_randomness(seed)
    failed_to = "failed to import, with"
    try:
        _end_process_in(float(seconds_to_load), answers)
        ask_bot = find_bot(_load(path))
        failed_to = "raised"
        timer = _Timer(float(seconds_to_move), answers)
        history = History(int(length))
        while True:
            timer.started = time.monotonic()
            move = ask_bot(history)
            timer.started = None
            answers.write(b"%d" % move)
            if not (played := rounds.read(1)):
                break  # the game has gone
            history.add(*ROUNDS[played[0]])
    except BaseException as error:
        answers.write(_report(error, failed_to).encode(errors="replace"))
    finally:
        os._exit(0)  # sys.exit would wait for any threads that the bot has started


def read_source(path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123 (pathlib would slow the start of every match)
        source = file.read()
    if source.startswith(codecs.BOM_UTF16_LE):  # what `> mybot.py` writes in Windows PowerShell
        return source.decode("utf-16", errors="replace").encode()
    return source


def _load(path: str) -> dict[str, Any]:
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = path
    vars(module).update(exit=sys.exit, quit=sys.exit)  # the download's Python lacks these two
    sys.argv = [path]
    sys.path.append(os.path.dirname(path))  # noqa: PTH120 (so that it can import its neighbours)
    sys.dont_write_bytecode = True
    exec(compile(read_source(path), OWN_FILE, "exec"), vars(module))
    return vars(module)


class _NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise Mistake("asked for input, which a bot cannot have")

    def readline(self, size: int | None = -1) -> NoReturn:
        self.read()


def _take_over_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep the pipes to the game for ourselves. What the bot prints goes nowhere."""
    rounds, answers = os.fdopen(os.dup(0), "rb", 0), os.fdopen(os.dup(1), "wb", 0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdin = _NoKeyboard()
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")
    if sys.platform != "win32":  # the game would wait for a copy of this process to finish too
        os.register_at_fork(after_in_child=answers.close)
    return rounds, answers


def _seed_all_randomness(seed: str) -> None:
    """`random.Random()` and `random.seed()` would take a seed from the system. Give them ours."""
    seeds, plain_seed = random.Random(seed), random.Random.seed

    def repeatable_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        plain_seed(self, seeds.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatable_seed  # type: ignore[method-assign]
    random.seed = repeatable_seed.__get__(random.seed.__self__)  # type: ignore[attr-defined]
    random.seed()


def _end_process_in(seconds: float, answers: BinaryIO) -> None:
    """Unless it is called again in time, Python writes "Timeout" and the calls, and exits.

    That works even in the middle of one endless calculation, and after the game has been killed.
    """
    faulthandler.dump_traceback_later(seconds, file=answers, exit=True)


class _Timer:
    """Keeps putting off the end of the process, for as long as no move takes too long."""

    def __init__(self, seconds: float, answers: BinaryIO) -> None:
        self.started: float | None = None  # when the bot began to think, while it is thinking
        self._seconds, self._answers = seconds, answers
        _end_process_in(seconds + 2 * _TICK, answers)
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        while True:
            time.sleep(_TICK)
            started = self.started
            left = self._seconds - (0 if started is None else time.monotonic() - started)
            _end_process_in(left + 2 * _TICK if left > 0 else 0.001, self._answers)


def _report(error: BaseException, failed_to: str) -> str:
    """In the form of Python's own report of a timeout, which has the latest call first."""
    calls = []
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        calls.append(f'File "{code.co_filename}", line {trace.tb_lineno} in {code.co_name}')
        trace = trace.tb_next
    detail = str(error)
    if isinstance(error, SyntaxError) and error.filename == OWN_FILE:
        calls.append(f'File "{OWN_FILE}", line {error.lineno} in <module>')
        detail = error.msg
    if isinstance(error, Mistake):
        reason = detail
    elif isinstance(error, SystemExit):
        reason = "exited"
    else:
        reason = f"{failed_to} {type(error).__name__}: {detail}".removesuffix(": ")
    return "\n".join([" ".join(reason.split()), *reversed(calls)])
