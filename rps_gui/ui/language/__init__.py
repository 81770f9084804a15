"""The window's words, in the player's language. It is English until `use_language` is called."""

from datetime import datetime

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from rps_gui.game.words.message import Message, counted, message
from rps_gui.ui.language.languages import ENGLISH, Language
from rps_gui.ui.language.translator import Translator

_LEFT = Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignRight

_translator = Translator(ENGLISH)
_qt_words: QTranslator | None = None  # This translates Qt's own dialogs, menus and names of keys.


def use_language(language: Language) -> None:
    """Whatever is made from now on is in this language. What is on the screen stays as it is."""
    global _translator, _qt_words
    _translator = Translator(language)
    QLocale.setDefault(_translator.locale)
    if _qt_words:
        QGuiApplication.removeTranslator(_qt_words)
    _qt_words = None if language is ENGLISH else QTranslator()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if _qt_words and _qt_words.load(f"qtbase_{language.code}", folder):
        QGuiApplication.installTranslator(_qt_words)
    QGuiApplication.setLayoutDirection(_translator.locale.textDirection())


def current_language() -> Language:
    return _translator.language


def translate(*sentences: Message) -> str:
    return in_a_row(*map(_translator.sentence, sentences))


def in_a_row(*sentences: str) -> str:
    """One after the other. In Japanese and Chinese, a full stop has its own space built in."""
    spaced = (it if it.endswith(("。", "！", "？")) else f"{it} " for it in sentences[:-1])
    return "".join([*spaced, *sentences[-1:]])


def _(text: str, /, **values: object) -> str:
    """A sentence, translated and filled in. `_` is the name that all users of gettext give it."""
    return translate(message(text, **values))


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, for a sentence whose words depend on its {count}."""
    return translate(counted(one, many, count, **values))


def number(value: float, decimals: int = 0) -> str:
    """A number that stands alone: 1,234.5 in English, 1.234,5 in German."""
    return _translator.number(value, decimals)


def date(moment: datetime) -> str:
    """The day, without the time."""
    return _translator.date(moment)


def date_and_time(moment: datetime) -> str:
    return translate(Message("{moment}", (("moment", moment),)))


def percent(share: float) -> str:
    """50% for 0.5."""
    return translate(Message("{share}", (("share", share),)))


def as_the_page_reads(alignment: Qt.AlignmentFlag) -> Qt.AlignmentFlag:
    """Swap left and right in Arabic. Qt goes by each text's script, and would scatter the names."""
    sides = _LEFT | _RIGHT
    absolute = Qt.AlignmentFlag.AlignAbsolute
    if _translator.is_right_to_left and alignment & sides and not alignment & absolute:
        alignment ^= sides
    return alignment | absolute
