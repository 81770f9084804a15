"""The computer opponents. To add one, write its module and give it a row in the table below."""

from rps_gui.game.computer.opponent import Catalogue, Opponent, Profile
from rps_gui.game.words.message import message
from rps_gui.opponents import mind_reader
from rps_gui.opponents.characters.accountant import Accountant
from rps_gui.opponents.characters.boulder import Boulder
from rps_gui.opponents.characters.chameleon import Chameleon
from rps_gui.opponents.characters.clockwork import Clockwork
from rps_gui.opponents.characters.drummer import Drummer
from rps_gui.opponents.characters.grudge import CreatureOfHabit, Grudge
from rps_gui.opponents.characters.parrot import Parrot
from rps_gui.opponents.mind_reader.reader import MindReader
from rps_gui.opponents.open_book import OpenBook
from rps_gui.opponents.predictable import Predictable
from rps_gui.opponents.random_opponent import RandomOpponent
from rps_gui.opponents.stranger import Stranger

__all__ = ["create"]

_PROFILES = (
    Profile(
        "random",
        RandomOpponent,
        # Translators: the name of the opponent that plays by chance.
        message("Random"),
        message("Pure chance"),
        is_classic=True,
        voice=RandomOpponent.voice,
    ),
    Profile(
        "mind-reader",
        MindReader,
        message("Mind Reader"),
        message("Learns your habits"),
        memory=300,
        is_classic=True,
        voice=mind_reader.VOICE,
    ),
    CreatureOfHabit.profile(),
    Profile(
        "predictable",
        Predictable,
        # Translators: the name of an opponent.
        message("Predictable"),
        message("A fixed sequence"),
        scored=False,
        stores_seed=True,
        asks_seed=True,
        is_classic=True,
        voice=Predictable.voice,
    ),
    Boulder.profile(),
    Clockwork.profile(),
    Parrot.profile(),
    Grudge.profile(),
    Drummer.profile(),
    Accountant.profile(),
    Chameleon.profile(),
    OpenBook.profile(),
    Stranger.profile(),
)

CATALOGUE: Catalogue = {profile.key: profile for profile in _PROFILES}


def create(key: str, seed: int | None = None) -> Opponent:
    """A fresh opponent. The same key and seed give the same play."""
    if key not in CATALOGUE:
        raise ValueError(f"There is no opponent {key!r}. Choose from {', '.join(CATALOGUE)}.")
    return CATALOGUE[key].create(seed)
