"""The players of a save, asked for by name. Each method is one transaction."""

from contextlib import suppress
from typing import NamedTuple

from rps_gui.game.players.face import Face
from rps_gui.game.players.names import NameUnknown, clean_name
from rps_gui.game.players.player import Player
from rps_gui.game.ranking import Entry, Ranking
from rps_gui.game.score import Score
from rps_gui.storage.save import players
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveError


class Roster(NamedTuple):
    """Makes, finds and changes players, for the window, the terminal and `Users` alike.

    roster = Roster(save)
    ann = roster.create("Ann")
    roster.rename(ann, "Anna")
    """

    save: SaveFile

    def create(self, name: str) -> Player:
        """Add a player, who becomes the last to have played. It can raise BadName."""
        name = clean_name(name)
        with self.save.writing(create=True) as db:
            return players.add(db, name, self.save.clock())

    def load(self, name: str) -> Player:
        """Find a player, who becomes the last to have played. It can raise BadName."""
        player = self.find(name)
        if player is None:
            clean_name(name)  # This raises with a better reason, if there is one.
            raise NameUnknown()
        # A read-only save can still be looked at.
        with suppress(SaveError), self.save.writing() as db:
            players.note_visit(db, player.id)
        return player

    def find(self, name: str) -> Player | None:
        with self.save.reading() as db:
            return players.by_name(db, name)

    def find_each(self, names: list[str]) -> list[Player | None]:
        """This opens the save only once, which is quicker than a `find` for each name."""
        with self.save.reading() as db:
            return [players.by_name(db, name) for name in names]

    def find_or_create(self, name: str, face: Face | None = None) -> Player:
        """`face` is for a new player. One who is found keeps their own."""
        name = clean_name(name)
        with self.save.writing(create=True) as db:
            if found := players.by_name(db, name):
                return found
            player = players.add(db, name, self.save.clock())
            if face:
                players.set_face(db, player.id, face)
            return players.reread(db, player)

    def reread(self, player: Player) -> Player:
        """The player as they are by now. It raises SaveChanged if they are gone."""
        with self.save.reading() as db:
            return players.reread(db, player)

    def same_or_latest(self, player: Player | None) -> Player | None:
        """The player as they are by now. If they are gone, it is whoever played last."""
        with self.save.reading() as db:
            same = players.by_identity(db, player.identity) if player else None
            return same or players.last_visitor(db)

    def rename(self, player: Player, name: str) -> Player:
        name = clean_name(name)
        with self.save.writing() as db:
            players.rename(db, players.reread(db, player).id, name)
            return players.reread(db, player)

    def set_face(self, player: Player, face: Face) -> Player:
        with self.save.writing() as db:
            players.set_face(db, players.reread(db, player).id, face)
            return players.reread(db, player)

    def listed(self) -> list[Entry]:
        """Everybody: the latest players first, and the others by alphabet."""
        with self.save.reading() as db:
            return players.listed(db)

    def latest_names(self, most: int) -> list[str]:
        with self.save.reading() as db:
            return players.latest_names(db, most)

    def ranking(self, opponent: str | None = None) -> Ranking:
        """The high scores: by all scored rounds, or by those against one opponent."""
        with self.save.reading() as db:
            return Ranking(players.entries(db, opponent))

    def records(self, player: Player) -> dict[str, Score]:
        """The player's counts in classic matches, by the opponent's key."""
        with self.save.reading() as db:
            return players.against(db, player.id)
