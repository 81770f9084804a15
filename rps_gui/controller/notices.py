"""What the player is told at the foot of the window, and the one answer to each fault."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from rps_gui.game.words.message import Message, message, reason_of
from rps_gui.system.errors import SaveChanged, SaveDamaged, SaveError, TransferError

Offer = tuple[Message, Callable[[], object]]  # This is a button's label, and what it does.


class Notice(NamedTuple):
    """What the foot of the window says, perhaps with one button."""

    sentences: tuple[Message, ...]
    is_error: bool = False
    offer: Offer | None = None
    details: tuple[Message, ...] = ()  # Each gets a line of its own.


class Notices(QObject):
    """Every part of the controller tells the player things through this one object."""

    posted = Signal(Notice)
    retry_withdrawn = Signal()  # The player has tried something new.
    save_damaged = Signal(Notice)
    changed_elsewhere = Signal()  # Another window has changed what this one was working on.

    def tell(
        self, *sentences: Message, offer: Offer | None = None, details: tuple[Message, ...] = ()
    ) -> None:
        self.posted.emit(Notice(sentences, offer=offer, details=details))

    def warn(self, *sentences: Message) -> None:
        self.posted.emit(Notice(sentences, is_error=True))

    def report(
        self,
        error: SaveError,
        preface: Message | None = None,
        retry: Callable[[], object] | None = None,
    ) -> None:
        """Tell of a fault. `preface` says what it kept from happening."""
        sentences = (preface, reason_of(error)) if preface else (reason_of(error),)
        if isinstance(error, SaveDamaged):
            self.save_damaged.emit(Notice(sentences, is_error=True))
            return
        if isinstance(error, SaveChanged):
            self.changed_elsewhere.emit()
        if retry is None or isinstance(error, SaveChanged | TransferError):
            self.warn(*sentences)
        else:
            self.posted.emit(Notice(sentences, is_error=True, offer=(message("Retry"), retry)))
