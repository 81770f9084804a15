"""Running a cup: the draw, its next match, and leaving it."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from rps_gui.controller.notices import Notices
from rps_gui.controller.playing import Playing
from rps_gui.controller.roster import Roster
from rps_gui.game.cup import Cup
from rps_gui.game.players.player import Player
from rps_gui.game.words.message import message
from rps_gui.play.starter import Seeds
from rps_gui.storage.save.cups import CupStore


class Cups(QObject):
    """Its methods can raise SaveError, so a page calls them inside `attempt`."""

    changed = Signal(Cup)  # This cup is to be shown.

    def __init__(
        self, store: CupStore, roster: Roster, playing: Playing, notices: Notices, seeds: Seeds
    ) -> None:
        super().__init__(notices)
        self._store = store
        self._roster = roster
        self._playing = playing
        self._notices = notices
        self._seeds = seeds

    def draw(self, people: Sequence[Player], wins_needed: int) -> None:
        def begin() -> None:
            self._roster.choose_one_of(people)
            draw = Random(self._seeds()).sample(people, len(people))
            self.changed.emit(self._store.start(draw, wins_needed))

        if self._store.unfinished(*people):
            question = message("A cup is not finished. A new cup ends it.")
            self._notices.ask(question, yes=message("Start a New Cup"), action=begin)
        else:
            begin()

    def play_next(self, uid: int) -> None:
        cup = self._store.find(uid)
        match = cup.next_match
        if match is None:  # Another window has ended the cup.
            self.changed.emit(cup)
            return
        self._roster.choose_one_of(cup.players)
        if begun := self._store.begun_match(cup):
            self._playing.resume(begun)
        else:
            self._playing.start(match.setup, *match.players)

    def leave(self, cup: Cup, player: Player) -> None:
        def leave() -> None:
            self._store.leave(cup, player)
            self._roster.choose_one_of(self._store.find(cup.uid).players)
            self.changed.emit(cup)

        question = message("{name} leaves the cup, and cannot come back into it.", name=player.name)
        self._notices.ask(question, yes=message("Leave the Cup"), action=leave)

    def give_up(self, cup: Cup) -> None:
        question = message("The cup ends here, and nobody wins it.")
        action = partial(self._give_up, cup)
        self._notices.ask(question, yes=message("Give Up the Cup"), action=action)

    def _give_up(self, cup: Cup) -> None:
        self._store.give_up(cup)
        self.changed.emit(cup)
