"""The computer opponents. To add one, write its module and give it a row in the table below."""

from collections.abc import Callable

from rps_gui.game.message import Message, message
from rps_gui.game.opponent import Catalogue, Opponent, Profile
from rps_gui.opponents.characters.accountant import Accountant
from rps_gui.opponents.characters.boulder import Boulder
from rps_gui.opponents.characters.chameleon import Chameleon
from rps_gui.opponents.characters.clockwork import Clockwork
from rps_gui.opponents.characters.drummer import Drummer
from rps_gui.opponents.characters.grudge import Grudge
from rps_gui.opponents.characters.parrot import Parrot
from rps_gui.opponents.habit import CreatureOfHabit
from rps_gui.opponents.mind_reader import MindReader
from rps_gui.opponents.predictable import Predictable
from rps_gui.opponents.uniform import Uniform

__all__ = ["create"]


def _character(
    key: str, create: Callable[[int | None], Opponent], name: Message, kind: Message, hint: Message
) -> Profile:
    return Profile(key, create, name, kind, hint, scored=False, stores_seed=True, ladder_only=True)


_PROFILES = (
    Profile(
        "random",
        Uniform,
        # Translators: the name of the opponent that plays by chance.
        message("Random"),
        message("Pure chance"),
    ),
    Profile(
        "mind-reader",
        MindReader,
        message("Mind Reader"),
        message("Learns your habits"),
        hint=message("It has no tell: it reads you. Be hard to guess, or show it a false habit."),
        memory=300,
    ),
    Profile(
        "habit",
        CreatureOfHabit,
        message("Creature of Habit"),
        message("Has one secret habit"),
        scored=False,
        stores_seed=True,
    ),
    Profile(
        "predictable",
        Predictable,
        # Translators: the name of an opponent.
        message("Predictable"),
        message("A fixed sequence"),
        scored=False,
        stores_seed=True,
        asks_seed=True,
    ),
    _character(
        "boulder",
        Boulder,
        # Translators: the name of an opponent.
        message("Boulder"),
        message("Set in its ways"),
        message("It has a favourite move. Which one do you see most?"),
    ),
    _character(
        "clockwork",
        Clockwork,
        # Translators: the name of an opponent.
        message("Clockwork"),
        message("Goes round and round"),
        message("Watch only its own moves. Which move follows which?"),
    ),
    _character(
        "parrot",
        Parrot,
        # Translators: the name of an opponent.
        message("Parrot"),
        message("Always answers back"),
        message("It answers you. Compare each of its moves with your move of the round before."),
    ),
    _character(
        "grudge",
        Grudge,
        # Translators: the name of an opponent.
        message("Grudge"),
        message("Never forgets a loss"),
        message(
            "Watch what it does after it wins a round. "
            "After a loss or a tie it does something else."
        ),
    ),
    _character(
        "drummer",
        Drummer,
        # Translators: the name of an opponent.
        message("Drummer"),
        message("Keeps a steady beat"),
        message(
            "It repeats a beat of four or five moves, whatever you play. "
            "Look that many rounds back."
        ),
    ),
    _character(
        "accountant",
        Accountant,
        # Translators: the name of an opponent.
        message("Accountant"),
        message("Counts your moves"),
        message(
            "It answers the move that you have played most lately. "
            "Repeat one move as bait, and see what it does."
        ),
    ),
    _character(
        "chameleon",
        Chameleon,
        # Translators: the name of an opponent.
        message("Chameleon"),
        message("Changes when caught"),
        message(
            "It plays like Boulder, Clockwork or Parrot. "
            "When you win four in a row, it changes to another of them."
        ),
    ),
)

CATALOGUE: Catalogue = {profile.key: profile for profile in _PROFILES}


def create(key: str, seed: int | None = None) -> Opponent:
    """A fresh opponent. The same key and seed give the same play."""
    if key not in CATALOGUE:
        raise ValueError(f"There is no opponent {key!r}. Choose from {', '.join(CATALOGUE)}.")
    return CATALOGUE[key].create(seed)
