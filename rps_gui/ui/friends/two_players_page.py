"""Asks who the two players are, and what they want to play."""

from functools import partial

from PySide6.QtCore import Qt

from rps_gui.game.match import Mode, Setup
from rps_gui.game.message import message
from rps_gui.game.names import BadName, clean_name, name_key
from rps_gui.game.player import Player
from rps_gui.game.rules import FirstTo
from rps_gui.ui import words
from rps_gui.ui.friends.name_picker import NamePicker
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.widgets.fields import Complaint
from rps_gui.ui.widgets.format_picker import FormatPicker
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, fill, panel, row, spaced
from rps_gui.ui.widgets.play_buttons import PlayButtons

_SAME_PLAYER = message("Nobody can play against themselves. Choose another name.")
_MOST_LISTED = 100  # any other saved player can be typed


class TwoPlayersPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.TWO_PLAYERS.label)
        self.offer_stats()
        self.left = NamePicker(self.theme, _("Left player"))
        self.right = NamePicker(self.theme, _("Right player"))
        both = panel(row((self.left, 1), (self.right, 1)))
        both.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as their keys lie
        self.complaint = Complaint()
        self.formats = FormatPicker(self.theme, self.complaint)
        self.buttons = PlayButtons(
            partial(self.start_match, self._play), partial(self.start_match, self._resume)
        )
        fill(
            spaced(self.content, 0.5),
            STRETCH,
            (both, 6),
            STRETCH,
            Label(_("Match"), "section"),
            self.formats,
            self.complaint,
            self.buttons,
            Label(_("These rounds stay out of the high scores."), "small", centred=True),
            (STRETCH, 2),
        )
        self.formats.changed.connect(self.buttons.prefer_play)
        for picker in (self.left, self.right):
            picker.field.textChanged.connect(self._on_typing)

    def confirm(self) -> None:
        """Enter leads from one name to the next, and on to the button that stands out."""
        if self.left.box.hasFocus():
            self.right.start_typing()
        elif self.right.box.hasFocus():
            self.buttons.default.setFocus()
        else:
            self.buttons.default.click()

    def load(self) -> None:
        players = self.controller.players
        pair = self.controller.matches.last_pair()
        if pair:
            names = [words.name_of(pair.left), words.name_of(pair.right)]
        else:
            spare = filter(players.is_free, words.spare_names())
            names = [players.name or next(spare), next(spare)]
        self.formats.show_rule(pair.setup.rule if pair else FirstTo())
        latest = players.latest_names(_MOST_LISTED)
        for picker, name in zip((self.left, self.right), names, strict=True):
            picker.offer(name, latest)
        self._describe_pair()
        self.left.start_typing()

    def _on_typing(self) -> None:
        if self.loaded:
            self.attempt(self._describe_pair)

    def _describe_pair(self) -> None:
        players, unfinished = self.controller.players, None
        left, right = (players.look_up(it.field.text()) for it in (self.left, self.right))
        self.left.describe(is_new=left is None)
        self.right.describe(is_new=right is None)
        if left and right:
            unfinished = self.controller.matches.unfinished(Mode.TWO_PLAYERS, left)
        is_theirs = unfinished and right and unfinished.other.player == right
        self.buttons.offer(unfinished if is_theirs else None)

    def _play(self) -> None:
        rule = self.formats.chosen()
        if rule and (pair := self._seat_both()):
            self.controller.matches.start_two(pair[0], pair[1], Setup.for_two(rule))

    def _resume(self) -> None:
        if self._seat_both():
            self.controller.matches.resume(Mode.TWO_PLAYERS)

    def _seat_both(self) -> list[Player]:
        """Find or make the two. If a name will not do, say so and return nobody."""
        players, fields, pair = self.controller.players, (self.left.field, self.right.field), []
        try:
            for field in fields:  # before anybody is made
                clean_name(field.text())
            if name_key(fields[0].text()) == name_key(fields[1].text()):
                raise BadName(_SAME_PLAYER)
            for field in fields:
                pair.append(players.find_or_add(field.text()))
            if pair[0].id == pair[1].id:  # as with Işık and IŞIK
                raise BadName(_SAME_PLAYER)
        except BadName as error:
            self.complaint.complain(field, error)
            return []
        # One of them is the current player from now on, so that Continue finds the match.
        players.load(players.name if players.name in (it.name for it in pair) else pair[0].name)
        return pair
