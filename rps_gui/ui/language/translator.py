"""Turns a Message into a sentence of one language."""

import gettext
import re
import struct
import unicodedata
from datetime import datetime

from PySide6.QtCore import QDate, QLocale, Qt, QTime

from rps_gui.game.words.message import Message, message
from rps_gui.ui.language.languages import Language

# These marks are invisible. What stands between the first two cannot disturb the words around it.
_ISOLATE = "\u2068"
_END_ISOLATE = "\u2069"
_RIGHT_TO_LEFT = "\u200f"


class Translator:
    """Writes sentences, numbers and dates as one language does."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.locale = QLocale(language.locale)
        self.is_right_to_left = self.locale.textDirection() is Qt.LayoutDirection.RightToLeft
        try:
            with language.catalogue.open("rb") as file:
                self._catalogue: gettext.NullTranslations = gettext.GNUTranslations(file)
        # English has no catalogue, and a damaged one counts as none.
        except (OSError, ValueError, struct.error):
            self._catalogue = gettext.NullTranslations()

    def sentence(self, said: Message) -> str:
        if not said.text:
            return ""  # Asked for this, gettext would answer with the catalogue's header.
        values = dict(said.values)
        if said.plural and isinstance(count := values["count"], int):
            text = self._catalogue.ngettext(said.text, said.plural, count)
        else:
            text = self._catalogue.gettext(said.text)
        text = text.format_map({name: self._written(value) for name, value in values.items()})
        # Qt takes a text's direction from its first letter, and "3 : 2" has none.
        if self.is_right_to_left and not _has_right_to_left(text[:1]):
            return _RIGHT_TO_LEFT + text
        return text

    def number(self, value: float, decimals: int = 0) -> str:
        return self.locale.toString(float(value), "f", decimals)

    def date(self, moment: datetime) -> str:
        long_form = self.locale.dateFormat(QLocale.FormatType.LongFormat)
        without_weekday = re.sub(r"dddd\W*", "", long_form)
        return self.locale.toString(QDate(moment.year, moment.month, moment.day), without_weekday)

    def _written(self, value: object) -> str:
        if isinstance(value, Message):
            return self.sentence(value)
        if isinstance(value, int):
            return self.number(value)
        if isinstance(value, float):
            # Translators: a percentage. If it takes a space, use a no-break one.
            return self.sentence(message("{number}%", number=round(100 * value)))
        if isinstance(value, datetime):
            clock = QTime(value.hour, value.minute)
            time = self.locale.toString(clock, QLocale.FormatType.ShortFormat)
            return self.sentence(message("{date}, {time}", date=self.date(value), time=time))
        text = str(value)
        if text and (self.is_right_to_left or _has_right_to_left(text)):
            return _ISOLATE + text + _END_ISOLATE
        return text


def _has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
