"""The review of a match: the opponent's habit, or else the player's, and what to do about it."""

from collections.abc import Sequence
from typing import NamedTuple

from rps_gui.game.computer.forecast import Forecast, RandomReason
from rps_gui.game.computer.opponent import Catalogue, Forecasts, KeepsSecret, Secret
from rps_gui.game.matches.saved import StoredMatch
from rps_gui.game.moves import Round
from rps_gui.game.words.message import Message, counted, message
from rps_gui.insight.chance import chance_of_at_least
from rps_gui.insight.habits import Habit, habit_to_watch, strongest_habit

READER = "mind-reader"
# With FALSE_HABITS, this tells a player who moves at random of a weakness in 5% of matches.
FALSE_READINGS = 0.01
ENOUGH_ROUNDS = 20  # In fewer rounds than this, only a glaring habit shows.

# These are the rounds of each of a person's earlier matches, the oldest match first.
Earlier = Sequence[Sequence[Round]]


class Finding(NamedTuple):
    """One thing that some rounds show."""

    heading: Message
    text: Message
    evidence: Message | None = None
    advice: Message | None = None
    side: int = 0  # It is about the left side if this is 0, and about the right side if it is 1.
    marked: frozenset[int] = frozenset()  # These rounds show it, counted from 0.


class Review(NamedTuple):
    """All that one match shows, with the most important finding first."""

    findings: list[Finding]  # A short match may have none.
    secret: Secret | None = None


class Reading(NamedTuple):
    """What a player's rounds from many matches say about them."""

    finding: Finding | None
    was_read: list[bool]  # For each round, this says whether Mind Reader would have guessed it.


def review(
    match: StoredMatch, catalogue: Catalogue, earlier: Sequence[Earlier] = ((), ()), name: str = ""
) -> Review:
    """`earlier` is for the left and the right side. Without a name, it says "you" to the left."""
    if match.right.is_person:
        findings = _coach(match.rounds, earlier[0], name)
        if match.right.player:
            mirrored = [played.mirrored for played in match.rounds]
            theirs = _coach(mirrored, earlier[1], match.right.player.name)
            findings += [finding._replace(side=1) for finding in theirs]
        return Review(findings)
    if secret := _secret(match, catalogue):
        return Review([_about_secret(secret, match)], secret)
    if match.setup.opponent in coaching_opponents(catalogue):
        return Review(_coach(match.rounds, earlier[0], name, match.forecasts))
    return Review([])


def coaching_opponents(catalogue: Catalogue) -> list[str]:
    """Against these a habit is a weakness. Against the others it is the very way to win."""
    return [key for key, profile in catalogue.items() if profile.scored]


def read(rounds: Sequence[Round], catalogue: Catalogue, name: str = "") -> Reading:
    """Replay the rounds to a fresh Mind Reader, and look for a habit in them."""
    reader = catalogue[READER].create(0)  # The seed has no bearing on what it expects.
    assert isinstance(reader, Forecasts)
    forecasts = []
    for played in rounds:
        forecasts.append(reader.forecast())
        reader.observe(played.opponent, played.player)
    findings = _coach(rounds, (), name, forecasts)
    return Reading(findings[0] if findings else None, _was_read(rounds, forecasts))


def guesses(match: StoredMatch) -> Message | None:
    """How often Mind Reader said "It was right" in this match, if it made any guess."""
    made = [
        (forecast.expected(), played.player)
        for forecast, played in zip(match.forecasts, match.rounds, strict=True)
        if forecast and not forecast.random_reason
    ]
    if not made:
        return None
    return counted(
        "Mind Reader was right in {right} of {count} guess. Luck alone gives about {luck}.",
        "Mind Reader was right in {right} of {count} guesses. Luck alone gives about {luck}.",
        len(made),
        right=sum(move in expected for expected, move in made),
        luck=round(sum(len(expected) for expected, _move in made) / 3),
    )


def _coach(
    rounds: Sequence[Round], earlier: Earlier, name: str, forecasts: Sequence[Forecast | None] = ()
) -> list[Finding]:
    """A person's weakness if they have one, and the habit that they have got rid of."""
    findings = []
    if habit := strongest_habit(rounds):
        sentence = habit.pattern.sentence(name)
        marked = habit.shown_in(rounds)
        findings.append(
            Finding(_gave_away(name), sentence, habit.evidence, habit.pattern.advice, marked=marked)
        )
    elif _is_easy_to_guess(rounds, forecasts):
        sentence = message("No single habit stands out, but the moves were too easy to guess.")
        advice = message("Every few rounds, let chance choose the move.")
        findings.append(Finding(_gave_away(name), sentence, advice=advice))
    old_habit = habit_to_watch(earlier)
    if old_habit and old_habit.has_gone_in(rounds):
        findings.append(_about_old_habit(old_habit, rounds, name))
    if not findings and len(rounds) >= ENOUGH_ROUNDS:
        sentence = message("No habit showed. The moves looked like pure chance.")
        findings.append(Finding(message("Hard to read"), sentence))
    return findings


def _gave_away(name: str) -> Message:
    if name:
        return message("What gave {name} away", name=name)
    return message("What gave you away")


def _about_old_habit(habit: Habit, rounds: Sequence[Round], name: str) -> Finding:
    # Translators: {habit} is a sentence such as "You kept playing Rock."
    before = message("Before: {habit}", habit=habit.pattern.sentence(name))
    # Translators: {count} is like "7 times out of 20. Luck alone gives about 7."
    now = message("Now: {count}", count=habit.counted_in(rounds).evidence)
    return Finding(message("A habit has gone. Well done!"), before, now)


def _is_easy_to_guess(rounds: Sequence[Round], forecasts: Sequence[Forecast | None]) -> bool:
    was_read = _was_read(rounds, forecasts)
    return chance_of_at_least(sum(was_read), len(was_read), 1 / 3) <= FALSE_READINGS


def _was_read(rounds: Sequence[Round], forecasts: Sequence[Forecast | None]) -> list[bool]:
    """For each round with a forecast, whether the likeliest move was the one played."""
    return [
        forecast.random_reason is not RandomReason.NO_HISTORY
        and forecast.expected()[0] is played.player
        for forecast, played in zip(forecasts, rounds, strict=False)
        if forecast
    ]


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


def _about_secret(secret: Secret, match: StoredMatch) -> Finding:
    evidence = None
    if secret.held:
        # Translators: "it" is the opponent, and "that" its habit.
        evidence = counted(
            "It kept to that in {kept} of {count} round.",
            "It kept to that in {kept} of {count} rounds.",
            len(match.rounds),
            kept=len(secret.held),
        )
    heading = message("{name}'s habit", name=match.right.name)
    return Finding(heading, secret.tell, evidence, secret.advice, side=1, marked=secret.held)
