"""Deleting a player, Start Over, and the ways back from both: Undo, and a backup."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.controller.notices import Notices
from rps_gui.controller.players import Players
from rps_gui.game.message import Message, message
from rps_gui.game.player import Player
from rps_gui.storage.safety import deletion, recovery
from rps_gui.storage.safety.deletion import BroughtBack
from rps_gui.storage.safety.good_backups import BackedUpPlayer, GoodBackup
from rps_gui.storage.save.player_data import PlayerData
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.progress import Progress


class _Removal(NamedTuple):
    data: PlayerData
    only_record: bool  # True for Start Over, where the player stayed

    def offer(self) -> Message:
        name = self.data.player["name"]
        if self.only_record:
            # Translators: a button. A player's record is their wins, ties, losses and matches.
            return message("Bring Back the Record of {name}", name=name)
        return message("Bring Back {name}", name=name)


class Deleting(QObject):
    def __init__(self, save: SaveFile, players: Players, notices: Notices, jobs: Jobs) -> None:
        super().__init__(notices)
        self._save, self._players, self._notices, self._jobs = save, players, notices, jobs
        self._removals: list[_Removal] = []

    def delete(self, player: Player) -> None:
        def deleted(data: PlayerData | None) -> None:
            current = self._players.current
            if current and current.identity == player.identity:
                self._players.forget()
            if data is None:
                name = player.name
                self._tell(message("{name} has already been deleted in another copy.", name=name))
                return
            self._removals.append(_Removal(data, only_record=False))
            name = data.player["name"]  # another copy may have changed it since the list was drawn
            self._tell(message("{name} was deleted.", name=name), message("Undo"))

        work = partial(deletion.delete_player, self._save, player)
        self._start(message("Deleting…"), work, deleted, message("Nobody was deleted."))

    def start_over(self, player: Player) -> None:
        def cleared(data: PlayerData | None) -> None:
            if data is None:
                self._tell(message("{name} has no record to clear.", name=player.name))
                return
            self._removals.append(_Removal(data, only_record=True))
            words = message("The record and ladder of {name} were cleared.", name=player.name)
            self._tell(words, message("Undo"))

        work = partial(deletion.start_over, self._save, player)
        self._start(message("Starting over…"), work, cleared, message("Nothing was changed."))

    def undo(self) -> None:
        if not self._removals:
            return
        removal, playing = self._removals[-1], self._players.current

        def work(_progress: Progress) -> BroughtBack:
            return deletion.bring_back(self._save, removal.data, playing)

        def back(result: BroughtBack) -> None:
            self._removals.remove(removal)
            earlier = self._removals[-1].offer() if self._removals else None
            self._tell(_in_words(result, only_record=removal.only_record), earlier)

        self._start(message("Undoing…"), work, back, message("Nothing was changed."))

    def bring_back(self, chosen: GoodBackup, player: BackedUpPlayer) -> None:
        """Take one player from a backup. Everybody else stays as they are."""
        playing = self._players.current

        def work(progress: Progress) -> BroughtBack:
            data = recovery.read_player(chosen.backup, player.id, progress)
            return deletion.bring_back(self._save, data, playing)

        def back(result: BroughtBack) -> None:
            self._tell(_in_words(result, only_record=not player.is_missing))

        self._start(message("Restoring…"), work, back, message("Nothing was changed."))

    def _start(
        self,
        title: Message,
        work: Callable[[Progress], Any],
        then: Callable[[Any], None],
        preface: Message,
    ) -> None:
        if not self._jobs.blocking:
            self._jobs.start(Job(title, work, then, preface=preface))

    def _tell(self, words: Message, undo_label: Message | None = None) -> None:
        self._players.list_changed.emit()
        self._notices.tell(words, offer=(undo_label, self.undo) if undo_label else None)


def _in_words(result: BroughtBack, *, only_record: bool) -> Message:
    if not result.was_needed:
        return message("{name} is already here, with all those rounds.", name=result.name)
    if only_record:
        return message("The record of {name} is back.", name=result.name)
    return message("{name} is back.", name=result.name)
