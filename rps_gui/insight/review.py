"""The review of a match: what gave each person away, and what secret the opponent kept."""

from collections.abc import Sequence
from typing import NamedTuple

from rps_gui.game.career import StoredMatch
from rps_gui.game.forecast import Forecast, RandomReason
from rps_gui.game.message import Message, counted, message
from rps_gui.game.moves import Move, Round
from rps_gui.game.opponent import Catalogue, Forecasts, KeepsSecret, Secret
from rps_gui.insight.chance import chance_of_at_least
from rps_gui.insight.habits import Habit, strongest_habit

READER = "mind-reader"
FALSE_READINGS = 0.01  # with FALSE_HABITS, a random player is told of a weakness 5% of the time
ENOUGH_ROUNDS = 20  # in fewer, only a glaring habit shows


class Reading(NamedTuple):
    """What some rounds say about one person."""

    habit: Habit | None
    marked: frozenset[int]  # the rounds that show the habit, from 0
    forecasts: Sequence[Forecast]  # one for each round
    was_read: Sequence[bool]  # the same
    is_replay: bool  # whether Mind Reader only would have made these forecasts

    @property
    def is_readable(self) -> bool:
        return chance_of_at_least(sum(self.was_read), len(self.was_read), 1 / 3) <= FALSE_READINGS

    def finding(self, name: str = "") -> Message:
        """Without a name it speaks to the player."""
        if self.habit:
            return self.habit.pattern.sentence(name)
        if self.is_readable:
            return message("No single habit stands out, but the moves were too easy to guess.")
        if len(self.was_read) < ENOUGH_ROUNDS:
            return message("Nothing stands out, but these are too few rounds to tell.")
        return message("Nothing stands out: the moves look like chance.")

    def readability(self, name: str = "") -> tuple[Message, Message]:
        rounds = len(self.was_read)
        values = {"read": sum(self.was_read), "name": name}
        if name and self.is_replay:
            # Translators: to read somebody is to guess their next move.
            read = counted(
                "Mind Reader would have read {name} in {read} of {count} round.",
                "Mind Reader would have read {name} in {read} of {count} rounds.",
                rounds,
                **values,
            )
        elif name:
            read = counted(
                "Mind Reader read {name} in {read} of {count} round.",
                "Mind Reader read {name} in {read} of {count} rounds.",
                rounds,
                **values,
            )
        elif self.is_replay:
            read = counted(
                "Mind Reader would have read you in {read} of {count} round.",
                "Mind Reader would have read you in {read} of {count} rounds.",
                rounds,
                **values,
            )
        else:
            read = counted(
                "Mind Reader read you in {read} of {count} round.",
                "Mind Reader read you in {read} of {count} rounds.",
                rounds,
                **values,
            )
        return read, message("Chance would be about {number}.", number=round(rounds / 3))


class Review(NamedTuple):
    player: Reading
    rival: Reading | None  # the other person, if there is one
    secret: Secret | None


def review(match: StoredMatch, catalogue: Catalogue) -> Review:
    player = read(match.rounds, catalogue, match.forecasts)
    if match.right.is_person:
        rival = read([played.mirrored for played in match.rounds], catalogue)
        return Review(player, rival, None)
    return Review(player, None, _secret(match, catalogue))


def read(
    rounds: Sequence[Round], catalogue: Catalogue, stored: Sequence[Forecast | None] = ()
) -> Reading:
    """`stored` are the forecasts that Mind Reader played these rounds by, where it did."""
    forecasts = [forecast for forecast in stored if forecast]
    is_replay = len(forecasts) < len(rounds)
    if is_replay:
        forecasts = _replay(rounds, catalogue)
        for index, forecast in enumerate(stored):
            forecasts[index] = forecast or forecasts[index]
    was_read = [guess(it) is played.player for it, played in zip(forecasts, rounds, strict=True)]
    habit = strongest_habit(rounds)
    marked = habit.shown_in(rounds) if habit else frozenset()
    return Reading(habit, marked, forecasts, was_read, is_replay)


def guess(forecast: Forecast) -> Move | None:
    """The move that it thought likeliest. If the player picks that one, they were read."""
    return None if forecast.random_reason is RandomReason.NO_HISTORY else forecast.expected()[0]


def _replay(rounds: Sequence[Round], catalogue: Catalogue) -> list[Forecast]:
    reader = catalogue[READER].create(0)  # the seed has no bearing on what it expects
    assert isinstance(reader, Forecasts)
    forecasts = []
    for played in rounds:
        forecasts.append(reader.forecast())
        reader.observe(played.opponent, played.player)
    return forecasts


def _secret(match: StoredMatch, catalogue: Catalogue) -> Secret | None:
    profile = catalogue.get(match.setup.opponent)
    if profile is None or not profile.stores_seed:
        return None
    opponent = profile.create(match.setup.seed)
    if not isinstance(opponent, KeepsSecret):
        return None
    for played in match.rounds:
        opponent.observe(played.opponent, played.player)
    return opponent.reveal()
