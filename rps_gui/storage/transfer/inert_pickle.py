"""Reads a pickle without running it.

A pickle is a small program for a stack machine, and `pickle.load` would import and call whatever
it names. This machine only takes notes: where the program asks for a call, it leaves a `Call`.
`pickletools` in the standard library describes every opcode.
"""

import codecs
import io
import re
import struct
from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Any

from rps_gui.system.errors import TransferError

# A file can hold millions of opcodes. This many take under a second, and are enough for
# 10,000 players in the wordiest form.
MAX_STEPS = 620_000
MAX_WORD = 100  # the length of a number written in digits, or of a name in the program

CUT_SHORT = "it is cut short"
DAMAGED = "it is damaged"
TOO_MUCH = "it holds more than can be imported"

_UNKNOWN_ESCAPE = re.compile(rb"\\[^'nrtx]")


@dataclass(slots=True)
class Global:
    """A class or function that the file names, such as "datetime.datetime"."""

    name: str


@dataclass(slots=True)
class Call:
    """An object that the file asks for: `name(*args)`, with `state` for its attributes."""

    name: str
    args: tuple[Any, ...]
    state: Any = None


def load(data: bytes, allowed: Container[str]) -> Any:
    """The value in `data`, which may name only `allowed` globals. Python 2's str comes as bytes."""
    if re.match(rb"\(lp\d\r\n", data):  # protocol 0, written in text mode on Windows
        data = data.replace(b"\r\n", b"\n")
    machine = _Machine(data, allowed)
    try:
        return machine.run()
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError, struct.error):
        # An unknown opcode, an empty stack, a bad number... Reading past the end ends up here too:
        # it gives too few bytes and then no opcode. That is faster than checking every read.
        raise TransferError(DAMAGED if machine.file.read(1) else CUT_SHORT) from None


