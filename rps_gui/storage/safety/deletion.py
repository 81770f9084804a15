"""Deleting a player, and undoing it."""

from rps_gui.game.player import Player
from rps_gui.storage.safety import backups
from rps_gui.storage.safety.copying import Progress, quietly
from rps_gui.storage.save import players
from rps_gui.storage.save.transactions import SaveFile
from rps_gui.storage.transfer import player_data
from rps_gui.storage.transfer.player_data import PlayerData


def delete_player(
    save: SaveFile, player: Player, progress: Progress = quietly
) -> PlayerData | None:
    """Returns everything that was removed, or None if there is no such player."""
    with save.reading() as db:
        if players.by_identity(db, player.identity) is None:
            return None
    backups.make(save.path, "deletion", save.clock(), progress)
    with save.writing(create=True) as db:
        if players.by_identity(db, player.identity) is None:  # another copy was quicker
            return None
        record = player_data.read(db, player.id)
        players.delete(db, player.id)
    return record


def bring_back(save: SaveFile, record: PlayerData) -> str:
    """Returns the player's name, which has a number added if somebody has taken it meanwhile."""
    with save.writing(create=True) as db:
        # An older copy of the player may have been imported since. It must not pass for them.
        (player,) = player_data.add_all(db, [record], skip_known=False)
    assert player.name
    return player.name
