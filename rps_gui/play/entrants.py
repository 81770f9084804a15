"""Who can play from the command line: a built-in opponent by its key, or a bot by its file."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from rps_gui.game.opponent import Opponent
from rps_gui.opponents import create
from rps_gui.opponents.bots.process import Bot, printable

Source = str | Path  # a key or a file


class Entrant(NamedTuple):
    name: str
    source: Source

    @contextmanager
    def start(self, seed: int | None, length: int) -> Iterator[Opponent]:
        """A fresh opponent, for one match of `length` rounds."""
        if isinstance(self.source, str):
            yield create(self.source, seed)
        else:
            with closing(Bot(self.name, self.source, seed, length)) as bot:
                yield bot


def name_entrants(sources: Sequence[Source]) -> list[Entrant]:
    """No two get the same name. One that enters twice is `bot` and `bot#2`."""
    entrants: dict[str, Entrant] = {}
    for source in sources:
        name = plain_name = printable(_short_name(source, sources))
        number = 1
        while name in entrants:
            number += 1
            name = f"{plain_name}#{number}"
        entrants[name] = Entrant(name, source)
    return list(entrants.values())


def _short_name(source: Source, everyone: Sequence[Source]) -> str:
    """A file's stem, with as many of its folders as it takes to tell it from the others."""
    parts = _parts(source)
    others = set(map(_parts, everyone)) - {parts}
    size = 1
    while size < len(parts) and any(other[-size:] == parts[-size:] for other in others):
        size += 1
    return "/".join(parts[-size:])


def _parts(source: Source) -> tuple[str, ...]:
    return (source,) if isinstance(source, str) else source.absolute().with_suffix("").parts
