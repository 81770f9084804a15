"""The host seats a saved player at a table: for a new match, or for one that they left."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from rps_gui.game.match import SEEDS, Match, Setup
from rps_gui.game.opponent import Catalogue
from rps_gui.game.player import Player
from rps_gui.play.seats import ComputerSeat, PersonSeat
from rps_gui.play.table import Table
from rps_gui.storage.save import matches, players
from rps_gui.storage.users import Users

Seeds = Callable[[], int]


def fresh_seed() -> int:
    return secrets.randbits(128)


class Host(NamedTuple):
    users: Users
    catalogue: Catalogue
    seeds: Seeds = fresh_seed

    def start(self, player: Player, setup: Setup) -> Table:
        """Begin a match. It takes the place of the player's unfinished one."""
        profile = self.catalogue[setup.opponent]
        seed = None
        if profile.asks_seed:
            seed = setup.seed
        elif profile.stores_seed:
            seed = SEEDS[self.seeds() % 2**32]
        match = Match(setup._replace(seed=seed), profile.scored)
        table = self._seat(player, match)
        with self.users.save.writing() as db:
            player = players.reread(db, player)
            players.note_visit(db, player.id)
            matches.abandon(db, player.id)
            matches.remember_setup(db, player.id, setup)
            match.saved_id = matches.start(db, player.id, match, self.users.save.clock())
        return table

    def resume(self, player: Player) -> Table | None:
        match = self.unfinished(player)
        return self._seat(player, match) if match else None

    def unfinished(self, player: Player) -> Match | None:
        with self.users.save.reading() as db:
            match = matches.unfinished(db, players.reread(db, player).id)
        # A later version, with more opponents, may have used this save.
        return match if match and match.setup.opponent in self.catalogue else None

    def last_setup(self, player: Player) -> Setup:
        with self.users.save.reading() as db:
            setup = matches.last_setup(db, players.reread(db, player).id)
        return setup if setup.opponent in self.catalogue else Setup(format=setup.format)

    def _seat(self, player: Player, match: Match) -> Table:
        profile = self.catalogue[match.setup.opponent]
        opponent = profile.create(match.setup.seed if profile.stores_seed else self.seeds())
        with self.users.save.reading() as db:
            player = players.reread(db, player)
            remembered = matches.recent_rounds(db, player.id, profile.memory)
        for played in remembered if profile.memory else match.rounds:
            opponent.observe(played.computer, played.player)
        person = PersonSeat(self.users.user_for(player))
        return Table(match, person, ComputerSeat(opponent), self.users)
