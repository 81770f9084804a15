"""Deleting a player, Start Over, and the ways back from both: Undo, and Bring Back Player."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject

from rps_gui.controller.jobs import Job, Jobs
from rps_gui.controller.notices import Notices, Offer
from rps_gui.controller.players import Players
from rps_gui.game.players.player import Player
from rps_gui.game.words.message import Message, message
from rps_gui.storage.safety import deletion, recovery
from rps_gui.storage.safety.good_backups import BackedUpPlayer, GoodBackup
from rps_gui.storage.safety.recovery import AlreadyHere, BroughtBack, Replacement
from rps_gui.storage.safety.undo import Change, Undone, undo
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.progress import Progress

_NOTHING_CHANGED = message("Nothing was changed.")


class _Step(NamedTuple):
    """A change that can be undone. `only_record` is False if the player was deleted."""

    change: Change
    only_record: bool

    def button_label(self) -> Message:
        if self.only_record:
            # Translators: a button. A player's scores are their wins, ties, losses and matches.
            return message("Bring Back the Scores of {name}", name=self.change.name)
        return message("Bring Back {name}", name=self.change.name)


class Deleting(QObject):
    """Runs each change to a player as a job, and remembers it for Undo until the game exits."""

    def __init__(self, save: SaveFile, players: Players, notices: Notices, jobs: Jobs) -> None:
        super().__init__(notices)
        self._save = save
        self._players = players
        self._notices = notices
        self._jobs = jobs
        self._steps: list[_Step] = []

    def delete(self, player: Player) -> None:
        def done(change: Change | None) -> None:
            current = self._players.current
            if current and current.identity == player.identity:
                self._players.forget()
            if change is None:
                name = player.name
                self._tell(message("{name} has already been deleted in another window.", name=name))
                return
            words = message("{name} was deleted.", name=change.name)
            self._offer_undo(_Step(change, only_record=False), words)

        work = partial(deletion.delete_player, self._save, player)
        self._start(message("Deleting…"), work, done, message("Nobody was deleted."))

    def start_over(self, player: Player) -> None:
        def done(change: Change | None) -> None:
            if change is None:
                self._tell(message("{name} has no scores to clear.", name=player.name))
                return
            words = message("The scores and stars of {name} were cleared.", name=change.name)
            self._offer_undo(_Step(change, only_record=True), words)

        work = partial(deletion.start_over, self._save, player)
        self._start(message("Starting over…"), work, done)

    def undo(self) -> None:
        if not self._steps:
            return
        step = self._steps[-1]
        playing = self._players.current

        def work(_progress: Progress) -> Undone:
            return undo(self._save, step.change, playing)

        def done(result: Undone) -> None:
            self._steps.remove(step)
            if not result.was_needed:
                words = _already_here(result.name)
            elif step.only_record:
                words = message("The scores of {name} are back.", name=result.name)
            else:
                words = message("{name} is back.", name=result.name)
            self._tell(words, (self._steps[-1].button_label(), self.undo) if self._steps else None)

        self._start(message("Undoing…"), work, done)

    def bring_back(self, chosen: GoodBackup, player: BackedUpPlayer) -> None:
        """Add one player of a backup. If they are here, ask before replacing their record."""
        playing = self._players.current

        def done(result: BroughtBack | Replacement | AlreadyHere) -> None:
            if isinstance(result, BroughtBack):
                self._tell(message("{name} is back.", name=result.name))
            elif isinstance(result, AlreadyHere):
                self._notices.tell(_already_here(result.name))
            else:
                self._ask_to_replace(result)

        work = partial(recovery.bring_back, self._save, chosen.backup, player.id, playing)
        self._start(message("Restoring…"), work, done)

    def _ask_to_replace(self, replacement: Replacement) -> None:
        question = message(
            "{name} is here already. Replace their scores and stars with those in the backup? "
            "Rounds now: {now}. Rounds in the backup: {then}.",
            name=replacement.player.name,
            now=replacement.rounds_now,
            then=replacement.rounds_in_backup,
        )
        # Translators: a button. A player's scores are their wins, ties, losses and matches.
        label = message("Replace the Scores")
        self._notices.tell(question, offer=(label, partial(self._replace, replacement)))

    def _replace(self, replacement: Replacement) -> None:
        def done(change: Change) -> None:
            words = message("{name} has the scores from the backup now.", name=change.name)
            self._offer_undo(_Step(change, only_record=True), words)

        work = partial(recovery.replace_record, self._save, replacement)
        self._start(message("Restoring…"), work, done)

    def _start(
        self,
        title: Message,
        work: Callable[[Progress], Any],
        done: Callable[[Any], None],
        preface: Message = _NOTHING_CHANGED,
    ) -> None:
        if not self._jobs.blocking:
            self._jobs.start(Job(title, work, done, preface=preface))

    def _offer_undo(self, step: _Step, words: Message) -> None:
        self._steps.append(step)
        self._tell(words, (message("Undo"), self.undo))

    def _tell(self, words: Message, offer: Offer | None = None) -> None:
        self._players.list_changed.emit()
        self._notices.tell(words, offer=offer)


def _already_here(name: str) -> Message:
    return message("{name} is already here, with all those rounds.", name=name)
