"""A sentence that can be put into any language later. The terminal prints it in English."""

from datetime import datetime
from typing import NamedTuple


class Message(NamedTuple):
    """An English text with {placeholders}, and their values. `message` makes one."""

    text: str
    values: tuple[tuple[str, object], ...] = ()  # Each comes with its placeholder's name.
    plural: str = ""  # This is the text for a {count} other than 1.

    def __str__(self) -> str:
        values = dict(self.values)
        text = self.plural if self.plural and values["count"] != 1 else self.text
        return text.format_map({name: _in_english(value) for name, value in values.items()})


def message(text: str, /, **values: object) -> Message:
    """A value may be text, a whole number, a share such as 0.5 for 50%, a datetime or a Message."""
    return Message(text, tuple(values.items()))


def counted(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """A message whose words depend on its {count}: 1 tie, 2 ties."""
    return Message(singular, (("count", count), *values.items()), plural)


def one_to_a_line(lines: list[Message]) -> Message:
    """The result has no words of its own, so each line is translated by itself."""
    first, *rest = lines
    if not rest:
        return first
    return Message("{first}\n{rest}", (("first", first), ("rest", one_to_a_line(rest))))


def reason_of(error: Exception) -> Message:
    """The Message that an error was raised with."""
    if error.args and isinstance(error.args[0], Message):
        return error.args[0]
    return Message("{reason}", (("reason", str(error)),))


def _in_english(value: object) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, float):
        return f"{value:.0%}"
    if isinstance(value, datetime):
        return f"{value.day} {value:%B %Y, %H:%M}"
    return str(value)
