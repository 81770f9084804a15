"""How the player is told of things, and asked. There is one way for each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from rps_gui.game.words.message import Message, message, reason_of
from rps_gui.system.errors import SaveChanged, SaveDamaged, SaveError, TransferError


class Offer(NamedTuple):
    """A button's label, and what it does."""

    label: Message
    action: Callable[[], object]


class Notice(NamedTuple):
    """What the window says over the page, perhaps with one button."""

    sentences: tuple[Message, ...]
    is_error: bool = False
    offer: Offer | None = None
    details: tuple[Message, ...] = ()  # Each gets a line of its own.


class Notices(QObject):
    """Every piece of the controller speaks to the player through this one object."""

    posted = Signal(Notice)
    asked = Signal(Notice)
    retry_withdrawn = Signal()  # The player has tried something new.
    save_damaged = Signal(Notice)
    changed_elsewhere = Signal()  # Another window has changed what this one was working on.

    def tell(
        self, *sentences: Message, offer: Offer | None = None, details: tuple[Message, ...] = ()
    ) -> None:
        self.posted.emit(Notice(sentences, offer=offer, details=details))

    def warn(self, *sentences: Message) -> None:
        self.posted.emit(Notice(sentences, is_error=True))

    def ask(self, *sentences: Message, yes: Message, action: Callable[[], object]) -> None:
        """Whatever cannot be taken back goes through here. It is done only if they agree."""
        self.asked.emit(Notice(sentences, offer=Offer(yes, partial(self.attempt, action))))

    def attempt(self, action: Callable[[], object], preface: Message | None = None) -> None:
        """Do something that uses the save. If that fails, the player is told and may retry."""
        self.retry_withdrawn.emit()
        try:
            action()
        except SaveError as error:
            self.report(error, preface, retry=partial(self.attempt, action, preface))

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
        offer = None
        if retry and not isinstance(error, SaveChanged | TransferError):
            offer = Offer(message("Retry"), retry)
        self.posted.emit(Notice(sentences, is_error=True, offer=offer))
