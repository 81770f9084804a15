"""The computer opponents. To add one, write its module and give it a row in the table below."""

from collections.abc import Callable

from rps_gui.game.opponent import Opponent, Profile
from rps_gui.opponents.habit import CreatureOfHabit
from rps_gui.opponents.mind_reader import MindReader
from rps_gui.opponents.predictable import Predictable
from rps_gui.opponents.uniform import Uniform

__all__ = ["create"]

_TABLE: dict[Profile, Callable[[int | None], Opponent]] = {
    Profile("random", "Random", "Pure chance. Nobody beats it for long."): Uniform,
    Profile(
        "mind-reader", "Mind Reader", "Learns your habits and remembers you.", memory=300
    ): MindReader,
    Profile(
        "habit", "Creature of Habit", "Has one secret habit. Find it.", practice=True
    ): CreatureOfHabit,
    Profile(
        "predictable", "Predictable", "The same moves every time.", practice=True, asks_seed=True
    ): Predictable,
}

PROFILES = {profile.key: profile for profile in _TABLE}


def create(key: str, seed: int | None = None) -> Opponent:
    """A fresh opponent. The same key and seed give the same play."""
    if key not in PROFILES:
        raise ValueError(f"There is no opponent {key!r}. Choose from {', '.join(PROFILES)}.")
    return _TABLE[PROFILES[key]](seed)
