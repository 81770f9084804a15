"""Questions that are asked again until the answer is valid."""

import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from rps_gui.game.moves import Move
from rps_gui.game.players.names import clean_name
from rps_gui.game.words.numbers import parse_number
from rps_gui.terminal import sentences

Answer = TypeVar("Answer")

WHAT_NEXT = "What would you like to do?"
_LONGEST_LINE = 1000


def ask(question: str, parse: Callable[[str], Answer]) -> Answer:
    """`parse` raises ValueError with the reason. The end of input raises EOFError."""
    while True:
        print(question, end=" ", flush=True)
        try:
            return parse(_read_line())
        except ValueError as reason:
            print(f"That is not valid. {reason}")


def ask_name() -> str:
    return ask(sentences.ASK_NAME, clean_name)


def ask_number(question: str, allowed: range) -> int:
    return ask(question, lambda text: parse_number(text, allowed))


def choose(title: str, options: Sequence[str]) -> str:
    print(f"\n{title}\n{'-' * len(title)}")
    _list(options)
    return options[ask_number(WHAT_NEXT, range(1, len(options) + 1)) - 1]


def choose_move(round_number: int) -> Move:
    print(f"\n{sentences.round_heading(round_number)}")
    _list([move.label for move in Move])
    return ask_move(WHAT_NEXT, first_number=1)


def ask_move(question: str, first_number: int) -> Move:
    def parse(text: str) -> Move:
        for move in Move:
            word = move.label.lower()
            if text.strip().lower() in (word, word[0], str(first_number + move)):
                return move
        numbers = f"{first_number}, {first_number + 1} or {first_number + 2}"
        raise ValueError(f"Use rock, paper or scissors, its first letter, or {numbers}.")

    return ask(question, parse)


def _list(options: Sequence[str]) -> None:
    for number, option in enumerate(options, start=1):
        print(f"[{number}] {option}")


def _read_line() -> str:
    line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        print()  # A terminal would have echoed the line's end.
    if len(line) < _LONGEST_LINE or line.endswith("\n"):
        return line
    while line and not line.endswith("\n"):  # Skip the rest, without having it all in memory.
        line = sys.stdin.readline(_LONGEST_LINE)
    raise ValueError("The line is too long.")
