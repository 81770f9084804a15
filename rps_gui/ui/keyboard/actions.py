"""Every keyboard shortcut, defined once. The help page lists this table."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from rps_gui.game import texts


class Action(Enum):
    ROCK = ("Play Rock", "R", "1")
    PAPER = ("Play Paper", "P", "2")
    SCISSORS = ("Play Scissors", "S", "3")
    STATS = (texts.VIEW_STATS, "Ctrl+T")
    NEW_GAME = (texts.NEW_GAME, "Ctrl+N")
    LOAD_GAME = (texts.LOAD_GAME, "Ctrl+L")
    HIGH_SCORES = ("High Scores", "Ctrl+H")
    RENAME = ("Rename", "F2")
    UNDO = ("Undo a Deletion", "Ctrl+Z")
    SETTINGS = ("Settings", "Ctrl+,")
    HELP = ("Help", "F1")
    BACK = ("Back", "Esc")
    EXIT = (texts.EXIT, "Ctrl+Q")

    def __init__(self, label: str, *keys: str) -> None:
        self.label = label
        self.keys = keys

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
