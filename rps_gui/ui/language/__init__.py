"""The window's words, in the player's language."""

from PySide6.QtCore import QCollator, QCollatorSortKey, QLocale

from rps_gui.game.message import Message, counted, message

_collator = QCollator(QLocale("en"))
_collator.setNumericMode(True)


def sort_key(name: str) -> QCollatorSortKey:
    """For `sorted`: the order of the language, in which Émile comes between Adam and Zoe."""
    return _collator.sortKey(name)


def translate(*sentences: Message) -> str:
    return " ".join(map(str, sentences))


def _(text: str, /, **values: object) -> str:
    """A sentence, translated and filled in. `_` is the name that all users of gettext give it."""
    return translate(message(text, **values))


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, for a sentence whose words depend on its {count}."""
    return translate(counted(one, many, count, **values))
