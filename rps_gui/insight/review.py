"""The one thing that is worth knowing about a match: the opponent's habit, or else a player's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rps_gui.game.computer.forecast import Forecast, RandomReason
from rps_gui.game.computer.opponent import Catalogue, FightsBouts, KeepsSecret, Opponent, Profile
from rps_gui.game.match import Match
from rps_gui.game.moves import Round
from rps_gui.game.words.message import Message, message, one_to_a_line
from rps_gui.insight.habit_counts import chance_of_at_least, count_in_words, strongest_habit

# With FALSE_HABITS, this tells a player who moves at random of a weakness in 5% of matches.
FALSE_READINGS = 0.01
ENOUGH_ROUNDS = 20  # In fewer rounds than this, only a glaring habit shows.


class Finding(NamedTuple):
    """One thing that some rounds show."""

    text: Message
    evidence: Message | None = None
    advice: Message | None = None
    side: int = 0  # It is about the left side if this is 0, and about the right side if it is 1.
    marked: frozenset[int] = frozenset()  # These rounds show it, counted from 0.


def review(
    match: Match, catalogue: Catalogue, forecasts: Mapping[int, Forecast], name: str = ""
) -> Finding | None:
    """`forecasts` go by the rounds' numbers. Without a name, it says "you" to the left side."""
    if match.right.is_person:
        return _about_two_people(match)
    profile = catalogue.get(match.setup.opponent)
    if profile is None:
        return None
    # Against an opponent that does not count for the high scores, a habit is the very way to win.
    if not profile.scored:
        return _its_secret(match, profile)
    return habit_in(match.rounds, name) or _was_read(match, forecasts) or no_habit(match.rounds)


def habit_in(rounds: Sequence[Round], name: str = "") -> Finding | None:
    """The strongest habit of the player whose rounds these are."""
    found = strongest_habit(rounds)
    if found is None:
        return None
    habit = found.habit
    marked = found.shown_in(rounds)
    return Finding(habit.sentence(name), found.sentence, habit.advice, marked=marked)


def no_habit(rounds: Sequence[Round]) -> Finding | None:
    if len(rounds) < ENOUGH_ROUNDS:
        return None
    return Finding(message("No habit showed. The moves looked like pure chance."))


def _about_two_people(match: Match) -> Finding | None:
    """If both have a habit, the one that shows in more rounds is told."""
    findings = []
    mirrored = [played.mirrored for played in match.rounds]
    for side, (who, rounds) in enumerate([(match.left, match.rounds), (match.right, mirrored)]):
        if who.player and (finding := habit_in(rounds, who.player.name)):
            findings.append(finding._replace(side=side))
    return max(findings, key=lambda finding: len(finding.marked), default=no_habit(match.rounds))


def _was_read(match: Match, forecasts: Mapping[int, Forecast]) -> Finding | None:
    """Mind Reader can know the next move more often than luck allows, with no one habit to name."""
    guesses = {
        number - match.first_number: forecast.expected()[0]
        for number, forecast in forecasts.items()
        if forecast.random_reason is not RandomReason.NO_HISTORY
    }
    rounds = enumerate(match.rounds)
    hits = frozenset(index for index, played in rounds if guesses.get(index) is played.player)
    if chance_of_at_least(len(hits), len(guesses), 1 / 3) > FALSE_READINGS:
        return None
    return Finding(
        message("Mind Reader often knew which move was coming."),
        count_in_words(len(hits), len(guesses), 1 / 3),
        message("Think of the move that you want to play. Then play the move that it beats."),
        marked=hits,
    )


def replayed(match: Match, profile: Profile) -> Opponent:
    """The opponent as it was at the end of the match, if its seed is stored."""
    opponent = profile.opponent(match.setup.rule, match.setup.seed)
    for played in match.rounds:
        opponent.observe(played.opponent, played.player)
    return opponent


def _its_secret(match: Match, profile: Profile) -> Finding | None:
    opponent = replayed(match, profile)
    if isinstance(opponent, FightsBouts):
        # A habit that it took up after the last round has never been seen, so it is left out.
        rounds = max(1, len(match.rounds))
        lines = [bout.in_words for bout in opponent.bouts() if bout.start < rounds]
        return Finding(message("Its habits"), one_to_a_line(lines), side=1)
    if not isinstance(opponent, KeepsSecret):
        return None
    secret = opponent.reveal()
    return Finding(secret.habit, advice=secret.advice, side=1, marked=secret.held)
