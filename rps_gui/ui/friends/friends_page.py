"""Asks who is playing. Two play a match, and three to eight play a cup."""

from functools import partial
from itertools import islice

from rps_gui.controller import Controller
from rps_gui.game.cup import SIZES, Cup
from rps_gui.game.match import PERSON, Match, Mode, Setup
from rps_gui.game.players.face import Face
from rps_gui.game.players.names import BadName, clean_name, name_key
from rps_gui.game.players.player import Player
from rps_gui.game.rules.classic import FirstTo
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.words.message import message
from rps_gui.ui import words
from rps_gui.ui.friends.name_picker import LineUp, NamePicker
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, in_a_row, number
from rps_gui.ui.look import backdrops
from rps_gui.ui.page import Context, PageId, TitledPage, Visit
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.fields import Complaint, NumberField
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, card, centred, fill, panel, spaced
from rps_gui.ui.widgets.match_choices import FormatPicker, PlayButtons
from rps_gui.ui.widgets.table import MOST_ROWS

_SAME_PLAYER = message("Nobody can play against themselves. Choose another name.")
_TOO_FEW = message("It takes two to play. Type a name.")


def last_players(controller: Controller, *, only_two: bool = False) -> list[Player]:
    """Those who last played a cup or a match together. An unfinished cup comes first."""
    current = controller.roster.current
    match = controller.saved_matches.last_started(Mode.FRIENDS)
    cups = controller.saved_cups
    cup = None if only_two else (cups.unfinished(current) if current else None) or cups.latest()
    last = controller.saved_matches.last_played(current) if current else None
    if cup is None or (cup.is_over and match and last and last.uid == match.uid):
        return match.players if match else []
    return sorted(cup.players, key=lambda player: player.id)


def seated_score(match: Match) -> str:
    """Two people keep their sides in Arabic too, and so must their numbers."""
    return f"{number(match.score.wins)} : {number(match.score.losses)}"


