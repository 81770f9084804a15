"""Who can play from the command line: a built-in opponent by its key, or a bot by its file."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple

from rps_gui.game.computer.opponent import Opponent
from rps_gui.game.words.columns import printable
from rps_gui.opponents import create
from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.opponents.bots.launcher import Launcher
from rps_gui.opponents.bots.process import Bot

Source = str | BotFile  # A text is a built-in opponent's key.


class Entrant(NamedTuple):
    """An opponent or a bot, under the name that it has in this run."""

    name: str
    source: Source

    @contextmanager
    def start(
        self, seed: int | None, length: int, launcher: Launcher | None = None
    ) -> Iterator[Opponent]:
        """A fresh opponent, for one match of `length` rounds. Matches can share a launcher."""
        if isinstance(self.source, str):
            yield create(self.source, seed)
            return
        with ExitStack() as cleanup:
            launcher = launcher or cleanup.enter_context(closing(Launcher()))
            with closing(Bot(self.name, self.source, seed, length, launcher)) as bot:
                yield bot


def name_entrants(sources: Sequence[Source]) -> list[Entrant]:
    """No two get the same name. One that enters twice is `bot` and `bot#2`."""
    entrants: dict[str, Entrant] = {}
    for source in sources:
        plain_name = printable(_short_name(source, sources))
        name = plain_name
        number = 1
        while name in entrants:
            number += 1
            name = f"{plain_name}#{number}"
        entrants[name] = Entrant(name, source)
    return list(entrants.values())


def _short_name(source: Source, everyone: Sequence[Source]) -> str:
    """The end of its full name: as much as it takes to tell it from the others."""
    parts = _full_name(source)
    others = {_full_name(other) for other in everyone} - {parts}
    is_a_pupils = isinstance(source, BotFile) and source.pupil
    size = 2 if is_a_pupils else 1
    while size < len(parts) and any(other[-size:] == parts[-size:] for other in others):
        size += 1
    return "/".join(parts[-size:])


def _full_name(source: Source) -> tuple[str, ...]:
    """A bot's folders, its file and its function. A pupil's name stands for the last folder."""
    if isinstance(source, str):
        return (source,)
    *folders, file = source.path.absolute().with_suffix("").parts
    if source.pupil:
        folders = [*folders[:-1], source.pupil]
    if source.function:
        return (*folders, file, source.function)
    return (*folders, file)
