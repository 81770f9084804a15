"""The host seats saved players at a table: for a new match, or for one that they left."""

from collections.abc import Callable
from contextlib import suppress
from random import SystemRandom
from typing import NamedTuple

from rps_gui.game.match import PERSON, SEEDS, Format, Match, Mode, NextMatch, Setup
from rps_gui.game.opponent import Catalogue, Remembers
from rps_gui.game.player import Player
from rps_gui.play.seats import ComputerSeat, PersonSeat
from rps_gui.play.table import Table
from rps_gui.storage.save import matches, players, resuming
from rps_gui.storage.users import Users
from rps_gui.system.errors import SaveError

Seeds = Callable[[], int]


def fresh_seed() -> int:
    return SystemRandom().getrandbits(128)


class Host(NamedTuple):
    users: Users
    catalogue: Catalogue
    seeds: Seeds = fresh_seed

    def start(self, player: Player, setup: Setup) -> Table:
        """Begin a match against the computer, in place of the unfinished one of its mode."""
        profile = self.catalogue[setup.opponent]
        seed = None
        if profile.asks_seed:
            seed = setup.seed
        elif profile.stores_seed:
            seed = SEEDS[self.seeds() % 2**32]
        match = Match(setup._replace(seed=seed), profile.scored and setup.mode is Mode.COMPUTER)
        table = self._against_computer(player, match)
        with self.users.save.writing() as db:
            players.note_visit(db, players.reread(db, player).id)
            if setup.mode is Mode.COMPUTER:
                matches.remember_setup(db, player.id, setup)
            match.saved_id = matches.start(db, player.id, match, self.users.save.clock())
        return table

    def start_two(self, left: Player, right: Player, match_format: Format) -> Table:
        match = Match(Setup(PERSON, match_format), scored=False)
        with self.users.save.writing() as db:
            left, right = players.reread(db, left), players.reread(db, right)
            now = self.users.save.clock()
            match.saved_id = matches.start_shared(db, left.id, right.id, match, now)
        return Table(match, self._seat(left), self._seat(right), self.users)

    def unfinished(self, player: Player) -> dict[Mode, NextMatch]:
        with self.users.save.reading() as db:
            found = resuming.unfinished(db, players.reread(db, player).id)
        return {it.setup.mode: it for it in found if self._can_play(it.setup)}

    def resume(self, player: Player, mode: Mode) -> Table | None:
        if mode not in self.unfinished(player):
            return None
        with self.users.save.reading() as db:
            pair = resuming.last_pair(db, player.id) if mode is Mode.TWO_PLAYERS else None
            match = resuming.open_match(db, pair.left.id if pair else player.id, mode)
        # A save that cannot be written says so at the first round.
        with suppress(SaveError), self.users.save.writing() as db:
            matches.note_playing(db, player.id, mode)
        if pair:
            return Table(match, self._seat(pair.left), self._seat(pair.right), self.users)
        return self._against_computer(player, match)

    def last_setup(self, player: Player) -> Setup:
        with self.users.save.reading() as db:
            setup = resuming.last_setup(db, players.reread(db, player).id)
        return setup if self._can_play(setup) else Setup(format=setup.format)

    def check(self, table: Table) -> None:
        """Bring the players' names up to date. SaveChanged if the save has moved on."""
        with self.users.save.reading() as db:
            people = [players.reread(db, seat.player) for seat in table.people if seat.player]
            matches.check_sides(db, people[0].id, table.match)
        for player in people:
            self.users.user_for(player)

    def _can_play(self, setup: Setup) -> bool:
        """A later version, with more opponents, may have used this save."""
        return setup.opponent == PERSON or setup.opponent in self.catalogue

    def _seat(self, player: Player) -> PersonSeat:
        return PersonSeat(self.users.user_for(player), player)

    def _against_computer(self, player: Player, match: Match) -> Table:
        profile = self.catalogue[match.setup.opponent]
        opponent = profile.create(match.setup.seed if profile.stores_seed else self.seeds())
        with self.users.save.reading() as db:
            player = players.reread(db, player)
            earlier = resuming.recent_rounds(db, player.id, profile.memory, match.saved_id)
        past = earlier + match.rounds
        for played in past[-profile.memory :] if profile.memory else past:
            opponent.observe(played.opponent, played.player)
        if isinstance(opponent, Remembers):
            opponent.begin_match()
        return Table(match, self._seat(player), ComputerSeat(opponent), self.users)
