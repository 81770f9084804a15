"""How two people choose in secret: each has three keys, and three buttons for the same moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rps_gui.game.moves import Move
from rps_gui.game.snapshot import Phase, Snapshot
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.keyboard.positions import TWO_PLAYER_KEYS, position_of, printed_on
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import CardButton
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import centred, column, row
from rps_gui.ui.widgets.picture import Picture
from rps_gui.ui.widgets.plate import FittedText


class SecretButton(CardButton):
    """One person's move. It looks the same under the pointer, and a click leaves no focus on it."""

    def __init__(self, theme: Theme, move: Move, does: Callable[[], object]) -> None:
        super().__init__("", does)
        self.key = Label("", "key", centred=True, wrap=False)
        name = FittedText(theme, 0.87)
        name.say(translate(move.word))
        top = centred(Picture(theme, move.name.lower(), 1.7), self.key, gap=0.3)
        self.setLayout(column((top, 1), name, gap=0, margins=(0.2, 0.25)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


class TwoControls(QWidget):
    """Nothing here depends on which move was picked, so nothing can give it away."""

    picked = Signal(Move, int)  # The number is the side, where 0 is left.

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._keys_allowed = True
        self._is_revealing = False
        self._goes_by_tab = False  # This is True once they press the buttons from the keyboard.
        self._owners = [FittedText(theme, 0.87), FittedText(theme, 0.87)]
        self.buttons: list[SecretButton] = []  # The left side's three come first.
        halves = row(gap=1.6)
        for side, owner in enumerate(self._owners):
            three = [SecretButton(theme, move, partial(self._press, move, side)) for move in Move]
            self.buttons += three
            owner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            keys = row(*((button, 1) for button in three), gap=0.4)
            halves.addLayout(column(owner, (keys, 1), gap=0.1), 1)
        self.setLayout(halves)
        self.setAccessibleName(Action.TWO_PLAYERS.label)  # It has the focus while keys are used.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # This is how their keys lie.

    def prompt(self, snapshot: Snapshot) -> str:
        """What the two should do now."""
        names = [snapshot.match.left.name, snapshot.match.right.name]
        if not any(snapshot.ready):
            return _("Choose in secret. With a mouse, the other looks away.")
        ready, waiting = names if snapshot.ready[0] else reversed(names)
        return _("{name} is ready. Your move, {other}.", name=ready, other=waiting)

    def allow_keys(self, allowed: bool) -> None:
        self._keys_allowed = allowed
        self._goes_by_tab = not allowed
        for button, position in zip(self.buttons, "".join(TWO_PLAYER_KEYS), strict=True):
            key = printed_on(position)
            button.key.setText(key)
            button.key.setVisible(allowed)
            button.setAccessibleDescription(_("Key {key}", key=key) if allowed else "")

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._is_revealing = snapshot.phase is Phase.REVEALING
        for side, who in enumerate((snapshot.match.left, snapshot.match.right)):
            self._owners[side].say(words.name_of(who))
            for move in Move:
                name = _("{when}: {what}", when=who.name, what=move.word)
                self.buttons[3 * side + move].setAccessibleName(name)
        if snapshot.phase is Phase.CHOOSING:
            self.take_focus(snapshot)

    def take_focus(self, snapshot: Snapshot) -> None:
        if self._goes_by_tab:
            self.buttons[3 if snapshot.ready[0] else 0].setFocus()
        else:
            self.setFocus()

    def take_key(self, event: QKeyEvent) -> bool:
        """Returns whether it was one of the six."""
        position = position_of(event)
        held = event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        for side, positions in enumerate(TWO_PLAYER_KEYS):
            if self._keys_allowed and position in tuple(positions) and not held:
                self.picked.emit(Move(positions.index(position)), side)
                return True
        return False

    def _press(self, move: Move, side: int) -> None:
        button = self.buttons[3 * side + move]
        if button.hasFocus():
            self._goes_by_tab = True
        if button.underMouse():  # The pointer would show the move, so it goes between the sides.
            QCursor.setPos(self.mapToGlobal(self.rect().center()))
        if not self._is_revealing:
            self.picked.emit(move, side)
