"""Deleting players, and Undo."""

from functools import partial

from PySide6.QtCore import QObject

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.controller.notices import Notices
from rps_gui.controller.players import Players
from rps_gui.game.message import Message, message
from rps_gui.game.player import Player
from rps_gui.storage.safety import deletion
from rps_gui.storage.save.transactions import SaveFile
from rps_gui.storage.transfer.player_data import PlayerData


class Deleting(QObject):
    def __init__(self, save: SaveFile, players: Players, notices: Notices, jobs: Jobs) -> None:
        super().__init__(notices)
        self._save, self._players, self._notices, self._jobs = save, players, notices, jobs
        self._deleted: list[PlayerData] = []

    def delete(self, player: Player) -> None:
        name = player.name

        def deleted(record: PlayerData | None) -> None:
            current = self._players.current
            if current and current.identity == player.identity:
                self._players.forget()
            if record:
                self._deleted.append(record)
                self._tell(message("{name} was deleted.", name=name), message("Undo"))
            else:
                self._tell(message("{name} has already been deleted in another copy.", name=name))

        work = partial(deletion.delete_player, self._save, player)
        preface = message("Nobody was deleted.")
        if not self._jobs.blocking:
            self._jobs.start(Job(message("Deleting…"), work, deleted, preface=preface))

    def undo(self) -> None:
        def back(name: str) -> None:
            self._deleted.pop()
            earlier = None
            if self._deleted:
                earlier = message("Bring Back {name}", name=self._deleted[-1].player["name"])
            self._tell(message("{name} is back.", name=name), earlier)

        if self._deleted and not self._jobs.blocking:
            record = self._deleted[-1]
            self._jobs.start(
                Job(message("Undoing…"), lambda _: deletion.bring_back(self._save, record), back)
            )

    def _tell(self, words: Message, undo_label: Message | None = None) -> None:
        self._players.list_changed.emit()
        self._notices.tell(words, offer=(undo_label, self.undo) if undo_label else None)