class FriendsPage(TitledPage):
    """It offers those who played last. The key for two players offers only two."""

    backdrop = backdrops.FRIENDS

    def __init__(self, context: Context) -> None:
        super().__init__(context, Action.FRIENDS.label)
        sizes = _("Two play a match. Three to eight play a cup.")
        self.subtitle.say(in_a_row(sizes, _("Click a face to change it.")))
        self._saved = self.controller.saved_players
        self._offered: list[str] = []  # Any other names in the line-up were typed, and are kept.
        self._spare_faces: list[Face] = []
        self._unfinished: Match | Cup | None = None

        self.line_up = LineUp(self.theme)
        self.complaint = Complaint()
        self.formats = FormatPicker(self.theme, self.complaint)
        self.wins = NumberField(_("Wins needed"), FirstTo.lengths)
        self._cup_options = panel(centred(Label(_("Wins needed"), "muted", wrap=False), self.wins))
        self.buttons = PlayButtons(partial(self.attempt, self._play), self._resume)
        options = card(self.formats, self._cup_options, self.complaint, self.buttons, gap=0.3)
        fill(spaced(self.content, 0.5), STRETCH, (self.line_up, 20), options, (STRETCH, 2))

        self.formats.changed.connect(self.buttons.prefer_play)
        self.line_up.changed.connect(self._on_typing)
        for picker in self.line_up.pickers:
            picker.face_clicked.connect(partial(self.attempt, partial(self._edit_face, picker)))

    def load(self) -> None:
        only_two = self.visit.action is Action.TWO_PLAYERS and not self.returning
        names = self.line_up.names
        if names == self._offered and not self.returning:
            names = self._usual_names(only_two=only_two)
            self._offered = names
            pair = self.controller.saved_matches.last_started(Mode.FRIENDS)
            cup = self.controller.saved_cups.latest()
            self.formats.show_rule(pair.setup.rule if pair else FirstTo())
            self.wins.field.setText(str(cup.wins_needed if cup else CupMatch().length))
        self._spare_faces = list(islice(self._saved.spare_faces(), SIZES[-1]))
        saved_names = [player.name for player in self._saved.listed(most=MOST_ROWS)]
        self.line_up.offer(names[:2] if only_two else names, saved_names)
        self._describe_line_up()
        self.line_up.pickers[0].start_typing()

    def confirm(self) -> None:
        """Enter leads from each name to the next. After the last, it starts the game."""
        pickers = self.line_up.pickers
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
        return len(self.line_up.named) in SIZES

    def _usual_names(self, *, only_two: bool) -> list[str]:
        people = last_players(self.controller, only_two=only_two)
        current = self.controller.roster.current
        names = [player.name for player in people or ([current] if current else [])]
        for name in words.spare_names(first=len(names) + 1):
            if len(names) >= 2:
                break
            if not (self._saved.find(name) or self._saved.find_deleted(name)):
                names.append(name)
        return names

    def _on_typing(self) -> None:
        if self.loaded:
            self.attempt(self._describe_line_up)

    def _describe_line_up(self) -> None:
        found = {picker: self._saved.find(picker.name) for picker in self.line_up.named}
        spare_faces = iter(self._spare_faces)  # New players get these, in this order.
        seats = iter([] if self._is_cup else [_("Left player"), _("Right player")])
        for picker in self.line_up.pickers:
            if picker not in found:
                picker.describe(Face(), _("Add a player"))
            elif player := found[picker]:
                picker.describe(player.face, next(seats, _("Saved player")))
            else:
                status = " · ".join(filter(None, [next(seats, ""), _("New player")]))
                picker.describe(next(spare_faces), status)
        self.formats.setHidden(self._is_cup)
        self._cup_options.setVisible(self._is_cup)
        self.buttons.play.setText(_("Start the Cup") if self._is_cup else _("Play"))
        self._offer_unfinished(list(found.values()))

    def _offer_unfinished(self, people: list[Player | None]) -> None:
        """Offer what just these people have left unfinished: a match, or else a cup."""
        saved = [player for player in people if player]
        self._unfinished = None
        self.buttons.offer("")
        if len(saved) < max(2, len(people)):
            return
        for match in self.controller.saved_matches.unfinished(saved[0], Mode.FRIENDS):
            if match.players == saved:
                self._unfinished = match
                title = match.setup.rule.title(match.right.name)
                # Translators: like "First to 5 against Bo · 2 : 1".
                self.buttons.offer(_("{match} · {score}", match=title, score=seated_score(match)))
                return
        cup = self.controller.saved_cups.unfinished(*saved)
        if cup and set(saved) == set(cup.players):
            self._unfinished = cup
            self.buttons.offer(_("Cup"), resume=_("Resume the Cup"))

    def _edit_face(self, picker: NamePicker) -> None:
        """A face belongs to a saved player, so a new name is saved first, with the one on show."""
        is_new = self._saved.find(picker.name) is None
        if people := self._find_or_create([picker]):
            if is_new:
                self.controller.roster.set_face(people[0], picker.face)
            self.go(Visit(PageId.FACE, player=people[0]))

    def _play(self) -> None:
        named = self.line_up.named
        if len(named) < 2:
            empty = next(picker for picker in self.line_up.pickers if not picker.name)
            self.complaint.complain(empty.field, BadName(_TOO_FEW))
        elif self._is_cup:
            self._start_cup()
        elif (rule := self.formats.chosen()) and (pair := self._find_or_create(named)):
            self._offered = self.line_up.names
            self.controller.roster.choose_one_of(pair)
            self.controller.playing.start(Setup(PERSON, rule, mode=Mode.FRIENDS), *pair)

    def _start_cup(self) -> None:
        try:
            wins_needed = self.wins.value()
        except ValueError as error:
            self.complaint.complain(self.wins.field, error)
            return
        if people := self._find_or_create(self.line_up.named):
            self._offered = self.line_up.names
            self.controller.cups.draw(people, wins_needed)

    def _resume(self) -> None:
        self._offered = self.line_up.names
        if isinstance(self._unfinished, Cup):
            self.go(Visit(PageId.CUP, cup=self._unfinished.uid))
        elif self._unfinished:
            self.attempt(partial(self.controller.roster.choose_one_of, self._unfinished.players))
            self.controller.playing.resume(self._unfinished)

    def _find_or_create(self, pickers: list[NamePicker]) -> list[Player]:
        """If a name will not do, this says so and returns nobody."""
        people: list[Player] = []
        try:
            keys = set()
            for picker in pickers:  # All the names are checked before anybody is made.
                key = name_key(clean_name(picker.name))
                if key in keys:
                    raise BadName(_SAME_PLAYER)
                keys.add(key)
                if not self._saved.find(key) and (deleted := self._saved.find_deleted(key)):
                    self._offer_back(picker, deleted)
                    return []
            for picker in pickers:
                player = self._saved.find(picker.name) or self._saved.create(picker.name)
                if player in people:  # Işık and IŞIK are one player.
                    raise BadName(_SAME_PLAYER)
                people.append(player)
        except BadName as error:
            self.complaint.complain(picker.field, error)
            return []
        return people

    def _offer_back(self, picker: NamePicker, player: Player) -> None:
        def bring_back() -> None:
            self.complaint.clear()
            self.controller.roster.bring_back(player)

        error = BadName(message("{name} was deleted, but can come back.", name=player.name))
        offer = Button(_("Bring Back"), partial(self.attempt, bring_back))
        self.complaint.complain(picker.field, error, offer)
        offer.setFocus()
