"""What a player may be called, and when two names are the same."""

import itertools
import re
import unicodedata
from collections.abc import Iterator

from rps_gui.game.words.message import message

MAX_LENGTH = 30

_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Unicode files these under letters and symbols, yet they draw nothing.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
# Accents, and the vowel signs that Hebrew and Arabic mostly leave out.
_ACCENTS = "[\u0300-\u036f\u05b0-\u05bd\u0640\u064b-\u065f]"
# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ı": "i", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})
_VERY_WIDE = re.compile("[\ufdfd\u2e3a\u2e3b\ua9c1-\ua9c5\U00012000-\U0001247f]+")
_MOST_MARKS_ON_A_LETTER = 3


class BadName(ValueError):
    """A name that cannot be used. The message says why, in words for the player."""


class NameTaken(BadName):
    """Another player has this name."""

    def __init__(self) -> None:
        super().__init__(message("This player already exists."))


class NameUnknown(BadName):
    """No player has this name."""

    def __init__(self) -> None:
        super().__init__(message("This player doesn't exist."))


def clean_name(typed: str) -> str:
    """The name as it is stored and shown, or BadName."""
    name = _tidy(typed)
    if not name:
        raise BadName(message("A name cannot be empty."))
    if len(name) > MAX_LENGTH:
        raise BadName(message("A name can have at most {most} characters.", most=MAX_LENGTH))
    if any(map(_is_forbidden, typed.strip())):
        raise BadName(
            message("A name cannot contain control, text-direction or unreadable characters.")
        )
    if not any(map(_is_visible, name)):
        raise BadName(message("A name needs at least one visible character."))
    return name


def name_key(name: str) -> str:
    """The form in which names are compared: equal keys are the same player."""
    folded = unicodedata.normalize("NFD", name).casefold()
    # Format characters are dropped, or "John" plus a zero-width space could pose as John.
    return _tidy("".join(c for c in folded if unicodedata.category(c) != "Cf"))


def turkish_twins(name: str) -> set[str]:
    """The name in small letters, in capitals and with initials, by the rules of Turkish.

    There, the capital of ı is I, and that of i is İ. `name_key` cannot know the language.
    """
    small = _tidy(name).replace("I", "ı").replace("İ", "i").lower()
    capitals = small.replace("i", "İ").upper()
    initials = re.sub(r"\bi", "İ", small).title()
    return {small, capitals, initials}


def safe_to_draw(text: str) -> str:
    """The text without towers of accents, and with one page-wide character at most."""
    if first := _VERY_WIDE.search(text):
        text = text[: first.start() + 1] + _VERY_WIDE.sub("…", text[first.start() + 1 :])
    kept = []
    marks_in_a_row = 0
    for character in text:
        is_mark = unicodedata.category(character) in ("Mn", "Me")
        marks_in_a_row = marks_in_a_row + 1 if is_mark else 0
        if marks_in_a_row <= _MOST_MARKS_ON_A_LETTER:
            kept.append(character)
    return "".join(kept)


def search_key(text: str) -> str:
    """The form in which names are searched: "jose" finds José, and "isik" finds Işık."""
    if text.isascii():  # Most names are, and this is much quicker.
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", name_key(text)).casefold()
    return re.sub(_ACCENTS, "", letters).translate(_PLAIN_LETTERS)


def names_like(wanted: str) -> Iterator[str]:
    """Allowed names, as near to `wanted` as can be: "John", "John (2)", "John (3)" and so on."""
    allowed = _tidy("".join(" " if _is_forbidden(c) else c for c in wanted[:1000]))
    for number in itertools.count(1):
        suffix = f" ({number})" if number > 1 else ""
        stem = allowed[: MAX_LENGTH - len(suffix)].rstrip()
        yield (stem if any(map(_is_visible, stem)) else "Player") + suffix


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _is_forbidden(character: str) -> bool:
    # These are controls, surrogates (undecodable bytes), and line and paragraph separators.
    category = unicodedata.category(character)
    return category in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_OVERRIDES


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf" and character not in _BLANK_LETTERS
