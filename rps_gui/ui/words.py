"""Phrases that several pages use."""

import itertools
from collections.abc import Iterator

from rps_gui.game.computer.opponent import Catalogue
from rps_gui.game.ladder.rungs import MOST_STARS, LadderProgress
from rps_gui.game.matches.match import NextMatch, Setup
from rps_gui.game.matches.saved import StoredMatch, outcome_of
from rps_gui.game.matches.side import Side
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.players.face import Face
from rps_gui.game.score import Score
from rps_gui.ui.language import _, in_a_row, number, plural, translate

# These stand for people who have no faces of their own yet.
SOME_FACES = (Face(7, 0, 1, 3), Face(3, 1, 0, 1), Face(5, 2, 2, 0))


def name_of(side: Side) -> str:
    return side.name if isinstance(side.name, str) else translate(side.name)


def opponent_name(catalogue: Catalogue, key: str) -> str:
    """An opponent that only a later version of the game knows is called by its key."""
    return translate(catalogue[key].name) if key in catalogue else key


def spare_names(first: int = 1) -> Iterator[str]:
    """Player 1, Player 2 and so on, for somebody who has not given a name yet."""
    return (_("Player {number}", number=number) for number in itertools.count(first))


def greeting(name: str, *, is_new: bool) -> str:
    if is_new:
        return _("Hello {name}. Let's play!", name=name)
    return _("Welcome back {name}. Let's play!", name=name)


def match_name(setup: Setup, other: Side) -> str:
    return translate(setup.rule.title(other.name))


def next_match(match: NextMatch, *, as_seated: bool = False) -> str:
    """Use `as_seated` on a page that shows two people side by side."""
    name = translate(match.name) if match.name else match_name(match.setup, match.other)
    if match.score and (standing := match.setup.rule.standing(match.score)):
        return f"{name} · {translate(standing)}"
    if not (match.score and match.score.rounds):
        return name
    score = seated_figures(match.score) if as_seated else score_figures(match.score)
    # Translators: {match} is like "First to 5 against Ann", and {score} like "3 : 2".
    return _("{match}, at {score}", match=name, score=score)


def who_won(match: StoredMatch, *, is_yours: bool = True) -> str:
    outcome = outcome_of(match)
    if outcome is Outcome.TIE:
        return _("It's a tie.")
    if outcome is Outcome.WIN and is_yours and not match.right.is_person:
        return _("You win!")
    winner = match.left if outcome is Outcome.WIN else match.right
    if winner.is_deleted:
        return _("A deleted player wins!")
    return _("{name} wins!", name=winner.name)


def score_figures(score: Score) -> str:
    # Translators: a score. Leave the order: the player's number comes first in reading order.
    return _("{wins} : {losses}", wins=score.wins, losses=score.losses)


def seated_figures(score: Score) -> str:
    """Two people keep their sides in Arabic too, and so must their numbers."""
    return f"{number(score.wins)} : {number(score.losses)}"


def record(score: Score) -> str:
    # Translators: a list, like "3 wins, 1 tie, 2 losses".
    return _(
        "{wins}, {ties}, {losses}",
        wins=plural("{count} win", "{count} wins", score.wins),
        ties=tie_count(score.ties),
        losses=plural("{count} loss", "{count} losses", score.losses),
    )


def stars_of_all(progress: LadderProgress) -> str:
    return plural(
        "{count} star of {most}", "{count} stars of {most}", progress.all_stars, most=MOST_STARS
    )


def rounds_left(rounds: int) -> str:
    return plural("{count} round left", "{count} rounds left", rounds)


def tie_count(ties: int) -> str:
    return plural("{count} tie", "{count} ties", ties)


def outcome_name(outcome: Outcome) -> str:
    # Translators: nouns, for how one round ended.
    return {Outcome.WIN: _("Win"), Outcome.TIE: _("Tie"), Outcome.LOSS: _("Loss")}[outcome]


def beats(winner: Move) -> str:
    return (_("Rock beats Scissors."), _("Paper beats Rock."), _("Scissors beat Paper."))[winner]


def as_news(outcome: Outcome, right: Side) -> Outcome:
    """Between two people, somebody at this computer has won whatever is no tie."""
    return Outcome.WIN if right.is_person and outcome is Outcome.LOSS else outcome


def round_winner(played: Round, left: Side, right: Side) -> str:
    """Between two people it names the winner, and otherwise it speaks to the player."""
    if played.outcome is Outcome.TIE:
        return _("It's a tie.")
    won = played.outcome is Outcome.WIN
    if right.is_person:
        return _("{name} wins!", name=left.name if won else right.name)
    return _("You win!") if won else _("You lose.")


def round_result(played: Round, left: Side, right: Side) -> str:
    if played.outcome is Outcome.TIE:
        ties = _("Rock meets Rock."), _("Paper meets Paper."), _("Scissors meet Scissors.")
        clash = ties[played.player]
    else:
        wins = _("Rock smashes Scissors."), _("Paper wraps Rock."), _("Scissors cut Paper.")
        clash = wins[played.player if played.outcome is Outcome.WIN else played.opponent]
    return in_a_row(clash, round_winner(played, left, right))


def round_moves(played: Round, left: Side, right: Side) -> str:
    return _(
        "{name} played {move}, and {other} played {other_move}.",
        name=left.name,
        move=played.player.word,
        other=right.name,
        other_move=played.opponent.word,
    )
