"""Who can play from the command line: a built-in opponent by its key, or a bot by its file."""

import random
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rps_gui.game.computer.opponent import Opponent
from rps_gui.game.words.columns import printable
from rps_gui.opponents import create
from rps_gui.opponents.bots.bot_file import BotFile, read_source
from rps_gui.opponents.bots.folders import find_bots
from rps_gui.opponents.bots.process import Bot, IdleProcesses

Source = str | BotFile  # A text is a built-in opponent's key.


class Entrant(NamedTuple):
    """An opponent or a bot, under the name that it has in this run."""

    name: str
    source: Source

    @contextmanager
    def start(
        self, seed: int | None, length: int, idle: IdleProcesses | None = None
    ) -> Iterator[Opponent]:
        """A fresh opponent, for one match of `length` rounds. Matches can share processes."""
        if isinstance(self.source, str):
            yield create(self.source, seed)
            return
        with ExitStack() as cleanup:
            idle = idle or cleanup.enter_context(closing(IdleProcesses()))
            with closing(Bot(self.name, self.source, seed, length, idle)) as bot:
                yield bot

    def own_seed(self, arena_seed: int) -> int | None:
        """Its seed in an arena, which comes from its key or its code, and never from a name.

        So equal bots play alike, and a bot plays the same in a class as alone.
        """
        if self.source == "predictable":  # A seed would make it a second Random.
            return None
        itself: list[object] = [self.source]
        if isinstance(self.source, BotFile):
            itself = [self.source.function]
            with suppress(OSError):  # Its first match will report a file that cannot be read.
                itself += read_source(self.source.path).splitlines()
        return random.Random(ascii((arena_seed, itself))).getrandbits(30)


def open_folders(
    sources: Sequence[Source | Path], passed_over: set[str], against: Sequence[Source] = ()
) -> list[Source]:
    """Replace each folder with its bots. One that is in `against` does not enter that way too."""
    taken = [bot.path.resolve() for bot in against if isinstance(bot, BotFile)]
    opened: list[Source] = []
    for source in sources:
        if isinstance(source, Path):
            bots = find_bots(source, passed_over)
            opened += [bot for bot in bots if bot.path.resolve() not in taken]
        else:
            opened.append(source)
    return opened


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
    words = _full_name(source)
    others = {_full_name(other) for other in everyone} - {words}
    is_a_pupils = isinstance(source, BotFile) and source.pupil
    size = 2 if is_a_pupils else 1
    while size < len(words) and any(other[-size:] == words[-size:] for other in others):
        size += 1
    return "/".join(words[-size:])


def _full_name(source: Source) -> tuple[str, ...]:
    """A bot's folders, its file and its function. A pupil's name stands for the last folder."""
    if isinstance(source, str):
        return (source,)
    if source.problem:
        return source.path.absolute().parts
    *folders, file = source.path.absolute().with_suffix("").parts
    if source.pupil:
        folders = [*folders[:-1], source.pupil]
    if source.function:
        return (*folders, file, source.function)
    return (*folders, file)