class _Machine:
    def __init__(self, data: bytes, allowed: Container[str]) -> None:
        self.file = io.BytesIO(data)
        self.allowed = allowed
        self.stack: list[Any] = []
        self.marks: list[int] = []  # where on the stack each unfinished group of items starts
        self.memo: dict[int, Any] = {}  # values that the program will use again
        self.steps_left = MAX_STEPS

    def run(self) -> Any:
        values, actions = self.value_opcodes(), self.action_opcodes()
        read, push = self.file.read, self.stack.append
        while (opcode := read(1)) != b".":
            if opcode in values:
                push(values[opcode]())
            else:
                actions[opcode]()
            self.steps_left -= 1
            if self.steps_left < 0:
                raise TransferError(TOO_MUCH)
        if len(self.stack) != 1 or self.marks or self.file.read().strip():
            raise TransferError(DAMAGED)
        return self.stack[0]

    def value_opcodes(self) -> dict[bytes, Callable[[], object]]:
        """The opcodes that put one value on the stack."""
        read, line, number, pop = self.file.read, self.file.readline, self.number, self.stack.pop
        return {
            b"N": lambda: None,
            b"\x88": lambda: True,
            b"\x89": lambda: False,
            b"I": self.int_or_bool,
            b"L": lambda: int(line(MAX_WORD).removesuffix(b"L\n")),
            b"K": lambda: read(1)[0],
            b"M": lambda: number(2),
            b"J": lambda: int.from_bytes(read(4), "little", signed=True),
            b"\x8a": lambda: int.from_bytes(read(read(1)[0]), "little", signed=True),
            b"\x8b": lambda: int.from_bytes(read(number(4)), "little", signed=True),
            b"F": self.float_in_digits,
            b"G": lambda: struct.unpack(">d", read(8))[0],
            # Bytes
            b"S": self.quoted_bytes,
            b"U": lambda: read(read(1)[0]),
            b"C": lambda: read(read(1)[0]),
            b"T": lambda: read(number(4)),
            b"B": lambda: read(number(4)),
            b"\x8e": lambda: read(number(8)),
            b"\x96": lambda: read(number(8)),
            # Text
            b"V": lambda: codecs.raw_unicode_escape_decode(line()[:-1])[0],
            b"\x8c": lambda: self.text(read(1)[0]),
            b"X": lambda: self.text(number(4)),
            b"\x8d": lambda: self.text(number(8)),
            # Collections. Sets become lists, because hashing a crafted value can take for ever.
            b")": tuple,
            b"t": lambda: tuple(self.pop_group()),
            b"\x85": lambda: (pop(),),
            b"\x86": lambda: (pop(-2), pop()),
            b"\x87": lambda: (pop(-3), pop(-2), pop()),
            b"]": list,
            b"\x8f": list,
            b"l": self.pop_group,
            b"\x91": self.pop_group,
            b"}": dict,
            b"d": lambda: _attributes(self.pop_group()),
            # Values used before
            b"2": lambda: self.stack[-1],
            b"g": lambda: self.memo[int(line(MAX_WORD))],
            b"h": lambda: self.memo[read(1)[0]],
            b"j": lambda: self.memo[number(4)],
            # Classes and objects
            b"c": self.global_from_lines,
            b"\x93": lambda: self.find_global(pop(-2), pop()),
            b"R": lambda: _call(pop(-2), pop()),
            b"\x81": lambda: _call(pop(-2), pop()),
            b"i": lambda: _call(self.global_from_lines(), tuple(self.pop_group())),
            b"o": self.old_style_object,
        }

    def action_opcodes(self) -> dict[bytes, Callable[[], object]]:
        """The opcodes that do something else."""
        read, line, pop = self.file.read, self.file.readline, self.stack.pop
        return {
            b"\x80": self.check_protocol,
            b"\x95": lambda: read(8),  # the size of a frame, only a hint for buffering
            b"(": lambda: self.marks.append(len(self.stack)),
            b"0": pop,
            b"1": self.pop_group,
            b"p": lambda: self.remember(int(line(MAX_WORD))),
            b"q": lambda: self.remember(read(1)[0]),
            b"r": lambda: self.remember(int.from_bytes(read(4), "little")),
            b"\x94": lambda: self.remember(len(self.memo)),
            b"a": lambda: self.extend([pop()]),
            b"e": lambda: self.extend(self.pop_group()),
            b"\x90": lambda: self.extend(self.pop_group()),
            b"s": lambda: self.update([pop(-2), pop()]),
            b"u": lambda: self.update(self.pop_group()),
            b"b": lambda: self.set_state(pop()),
        }

    def number(self, size: int) -> int:
        return int.from_bytes(self.file.read(size), "little")

    def int_or_bool(self) -> int:
        digits = self.file.readline(MAX_WORD)
        return digits == b"01\n" if digits in (b"00\n", b"01\n") else int(digits)

    def float_in_digits(self) -> float:
        self.spend(1)
        return float(self.file.readline(MAX_WORD))

    def quoted_bytes(self) -> bytes:
        line = self.file.readline()
        if line[:1] + line[-2:] not in (b"''\n", b'""\n'):
            raise ValueError("no quotes")
        self.spend(3 + len(line) // 16)
        # The decoder would print a warning about an escape that Python 2 never wrote.
        if _UNKNOWN_ESCAPE.search(line.replace(b"\\\\", b"")):
            raise ValueError("unknown escape")
        return codecs.escape_decode(line[1:-2])[0]

    def text(self, size: int) -> str:
        data = self.file.read(size)
        try:
            return data.decode()
        except UnicodeDecodeError:
            self.spend(3 + size)
            return data.decode(errors="surrogatepass")  # as pickle writes half a character

    def spend(self, steps: int) -> None:
        """Charge extra for slow work, before it is done."""
        self.steps_left -= steps
        if self.steps_left < 0:
            raise TransferError(TOO_MUCH)

    def check_protocol(self) -> None:
        if self.number(1) > 5:
            raise TransferError("it is in an unknown format")

    def pop_group(self) -> list[Any]:
        start = self.marks.pop()
        items = self.stack[start:]
        del self.stack[start:]
        return items

    def remember(self, index: int) -> None:
        if not 0 <= index <= len(self.memo) + 1:  # pickle counts up from 0, cPickle from 1
            raise ValueError("memo index out of order")
        self.memo[index] = self.stack[-1]

    def extend(self, items: list[Any]) -> None:
        self.stack[-1].extend(items)

    def update(self, items: list[Any]) -> None:
        self.stack[-1].update(_attributes(items))

    def set_state(self, state: Any) -> None:
        self.stack[-1].state = state

    def global_from_lines(self) -> Global:
        module, name = self.file.readline(), self.file.readline()
        if not name.endswith(b"\n"):
            raise ValueError("half a name")
        return self.find_global(module[:-1].decode(), name[:-1].decode())

    def find_global(self, module: str, name: str) -> Global:
        self.spend(4)
        dotted = module[:MAX_WORD] + "." + name[:MAX_WORD]
        if dotted not in self.allowed:
            shown = re.sub(r"[^\w.]", "?", dotted[:40], flags=re.ASCII)
            raise TransferError(f"it asks for {shown}, which no saved game needs")
        return Global(dotted)

    def old_style_object(self) -> Call:
        cls, *args = self.pop_group()
        return _call(cls, tuple(args))


def _call(function: object, args: object) -> Call:
    if not isinstance(function, Global) or not isinstance(args, tuple):
        raise TypeError("not a call")
    return Call(function.name, args)


def _attributes(items: list[Any]) -> dict[str, Any]:
    """Pair up key, value, key, value... Keys that cannot name an attribute are not worth a hash."""
    attributes = {}
    for index in range(0, len(items), 2):
        key, value = items[index], items[index + 1]
        if isinstance(key, (str, bytes)) and len(key) <= MAX_WORD:
            attributes[key if isinstance(key, str) else key.decode("latin-1")] = value
    return attributes
