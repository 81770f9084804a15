"""How two people choose in secret: by their keys, or by taking turns with the mouse."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from rps_gui.game.matches.snapshot import Phase, Snapshot
from rps_gui.game.moves import Move
from rps_gui.ui import words
from rps_gui.ui.game.move_buttons import MoveButtons
from rps_gui.ui.keyboard.positions import TWO_PLAYER_KEYS, position_of, printed_on
from rps_gui.ui.language import _, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import Button, QuickButton, SizedByContent
from rps_gui.ui.widgets.choices import CheckBox
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import centred, column, panel, row, scale_layouts
from rps_gui.ui.widgets.picture import Picture
from rps_gui.ui.widgets.plate import FittedText


class _KeyCard(SizedByContent, QuickButton):
    """Shows which key plays a move. A click on it would be seen, so it only asks for turns."""

    def __init__(self, theme: Theme, move: Move, clicked: Callable[[], object]) -> None:
        super().__init__("", clicked)
        self._move = move
        self._key = Label("", "key", centred=True, wrap=False)
        picture = Picture(theme, move.name.lower(), 1.7)
        name = FittedText(theme, 0.87)
        name.say(translate(move.word))
        top = centred(picture, self._key, gap=0.3)
        self.content = column((top, 1), name, gap=0, margins=(0.2, 0.25))
        self.setLayout(self.content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_key(self, key: str) -> None:
        self._key.setText(key)
        self.setAccessibleName(_("{move}: key {key}", move=self._move.word, key=key))


class TwoControls(QStackedWidget):
    """Nothing here depends on which move was picked, so nothing can give it away."""

    picked = Signal(Move, int)  # The number is the side, where 0 is left.
    prompt_changed = Signal()
    touched = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.take_turns = CheckBox(theme, _("Take turns"), lambda _on: self._show(), "small")
        self.take_turns.setProperty("role", "chip")
        self._keys_allowed = True
        self._handed_over = False
        self._was_clicked = False  # This says whether the last move was made with the pointer.
        self._ready = (False, False)
        self._names = ("", "")
        # It lies far from the moves, and has to be pressed: so the pointer leaves the picked one.
        self.hand_over = Button(_("Hand Over"), self._hand_over, "primary")
        self.hand_over.hide()

    def _build(self) -> None:
        """This waits until two people play, as these are a third of the game page's widgets."""
        theme = self._theme
        ask_for_turns = partial(self.take_turns.setChecked, True)
        self._cards = [[_KeyCard(theme, move, ask_for_turns) for move in Move] for _side in (0, 1)]
        self._owners = [FittedText(theme, 0.87), FittedText(theme, 0.87)]
        halves = row(gap=1.6)
        for owner, cards in zip(self._owners, self._cards, strict=True):
            owner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            keys = row(*((card, 1) for card in cards), gap=0.4)
            halves.addLayout(column(owner, (keys, 1), gap=0.1), 1)
        self._by_keys = panel(halves)
        self._by_keys.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.moves = MoveButtons(theme)
        self.moves.allow_keys(False)
        self.moves.picked.connect(self._pick_in_turn)
        self.moves.touched.connect(self.touched)
        why = _("Press Hand Over, so that the pointer does not show your move.")
        self._blank = FittedText(theme, 1, "muted", bold=False)
        self._blank.say(why)
        for widget in (self._by_keys, self.moves, self._blank):
            self.addWidget(widget)
        scale_layouts(self, theme.unit)

    @property
    def prompt(self) -> str:
        """What the two should do now."""
        waiting, other = reversed(self._names) if self._ready[0] else self._names
        if not self.take_turns.isChecked():
            if any(self._ready):
                return _("{name} is ready. Your move, {other}.", name=other, other=waiting)
            return _("Choose your moves in secret.")
        if self._must_hand_over:
            return _("{name} is ready. Keep looking away, {other}.", name=other, other=waiting)
        return _("Your move, {name}. Look away, {other}!", name=waiting, other=other)

    def start(self, *, keys_allowed: bool) -> None:
        if self.count() == 0:
            self._build()
        self._keys_allowed = keys_allowed
        self.take_turns.setEnabled(keys_allowed)
        if not keys_allowed:
            self.take_turns.show_state(True)
        for cards, positions in zip(self._cards, TWO_PLAYER_KEYS, strict=True):
            for key_card, position in zip(cards, positions, strict=True):
                key_card.show_key(printed_on(position))

    def shrink(self, small: bool) -> None:
        if self.count():
            self.moves.shrink(small)

    def show_match(self, match: Snapshot) -> None:
        self._names = words.name_of(match.left), words.name_of(match.right)
        for owner, name in zip(self._owners, self._names, strict=True):
            # Translators: it stands above the three keys that this player presses.
            owner.say(_("{name}'s keys", name=name))
        self._ready = match.ready if match.phase is Phase.CHOOSING else (False, False)
        if not any(self._ready):
            self._handed_over = False
        self._show()

    def take_key(self, event: QKeyEvent) -> bool:
        """Returns whether it was one of the six."""
        position = position_of(event)
        held = event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        for side, positions in enumerate(TWO_PLAYER_KEYS):
            if self._keys_allowed and position in tuple(positions) and not held:
                self.picked.emit(Move(positions.index(position)), side)
                return True
        return False

    def tab_stops(self) -> list[QWidget]:
        return list(self.moves.buttons.values())

    def focus_next_step(self) -> None:
        if not self.take_turns.isChecked():
            self.take_turns.setFocus()
        elif self._must_hand_over and self._was_clicked:
            self.setFocus()  # Otherwise Enter would hand over, with the pointer still on the move.
        elif self._must_hand_over:
            self.hand_over.setFocus()
        else:
            self.moves.buttons[Move.ROCK].setFocus()

    @property
    def _must_hand_over(self) -> bool:
        return self.take_turns.isChecked() and any(self._ready) and not self._handed_over

    def _pick_in_turn(self, move: Move) -> None:
        self._was_clicked = self.moves.buttons[move].click_time is not None
        self.picked.emit(move, int(self._ready[0]))

    def _hand_over(self) -> None:
        self._handed_over = True
        self._show()

    def _show(self) -> None:
        if not self.take_turns.isChecked():
            self.setCurrentWidget(self._by_keys)
        else:
            self.setCurrentWidget(self._blank if self._must_hand_over else self.moves)
        self.hand_over.setVisible(self._must_hand_over)
        if self.isEnabled():
            self.focus_next_step()
        self.prompt_changed.emit()
