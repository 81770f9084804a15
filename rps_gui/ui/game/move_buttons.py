"""The Rock, Paper and Scissors buttons of somebody who plays the computer."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rps_gui.game.moves import Move
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import CardButton, QuickButton
from rps_gui.ui.widgets.labels import Label, restyle
from rps_gui.ui.widgets.layouts import STRETCH, column, row
from rps_gui.ui.widgets.picture import Picture

_DOUBLE_CLICK_MS = 250


class MoveButton(CardButton, QuickButton):
    """A move with its picture, its name and its key."""

    picked = Signal(Move)

    def __init__(self, theme: Theme, move: Move) -> None:
        super().__init__("", lambda: self.picked.emit(move))
        self.click_time: int | None = None  # This is set while a mouse click is being handled.
        action = Action[move.name]
        self._keys = action.bind(self, partial(self.picked.emit, move))
        self._key_names = action.key_names
        self._key_hint = Label(self._key_names[0], "key", centred=True, wrap=False)
        name = Label(translate(move.word), "strong", wrap=False)
        words = column(STRETCH, name, row(self._key_hint, STRETCH), STRETCH, gap=0.2)
        picture = Picture(theme, move.name.lower(), 3)
        self.setLayout(row(STRETCH, picture, words, STRETCH, gap=0.5, margins=(0.4, 0.4)))
        self.setAccessibleName(name.text())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def allow_keys(self, allowed: bool) -> None:
        self._keys.setEnabled(allowed)
        self._key_hint.setVisible(allowed)
        letter, digit = self._key_names
        keys = _("Key {letter} or {digit}", letter=letter, digit=digit)
        self.setAccessibleDescription(keys if allowed else "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.click_time = event.timestamp()
        super().mouseReleaseEvent(event)
        self.click_time = None


class MoveButtons(QWidget):
    """All three. Whether by mouse or key, a move leaves here as one `picked` signal."""

    picked = Signal(Move)
    touched = Signal()  # The mouse was pressed on one, even if they are disabled.

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.buttons = [MoveButton(theme, move) for move in Move]
        self.setLayout(row(*((button, 1) for button in self.buttons)))
        self._last_click = -_DOUBLE_CLICK_MS
        self._is_revealing = False
        for button in self.buttons:
            button.picked.connect(self._on_pick)
            button.installEventFilter(self)

    def allow_keys(self, allowed: bool) -> None:
        for button in self.buttons:
            button.allow_keys(allowed)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._is_revealing = snapshot.phase is Phase.REVEALING
        chosen = snapshot.shown.player if snapshot.shown and self._is_revealing else None
        for move in Move:
            restyle(self.buttons[move], "chosen", move is chosen)

    def take_focus(self, snapshot: Snapshot) -> None:
        rounds = snapshot.match.rounds
        self.buttons[rounds[-1].player if rounds else Move.ROCK].setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.MouseButtonPress:
            self.touched.emit()
        return False

    def _on_pick(self, move: Move) -> None:
        """A click that comes too soon may be half of a double-click. A key always counts."""
        clicked = self.buttons[move].click_time
        if clicked is not None:
            if self._is_revealing or 0 <= clicked - self._last_click < _DOUBLE_CLICK_MS:
                return
            self._last_click = clicked
        self.picked.emit(move)
