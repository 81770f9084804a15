"""The face editor."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from rps_gui.game.players.face import Face
from rps_gui.game.players.player import Player
from rps_gui.game.words.message import Message
from rps_gui.ui.language import _, translate
from rps_gui.ui.look import backdrops, people
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.choices import CardChoice, one_of
from rps_gui.ui.widgets.face_widgets import Avatar, Group
from rps_gui.ui.widgets.labels import Label, NameLabel
from rps_gui.ui.widgets.layouts import STRETCH, card, centred, column, fill, row, spaced


class FacePage(TitledPage):
    """Changes the face of the visit's player. Each choice is saved at once."""

    is_detour = True
    backdrop = backdrops.MENU

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Choose a Face"), "wide")
        self._figure = Group(self.theme, 8)
        self._name = NameLabel("", "title")
        self._editor = FaceEditor(self.theme)
        self._editor.changed.connect(self._save_face)
        self._done = Button(_("Done"), self.go_back, "primary", "large")
        self._done.setObjectName("play")
        portrait = column((self._figure, 1), self._name, gap=0.3)
        editor = card(row((portrait, 1), (self._editor, 3), gap=1))
        fill(self.content, STRETCH, editor, centred(self._done), (STRETCH, 2))

    def enter(self) -> None:
        self._done.setFocus()

    def load(self) -> None:
        player = self.controller.saved_players.reread(self._player)
        self._figure.show_faces(player.face)
        self._name.setText(player.name)
        self._editor.show_face(player.face)

    def confirm(self) -> None:
        self._done.click()

    @property
    def _player(self) -> Player:
        return self.visit.player or self.controller.roster.player

    def _save_face(self, face: Face) -> None:
        self.attempt(partial(self.controller.roster.set_face, self._player, face))


class FaceEditor(QWidget):
    """A row of choices for each feature of a face. Each choice shows the face as it would be."""

    changed = Signal(Face)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._face = Face()
        # Translators: the features of a face that a player can choose.
        titles = {"colour": _("Colour"), "head": _("Head"), "eyes": _("Eyes"), "hat": _("Hat")}
        names: dict[str, Sequence[Message]] = {
            "colour": people.COLOUR_NAMES,
            "head": people.HEAD_NAMES,
            "eyes": people.EYE_NAMES,
            "hat": people.HAT_NAMES,
        }
        self._choices: dict[str, list[_FeatureChoice]] = {}
        grid = spaced(QGridLayout(), 0.25)
        for line, (feature, title) in enumerate(titles.items()):
            choices = [_FeatureChoice(theme, translate(name), title) for name in names[feature]]
            self._choices[feature] = choices
            grid.addWidget(Label(title, "section"), 2 * line, 0, 1, -1)
            for number, choice in enumerate(choices):
                grid.addWidget(choice, 2 * line + 1, number)
                grid.setColumnStretch(number, 1)
            one_of(self, choices, partial(self._on_choice, feature))
        self.setLayout(grid)

    def show_face(self, face: Face) -> None:
        self._face = face
        for feature, choices in self._choices.items():
            choices[getattr(face, feature)].setChecked(True)
            for number, choice in enumerate(choices):
                choice.badge.show_face(_with_feature(face, feature, number)._replace(crowned=False))

    def _on_choice(self, feature: str) -> None:
        checked = [choice.isChecked() for choice in self._choices[feature]]
        face = _with_feature(self._face, feature, checked.index(True))
        if face != self._face:
            self._face = face
            self.changed.emit(face)


def _with_feature(face: Face, feature: str, number: int) -> Face:
    return Face(**{**face._asdict(), feature: number})


class _FeatureChoice(CardChoice):
    """One small face to choose."""

    def __init__(self, theme: Theme, name: str, feature: str) -> None:
        super().__init__()
        self.badge = Avatar(theme, 2.9)
        fill(spaced(self.content, 0, (0.2, 0.2)), self.badge)
        self.setAccessibleName(name)
        self.setAccessibleDescription(feature)
        self.setProperty("role", "feature")
