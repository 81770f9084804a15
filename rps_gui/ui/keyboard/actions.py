"""Every keyboard shortcut, defined once. The help page lists this table."""

import sys
from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from rps_gui.game.words.message import Message, message
from rps_gui.ui.language import translate

MAC = sys.platform == "darwin"
# macOS has its own use for these keys. There, Qt's Ctrl is Command and its Meta is Control.
_ON_A_MAC = {"Ctrl+H": "Ctrl+Shift+H", "F11": "Ctrl+Meta+F", "Alt+Left": "Ctrl+["}


def on_this_system(key: str) -> str:
    return _ON_A_MAC.get(key, key) if MAC else key


class Action(Enum):
    """Something that a key does. Each has a label and one or more keys."""

    ROCK = (message("Play Rock"), "R", "1")
    PAPER = (message("Play Paper"), "P", "2")
    SCISSORS = (message("Play Scissors"), "S", "3")
    # Translators: a button. It opens the page on which the player says what a stranger's habit is.
    NAME_IT = (message("Name It"), "N")
    STATS = (message("View Stats"), "Ctrl+T")
    NEW_GAME = (message("Start a New Game"), "Ctrl+N")
    LOAD_GAME = (message("Load a Game"), "Ctrl+L")
    # Translators: a row of opponents, each harder than the last, to be beaten in turn.
    LADDER = (message("Ladder"), "Ctrl+G")
    STRANGERS = (message("Today's Stranger"), "Ctrl+D")
    # Translators: the way to play in which people at one computer play each other.
    FRIENDS = (message("Friends"), "Ctrl+K")
    TWO_PLAYERS = (message("Two Players"), "Ctrl+J")
    HIGH_SCORES = (message("High Scores"), "Ctrl+H")
    RENAME = (message("Rename"), "F2")
    UNDO = (message("Undo"), "Ctrl+Z")
    SETTINGS = (message("Settings"), "Ctrl+,")
    HELP = (message("Help"), "F1")
    FULL_SCREEN = (message("Full Screen"), "F11")
    BACK = (message("Back"), "Esc", "Alt+Left")
    EXIT = (message("Exit"), "Ctrl+Q", "Ctrl+W")

    def __init__(self, label: Message, *keys: str) -> None:
        self._label = label
        self._keys = keys

    @property
    def keys(self) -> list[str]:
        return [on_this_system(key) for key in self._keys]

    @property
    def label(self) -> str:
        return translate(self._label)

    @property
    def key_names(self) -> list[str]:
        """The keys as this system writes them."""
        native = QKeySequence.SequenceFormat.NativeText
        return [QKeySequence(key).toString(native) for key in self.keys]

    def bind(self, widget: QWidget, does: Callable[[], object]) -> QShortcut:
        """Make the keys work whenever `widget` is visible and enabled."""
        shortcut = QShortcut(widget)
        shortcut.setKeys([QKeySequence(key) for key in self.keys])
        shortcut.activated.connect(does)
        return shortcut


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
