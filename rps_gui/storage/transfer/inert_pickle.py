"""Reads a pickle without running it.

A pickle is a small program for a stack machine, and `pickle.load` would import and call whatever
it names. This machine only takes notes: where the program asks for a call, it leaves a `Call`.
`pickletools` in the standard library describes every opcode, and reads its argument.

An Unpickler with its own `find_class` would not do: a crafted file could still make it take all
memory, or hash one value for ever.
"""

import codecs
import io
import pickletools
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rps_gui.storage.transfer.refusals import CUT_SHORT, DAMAGED, TOO_MUCH
from rps_gui.system.errors import TransferError

# A file can hold millions of opcodes. This many are enough for 10,000 players in the wordiest form.
MAX_STEPS = 620_000
MAX_WORD = 100  # This limits a name in the program.

_OPCODES = {opcode.code.encode("latin-1"): opcode for opcode in pickletools.opcodes}
_UNKNOWN_ESCAPE = re.compile(rb"\\[^'nrtx]")


@dataclass(slots=True)
class Global:
    """A class or function that the file names, such as "datetime.datetime"."""

    name: str


@dataclass(slots=True)
class Call:
    """An object that the file asks for: `name(*args)`, and what it would then put into it."""

    name: str
    args: tuple[Any, ...]
    state: Any = None  # These are its attributes.
    elements: list[Any] = field(default_factory=list)  # A kind of list has these.
    items: dict[object, Any] = field(default_factory=dict)  # A kind of dict has these.


def load(data: bytes) -> list[Any]:
    """The value of each pickle in `data`; mostly there is one. Python 2's str comes as bytes."""
    if re.match(rb"[(c][\w.]+\r\n", data) and data.count(b"\n") == data.count(b"\r\n"):
        data = data.replace(b"\r\n", b"\n")  # Protocol 0 was written in text mode on Windows.
    machine = _Machine(data)
    end = len(data.rstrip())
    try:
        values = [machine.run()]
        while machine.file.tell() < end:
            values.append(machine.run())
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
        # This is an unknown opcode, an empty stack, a bad number, or the end of the file.
        raise TransferError(DAMAGED if machine.file.read(1) else CUT_SHORT) from None
    return values


def as_bytes(value: object) -> bytes:
    match value:
        case bytes():
            return value
        case Call("_codecs.encode", (str() as text, "latin1")):  # Python 3, protocols 0 to 2
            return text.encode("latin-1")
    raise ValueError("not bytes")


