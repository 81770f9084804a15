"""A stranger's number, and all that it shows openly: the level, the day, the name and the face."""

import hashlib
import re
import unicodedata
from calendar import SATURDAY
from datetime import date
from enum import IntEnum

from rps_gui.game.players.face import Face
from rps_gui.game.players.player import Side
from rps_gui.game.words.message import Message, message

STRANGER = "stranger"  # This is the opponent's key, and the number is its seed.
_MOST_DIGITS = 9
_MASK = 6  # Every stranger has these eyes, so that it is easy to tell from a player.
_UNCOVERED_EYES = 5  # This many eyes come before the sunglasses and the mask.

# Translators: how hard a stranger's habit is to find.
_LEVEL_NAMES = (message("Easy"), message("Medium"), message("Hard"))

# A name is one beginning and one ending. Names are made up, and the same in every language.
_BEGINNINGS = "Bamb Brim Dapp Fizz Flumm Glimm Kipp Marz Plim Quibb Snorr Tumb Wobb Yod Zan Zupp"
_ENDINGS = "ella eroo ert etta etto ika ina ino ington ix ola olo umo ur"


class Level(IntEnum):
    """The value is the first digit of a stranger's number, unless that is a weekend's."""

    EASY = 1  # It has one reply.
    MEDIUM = 2  # It has two replies, and the player is told what chooses between them.
    HARD = 3  # It has two replies, and what chooses between them is a secret too.

    @property
    def word(self) -> Message:
        return _LEVEL_NAMES[self - 1]


def level_of(number: int) -> Level:
    """Saturday's and Sunday's are hard. Medium and hard have the same habits, so none changes."""
    level = level_by_digit(number)
    day = day_of(number)
    is_weekend = day is not None and day.weekday() >= SATURDAY
    return Level.HARD if level is Level.MEDIUM and is_weekend else level


def level_by_digit(number: int) -> Level:
    """The arena may pass any seed, and those that begin with no level's digit are medium."""
    first_digit = str(number)[0]
    return Level(int(first_digit)) if first_digit in "123" else Level.MEDIUM


def numbers_to_deal(level: Level) -> range:
    """They have six digits, so they are quick to pass on, and none is a day's."""
    return range(level * 100_000, (level + 1) * 100_000)


def number_of_day(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(number: int) -> date | None:
    """The day whose stranger this is, if it is any day's."""
    if not 10_000_000 <= number <= 99_999_999:
        return None
    try:
        return date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None


def draw(purpose: str, number: int) -> int:
    """A large number that looks random, but is the same on every machine and in every Python."""
    digest = hashlib.sha256(f"{purpose} {number}".encode()).digest()
    return int.from_bytes(digest[:8], "big")


def name_of(number: int) -> str:
    beginnings = _BEGINNINGS.split()
    endings = _ENDINGS.split()
    beginning = beginnings[draw("beginning", number) % len(beginnings)]
    return beginning + endings[draw("ending", number) % len(endings)]


def face_of(number: int, *, is_named: bool = False) -> Face:
    """The mask comes off when its habit is named."""
    eyes = draw("eyes", number) % _UNCOVERED_EYES if is_named else _MASK
    return Face.numbered(number)._replace(eyes=eyes)


def side_of(number: int) -> Side:
    return Side(name_of(number), face_of(number))


def read_number(text: str) -> int:
    """The number or date that a player typed, or the number in a result that they pasted."""
    # Chats add invisible marks, and some keyboards type a wider #.
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    text = visible.replace("\N{FULLWIDTH NUMBER SIGN}", "#")
    # A sender's name, such as Sam#1234, has a shorter number than a stranger.
    text = max(re.findall(r"#(\d+(?:[,.\s]\d{3}\b)*)", text), key=len, default=text)
    digits = re.sub(r"[\s,.]|(?<=\d)-", "", text)
    if not digits.isdecimal():
        raise ValueError(message("Type a stranger's number, like {number}.", number="204816"))
    if len(digits) > _MOST_DIGITS:
        raise ValueError(message("That number is too long for a stranger."))
    if int(digits[0]) not in list(Level):
        raise ValueError(message("A stranger's number begins with 1, 2 or 3."))
    return int(digits)
