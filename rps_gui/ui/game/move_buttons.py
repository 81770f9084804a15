"""The Rock, Paper and Scissors buttons."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rps_gui.game.matches.snapshot import Phase, Snapshot
from rps_gui.game.moves import Move
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import QuickButton, SizedByContent
from rps_gui.ui.widgets.labels import Label, restyle
from rps_gui.ui.widgets.layouts import STRETCH, column, row
from rps_gui.ui.widgets.picture import Picture

_DOUBLE_CLICK_MS = 250
# These are the two sizes of a move's picture, in units.
_PICTURE = 3
_SMALL_PICTURE = 1.8


class MoveButton(SizedByContent, QuickButton):
    """A move with its picture, its name and its key."""

    picked = Signal(Move)

    def __init__(self, theme: Theme, move: Move) -> None:
        super().__init__("", lambda: self.picked.emit(move))
        self.click_time: int | None = None  # This is set while a mouse click is being handled.
        action = Action[move.name]
        self._keys = action.bind(self, lambda: self.picked.emit(move))
        self._key_names = action.key_names
        self._key_hint = Label(self._key_names[0], "key", centred=True, wrap=False)
        name = Label(translate(move.word), "strong", wrap=False)
        words = column(STRETCH, name, row(self._key_hint, STRETCH), STRETCH, gap=0.2)
        self.picture = Picture(theme, move.name.lower(), _PICTURE)
        self.content = row(STRETCH, self.picture, words, STRETCH, gap=0.5, margins=(0.4, 0.4))
        self.setLayout(self.content)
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
        self.buttons = {move: MoveButton(theme, move) for move in Move}
        self.setLayout(row(*((button, 1) for button in self.buttons.values())))
        self._last_click = -_DOUBLE_CLICK_MS
        for button in self.buttons.values():
            button.picked.connect(self._on_pick)
            button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.MouseButtonPress:
            self.touched.emit()
        return False

    def allow_keys(self, allowed: bool) -> None:
        for button in self.buttons.values():
            button.allow_keys(allowed)

    def shrink(self, small: bool) -> None:
        for button in self.buttons.values():
            size = _SMALL_PICTURE if small else _PICTURE
            button.picture.need(size, size)

    def _on_pick(self, move: Move) -> None:
        clicked = self.buttons[move].click_time
        if clicked is not None:
            if 0 <= clicked - self._last_click < _DOUBLE_CLICK_MS:
                return
            self._last_click = clicked
        self.picked.emit(move)


class SoloControls(MoveButtons):
    """The moves of somebody who plays the computer. The page uses it just like TwoControls."""

    prompt = ""
    _last_move = Move.ROCK

    def start(self, *, keys_allowed: bool) -> None:
        self.allow_keys(keys_allowed)

    def show_match(self, match: Snapshot) -> None:
        self._last_move = match.latest[-1].player if match.latest else Move.ROCK
        chosen = match.shown.player if match.shown and match.phase is Phase.REVEALING else None
        for move, button in self.buttons.items():
            restyle(button, "chosen", move is chosen)

    def take_key(self, event: QKeyEvent) -> bool:
        return False  # Its keys are shortcuts, which never come this far.

    def tab_stops(self) -> list[QWidget]:
        return list(self.buttons.values())

    def focus_next_step(self) -> None:
        self.buttons[self._last_move].setFocus()
