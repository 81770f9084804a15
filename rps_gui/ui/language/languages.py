"""The languages that the game speaks, and which of them suits this computer."""

import os
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale
from PySide6.QtGui import QFontMetrics, QGuiApplication

from rps_gui.ui.resources import RESOURCES


class Language(NamedTuple):
    """`code` names the catalogue, `name` is in the language itself, and `locale` gives the way
    to write numbers and dates. Japanese and Chinese need `fonts` of their own, because they draw
    the same characters differently.
    """

    code: str
    name: str
    locale: str
    fonts: tuple[str, ...] = ()
    folder: Path = RESOURCES / "translations"

    @property
    def catalogue(self) -> Path:
        return self.folder / f"{self.code}.mo"


ENGLISH = Language("en", "English", "en_GB")
LANGUAGES = [
    ENGLISH,
    Language("de", "Deutsch", "de_DE"),
    Language("es", "Español", "es_ES"),
    Language("fr", "Français", "fr_FR"),
    Language("ru", "Русский", "ru_RU"),
    Language("ar", "العربية", "ar_AE"),  # This locale writes 1, 2, 3, as the keys and the seal do.
    Language("ja", "日本語", "ja_JP", ("Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans")),
    Language("zh_CN", "简体中文", "zh_CN", ("Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC")),
]


def available() -> list[Language]:
    return [it for it in LANGUAGES if it is ENGLISH or it.catalogue.is_file()]


def choose(setting: str) -> Language:
    """The language of this code, or else the first on the system's list that can be shown."""
    languages = available()
    for language in languages:
        if language.code == setting:
            return language
    for wanted in _system_list():
        for language in languages:
            if _is_same(QLocale(wanted), QLocale(language.locale)) and has_font(language):
                return language
    return ENGLISH


def has_font(language: Language) -> bool:
    # This looks into every font that could stand in.
    metrics = QFontMetrics(QGuiApplication.font())
    return all(metrics.inFontUcs4(ord(letter)) for letter in language.name)


def _system_list() -> list[str]:
    """As in all programs that use gettext, LANGUAGE=de:fr overrules the system."""
    named = os.environ.get("LANGUAGE")
    return named.split(":") if named else QLocale.system().uiLanguages()


def _is_same(one: QLocale, other: QLocale) -> bool:
    """Canada's French will do for France's, but Taiwan writes Chinese in another script."""
    return (one.language(), one.script()) == (other.language(), other.script())
