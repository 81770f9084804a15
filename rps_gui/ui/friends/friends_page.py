"""Asks who is playing. Two play a match, and three to eight play a cup."""

import itertools
from functools import partial

from rps_gui.game.cup import SIZES, Cup
from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.players.face import Face
from rps_gui.game.players.names import BadName, clean_name, name_key
from rps_gui.game.players.player import Player
from rps_gui.game.rules.classic import FirstTo
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.words.message import message
from rps_gui.ui import words
from rps_gui.ui.friends.name_picker import Company, NamePicker
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _
from rps_gui.ui.look import backdrops
from rps_gui.ui.page import Context, TitledPage
from rps_gui.ui.widgets.fields import Complaint, NumberField
from rps_gui.ui.widgets.format_picker import FormatPicker
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, centred, fill, panel, spaced
from rps_gui.ui.widgets.play_buttons import PlayButtons

_SAME_PLAYER = message("Nobody can play against themselves. Choose another name.")
_TOO_FEW = message("It takes two to play. Type a name.")
_MOST_LISTED = 100  # Any other saved player can be typed.


class FriendsPage(TitledPage):
    """It offers the last company. With Mode.TWO_PLAYERS as its subject, it offers the last two."""

    scenery = backdrops.FRIENDS

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.FRIENDS.label)
        self.offer_stats()
        self.subtitle.say(_("Two play a match. Three to eight play a cup."))
        self._saved_names: list[str] = []
        self._cup_to_resume: Cup | None = None
        # A face that was changed here belongs to a saved player, or to the card of a new one.
        self._changed_faces: dict[Player | NamePicker, Face] = {}
        self._more_faces = map(Face.numbered, itertools.count(_MOST_LISTED))
        self.company = Company(self.theme)
        self.complaint = Complaint()
        self.formats = FormatPicker(self.theme, self.complaint)
        self.wins = NumberField(_("Wins needed"), FirstTo.lengths)
        self._cup_options = panel(centred(Label(_("Wins needed"), "muted", wrap=False), self.wins))
        self.buttons = PlayButtons(
            partial(self.start_match, self._play), partial(self.start_match, self._resume)
        )
        fill(
            spaced(self.content, 0.5),
            STRETCH,
            (self.company, 20),
            Label(_("Click a face to change it."), "small", centred=True),
            STRETCH,
            self.formats,
            self._cup_options,
            self.complaint,
            self.buttons,
            (STRETCH, 2),
        )
        self.formats.changed.connect(self.buttons.prefer_play)
        self.company.changed.connect(self._on_typing)
        for picker in self.company.pickers:
            picker.face_clicked.connect(partial(self.attempt, partial(self._change_face, picker)))

    def enter(self) -> None:
        if not self.returning:
            self._changed_faces.clear()

    def load(self) -> None:
        players = self.controller.players
        pair = self.controller.matches.last_pair()
        cup = self.controller.cups.latest()
        company = self.controller.cups.last_company(only_two=self.subject is Mode.TWO_PLAYERS)
        names = [player.name for player in company]
        if not names and players.current:
            names.append(players.name)
        spare = filter(players.is_free, words.spare_names(first=len(names) + 1))
        while len(names) < 2:
            names.append(next(spare))
        self.formats.show_rule(pair.setup.rule if pair else FirstTo())
        self.wins.field.setText(str(cup.wins_needed if cup else CupMatch().length))
        self._saved_names = players.latest_names(_MOST_LISTED)
        self.company.offer(names, self._saved_names)
        self._describe_company()
        self.company.pickers[0].start_typing()

    def confirm(self) -> None:
        """Enter leads from each name to the next. After the last, it starts the game."""
        pickers = self.company.pickers
        for index, picker in enumerate(pickers):
            if picker.box.hasFocus() and any(it.name for it in pickers[index:]):
                if picker is pickers[-1]:
                    self.buttons.default.setFocus()
                else:
                    pickers[index + 1].start_typing()
                return
        self.buttons.default.click()

    @property
    def _is_cup(self) -> bool:
        return len(self.company.named) in SIZES

    def _on_typing(self) -> None:
        if self.loaded:
            self.attempt(self._describe_company)

    def _change_face(self, picker: NamePicker) -> None:
        """It is saved only when play begins, so that a stray click costs nobody their face."""
        worn = {other.face.colour for other in self.company.named if other is not picker}
        face = next(face for face in self._more_faces if face.colour not in worn)
        wearer = self.controller.players.look_up(picker.name) or picker
        self._changed_faces[wearer] = face._replace(crowned=picker.face.crowned)
        self._describe_company()

    def _describe_company(self) -> None:
        named = self.company.named
        players = self.controller.players.look_up_each([picker.name for picker in named])
        found = dict(zip(named, players, strict=True))
        saved = [player for player in players if player]
        # A newcomer gets the face that is shown here, in a colour that nobody else is wearing.
        worn = {player.face.colour for player in saved}
        faces = map(Face.numbered, itertools.count(len(self._saved_names) + 1))
        spare_faces = (face for face in faces if face.colour not in worn)
        seats = iter([] if self._is_cup else [_("Left player"), _("Right player")])
        for picker in self.company.pickers:
            if picker not in found:
                picker.describe(Face(), _("Add a player"))
            elif player := found[picker]:
                face = self._changed_faces.get(player, player.face)
                picker.describe(face, next(seats, _("Saved player")))
            else:
                face = self._changed_faces.get(picker, next(spare_faces))
                picker.describe(face, " · ".join(filter(None, [next(seats, ""), _("New player")])))
        self.formats.setHidden(self._is_cup)
        self._cup_options.setVisible(self._is_cup)
        self._offer_unfinished(saved, are_all_saved=len(saved) == len(named))

    def _offer_unfinished(self, saved: list[Player], *, are_all_saved: bool) -> None:
        self._cup_to_resume = None
        self.buttons.play.setText(_("Start the Cup") if self._is_cup else _("Play"))
        self.buttons.resume.setText(_("Resume Match"))
        if are_all_saved and len(saved) == 2:
            match = self.controller.matches.unfinished(Mode.TWO_PLAYERS, saved[0])
            if match and match.other.player == saved[1]:
                self.buttons.offer(match)
                return
        cup = self.controller.cups.unfinished(saved)
        is_theirs = cup is not None and are_all_saved and set(saved) == set(cup.company)
        if not (cup and (is_theirs or self._is_cup)):
            self.buttons.offer(None)
            return
        self._cup_to_resume = cup
        self.buttons.resume.setText(_("Resume the Cup"))
        self.buttons.offer_to_resume(_("A cup is not finished. A new cup ends it."))
        if not is_theirs:
            self.buttons.prefer_play()

    def _play(self) -> None:
        if self._is_cup:
            self._start_cup()
        elif (rule := self.formats.chosen()) and (pair := self._seat_everybody()):
            self.controller.matches.start_two(pair[0], pair[1], Setup.for_two(rule))

    def _start_cup(self) -> None:
        try:
            wins_needed = self.wins.value()
        except ValueError as error:
            self.complaint.complain(self.wins.field, error)
            return
        if company := self._seat_everybody():
            self.controller.cups.draw(company, wins_needed)

    def _resume(self) -> None:
        if self._cup_to_resume:
            self.controller.cups.open(self._cup_to_resume.uid)
        elif self._seat_everybody():
            self.controller.matches.resume(Mode.TWO_PLAYERS)

    def _seat_everybody(self) -> list[Player]:
        """Find or make the players. If a name will not do, say so and return nobody."""
        players = self.controller.players
        named = self.company.named
        company: list[Player] = []
        try:
            if len(named) < 2:
                picker = next(it for it in self.company.pickers if not it.name)
                raise BadName(_TOO_FEW)
            keys = set()
            for picker in named:  # All the names are checked before anybody is made.
                key = name_key(clean_name(picker.name))
                if key in keys:
                    raise BadName(_SAME_PLAYER)
                keys.add(key)
            for picker in named:
                player = players.find_or_add(picker.name, picker.face)
                if player in company:  # Işık and IŞIK are one player.
                    raise BadName(_SAME_PLAYER)
                company.append(player)
        except BadName as error:
            self.complaint.complain(picker.field, error)
            return []
        for player in company:
            if player in self._changed_faces:
                players.set_face(player, self._changed_faces.pop(player))
        players.load_one_of(company)
        return company