def as_text(data: bytes) -> str:
    """Python 2 stored what the terminal sent, without saying in which encoding."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")


class _Machine:
    def __init__(self, data: bytes) -> None:
        self.file = io.BytesIO(data)
        self.stack: list[Any] = []
        self.marks: list[int] = []  # Each unfinished group of items starts at a mark on the stack.
        self.memo: dict[int, Any] = {}  # The program will use these values again.
        self.steps = 0
        self.values = self.value_opcodes()
        self.actions = self.action_opcodes()

    def run(self) -> Any:
        """Read one pickle, up to its full stop."""
        self.memo.clear()
        while (opcode := _OPCODES[self.file.read(1)]).name != "STOP":
            self.step(opcode)
            self.steps += 1
            if self.steps > MAX_STEPS:
                raise TransferError(TOO_MUCH)
        if len(self.stack) != 1 or self.marks:
            raise TransferError(DAMAGED)
        return self.stack.pop()

    def step(self, opcode: pickletools.OpcodeInfo) -> None:
        if opcode.name in self.values:
            self.stack.append(self.values[opcode.name]())
        elif opcode.name in self.actions:
            self.actions[opcode.name]()
        elif opcode.arg:
            self.use_argument(opcode.name, opcode.arg.reader(self.file))
        else:
            raise ValueError("an opcode that needs something from outside the file")

    def use_argument(self, name: str, argument: Any) -> None:
        match name:
            case "PUT" | "BINPUT" | "LONG_BINPUT":
                self.remember(argument)
            case "GET" | "BINGET" | "LONG_BINGET":
                self.stack.append(self.memo[argument])
            case "BINSTRING" | "SHORT_BINSTRING":  # pickletools has taken these bytes for Latin-1.
                self.stack.append(argument.encode("latin-1"))
            case "PROTO" if argument > 5:
                raise TransferError(DAMAGED)
            case "PROTO" | "FRAME":  # The size of a frame is only a hint for buffering.
                pass
            case _:  # The argument is a number, a text or some bytes.
                self.stack.append(argument)

    def value_opcodes(self) -> dict[str, Callable[[], object]]:
        """The opcodes that make a value, which then goes on the stack."""
        pop = self.stack.pop
        return {
            "NONE": lambda: None,
            "NEWTRUE": lambda: True,
            "NEWFALSE": lambda: False,
            "DUP": lambda: self.stack[-1],
            # pickletools reads only ASCII after these three.
            "STRING": self.quoted_bytes,
            "GLOBAL": self.global_from_lines,
            "INST": lambda: _call(self.global_from_lines(), tuple(self.pop_group())),
            # Sets become lists, because hashing a crafted value can take for ever.
            "EMPTY_SET": list,
            "FROZENSET": self.pop_group,
            "EMPTY_LIST": list,
            "LIST": self.pop_group,
            "EMPTY_TUPLE": tuple,
            "TUPLE": lambda: tuple(self.pop_group()),
            "TUPLE1": lambda: (pop(),),
            "TUPLE2": lambda: (pop(-2), pop()),
            "TUPLE3": lambda: (pop(-3), pop(-2), pop()),
            "EMPTY_DICT": dict,
            "DICT": lambda: _items(self.pop_group()),
            # These name a class, or ask for an object.
            "STACK_GLOBAL": lambda: _global(pop(-2), pop()),
            "REDUCE": lambda: _call(pop(-2), pop()),
            "NEWOBJ": lambda: _call(pop(-2), pop()),
            "NEWOBJ_EX": lambda: _call(pop(-3), pop(-2), pop()),
            "OBJ": self.old_style_object,
        }

    def action_opcodes(self) -> dict[str, Callable[[], object]]:
        """The opcodes that work on what is on the stack."""
        pop = self.stack.pop
        return {
            "MARK": lambda: self.marks.append(len(self.stack)),
            "POP": pop,
            "POP_MARK": self.pop_group,
            "MEMOIZE": lambda: self.remember(len(self.memo)),
            "APPEND": lambda: self.extend([pop()]),
            "APPENDS": lambda: self.extend(self.pop_group()),
            "ADDITEMS": lambda: self.extend(self.pop_group()),
            "SETITEM": lambda: self.update([pop(-2), pop()]),
            "SETITEMS": lambda: self.update(self.pop_group()),
            "BUILD": lambda: self.set_state(pop()),
        }

    def quoted_bytes(self) -> bytes:
        line = self.file.readline()
        # The decoder would print a warning about an escape that Python 2 never wrote.
        has_unknown_escape = _UNKNOWN_ESCAPE.search(line.replace(b"\\\\", b""))
        if has_unknown_escape or line[:1] + line[-2:] not in (b"''\n", b'""\n'):
            raise ValueError("not a string")
        return codecs.escape_decode(line[1:-2])[0]

    def pop_group(self) -> list[Any]:
        start = self.marks.pop()
        items = self.stack[start:]
        del self.stack[start:]
        return items

    def remember(self, index: int) -> None:
        if not 0 <= index <= len(self.memo) + 1:  # Pickle counts from 0, and cPickle from 1.
            raise ValueError("memo index out of order")
        self.memo[index] = self.stack[-1]

    def extend(self, items: list[Any]) -> None:
        top = self.stack[-1]
        (top.elements if isinstance(top, Call) else top).extend(items)

    def update(self, items: list[Any]) -> None:
        top = self.stack[-1]
        (top.items if isinstance(top, Call) else top).update(_items(items))

    def set_state(self, state: Any) -> None:
        self.stack[-1].state = state

    def global_from_lines(self) -> Global:
        module = self.file.readline()[:-1].decode()
        name = self.file.readline()[:-1].decode()
        return _global(module, name)

    def old_style_object(self) -> Call:
        cls, *args = self.pop_group()
        return _call(cls, tuple(args))


def _global(module: str, name: str) -> Global:
    return Global(module[:MAX_WORD] + "." + name[:MAX_WORD])


def _call(function: object, args: object, _keywords: object = None) -> Call:
    if not isinstance(function, Global | Call) or not isinstance(args, tuple):
        raise TypeError("not a call")
    return Call(function.name, args)


def _items(keys_and_values: list[Any]) -> dict[object, Any]:
    """Pair them up. A key that is no short text gets a stand-in, as its hash could take long."""
    items: dict[object, Any] = {}
    for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
        if not isinstance(key, str | bytes) or len(key) > MAX_WORD:
            key = object()
        items[as_text(key) if isinstance(key, bytes) else key] = value
    return items
