"""Where the current player hands over to somebody else, or changes their face."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from rps_gui.game.players.face import Face
from rps_gui.game.players.names import NameUnknown
from rps_gui.game.players.player import Player
from rps_gui.game.words.message import Message
from rps_gui.ui.language import _, translate
from rps_gui.ui.look import backdrops, people
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, Place, TitledPage
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import CardChoice, one_of
from rps_gui.ui.widgets.face_widgets import Group, PlayerButton
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, card, centred, column, fill, row, spaced
from rps_gui.ui.widgets.name_label import NameLabel

_MOST_OTHERS = 4  # Load a Game lists everybody.


class PlayerPage(TitledPage):
    """Its subject is the Place that it was opened from, to which a new player is led back."""

    scenery = backdrops.MENU

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Who is playing?"), "wide")
        self.subtitle.say(_("Choose another player, or change your face."))
        self._others: list[Player] = []
        self._other_buttons = [
            PlayerButton(self.theme, partial(self._switch, index), arrow=False)
            for index in range(_MOST_OTHERS)
        ]
        new = Button(_("New Player"), partial(self._ask_for_player, Place.NEW_GAME))
        self._everybody = Button(_("More…"), partial(self._ask_for_player, Place.LOAD_GAME))
        self._figure = Group(self.theme, 8)
        self._name = NameLabel("", "title")
        self._editor = FaceEditor(self.theme)
        self._editor.changed.connect(self._save_face)
        self._done = Button(_("Done"), self.went_back.emit, "primary", "large")
        self._done.setObjectName("play")

        portrait = column((self._figure, 1), self._name, gap=0.3)
        fill(
            self.content,
            STRETCH,
            centred(*self._other_buttons, self._everybody, new, gap=0.4),
            card(row((portrait, 1), (self._editor, 3), gap=1)),
            centred(self._done),
            (STRETCH, 2),
        )

    def load(self) -> None:
        players = self.controller.players
        players.refresh()
        player = players.current
        if player is None:
            players.forget()  # Another window has deleted everybody, so this page is left.
            return
        self._figure.show_faces(player.face)
        self._name.setText(player.name)
        self._editor.show_face(player.face)
        names = [name for name in players.latest_names(_MOST_OTHERS + 2) if name != player.name]
        self._others = list(filter(None, players.look_up_each(names[:_MOST_OTHERS])))
        for button in self._other_buttons:
            button.show_player(None)
        for button, other in zip(self._other_buttons, self._others, strict=False):
            button.show_player(other)
            button.setAccessibleName(_("Play as {name}", name=other.name))
        self._everybody.setVisible(len(names) > _MOST_OTHERS)
        self.settle_focus(self._done)

    def enter(self) -> None:
        self._done.setFocus()

    def confirm(self) -> None:
        self._done.click()

    def _ask_for_player(self, place: Place) -> None:
        self.go_about.emit(place, self.subject or Place.MENU)

    def _switch(self, index: int) -> None:
        def action() -> None:
            try:
                self.controller.players.load(self._others[index].name)
            except NameUnknown:
                self.reload()  # Another window has renamed or deleted them.
            else:
                self.went_back.emit()

        self.attempt(action)

    def _save_face(self, face: Face) -> None:
        players = self.controller.players
        if players.current:
            self.attempt(partial(players.set_face, players.current, face))


class FaceEditor(QWidget):
    """A row of choices for each part of a face. Each choice shows the face as it would be."""

    changed = Signal(Face)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._face = Face()
        # Translators: the parts of a face that a player can choose.
        titles = {"colour": _("Colour"), "head": _("Head"), "eyes": _("Eyes"), "hat": _("Hat")}
        names: dict[str, Sequence[Message]] = {
            "colour": people.COLOUR_NAMES,
            "head": people.HEAD_NAMES,
            "eyes": people.EYE_NAMES,
            "hat": people.HAT_NAMES,
        }
        self._choices: dict[str, list[_PartChoice]] = {}
        grid = spaced(QGridLayout(), 0.25)
        for line, (part, title) in enumerate(titles.items()):
            choices = [_PartChoice(theme, translate(name), title) for name in names[part]]
            self._choices[part] = choices
            grid.addWidget(Label(title, "section"), 2 * line, 0, 1, -1)
            for number, choice in enumerate(choices):
                grid.addWidget(choice, 2 * line + 1, number)
                grid.setColumnStretch(number, 1)
            one_of(self, choices, partial(self._on_choice, part))
        self.setLayout(grid)

    def show_face(self, face: Face) -> None:
        self._face = face
        for part, choices in self._choices.items():
            choices[getattr(face, part)].setChecked(True)
            for number, choice in enumerate(choices):
                choice.badge.show_face(_with_part(face, part, number)._replace(crowned=False))

    def _on_choice(self, part: str) -> None:
        checked = [choice.isChecked() for choice in self._choices[part]]
        face = _with_part(self._face, part, checked.index(True))
        if face != self._face:
            self._face = face
            self.changed.emit(face)


def _with_part(face: Face, part: str, number: int) -> Face:
    return Face(**{**face._asdict(), part: number})


class _PartChoice(CardChoice):
    """One small face to choose."""

    def __init__(self, theme: Theme, name: str, part: str) -> None:
        super().__init__()
        self.badge = Avatar(theme, 2.9)
        fill(spaced(self.content, 0, (0.2, 0.2)), self.badge)
        self.setAccessibleName(name)
        self.setAccessibleDescription(part)
        self.setProperty("role", "part")
