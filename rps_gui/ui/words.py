"""Phrases that several pages use."""

import itertools
from collections.abc import Iterator

from rps_gui.game.match import Match
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.players.face import Face
from rps_gui.game.players.player import DELETED_PLAYER, Side
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.rules.knockdown import Knockdowns
from rps_gui.game.score import Score
from rps_gui.ui.language import _, in_a_row, plural, translate

# These stand for people who have no faces of their own yet.
SOME_FACES = (Face(7, 0, 1, 3), Face(3, 1, 0, 1), Face(5, 2, 2, 0))


def name_of(side: Side) -> str:
    return side.name if isinstance(side.name, str) else translate(side.name)


def spare_names(first: int = 1) -> Iterator[str]:
    """Player 1, Player 2 and so on, for somebody who has not given a name yet."""
    return (_("Player {number}", number=number) for number in itertools.count(first))


def greeting(name: str, *, is_new: bool) -> str:
    if is_new:
        return _("Hello {name}. Let's play!", name=name)
    return _("Welcome back {name}. Let's play!", name=name)


def standing(match: Match) -> str:
    """How a match stands: its stars or hearts if it is played for them, or else its score."""
    if isinstance(match.setup.rule, Knockdowns):
        return plural("{count} star", "{count} stars", match.tally.stars)
    if match.setup.rule.first_tally().hearts:
        return plural("{count} heart", "{count} hearts", match.tally.hearts)
    return score_figures(match.score)


def match_so_far(match: Match) -> str:
    name = translate(match.setup.rule.title(match.right.name))
    if isinstance(match.setup.rule, CupMatch):  # It may be between two others.
        name = _("Cup: {left} against {right}", left=match.left.name, right=match.right.name)
    return f"{name} · {standing(match)}" if match.score.rounds or match.answers else name


def who_won(match: Match, *, is_yours: bool) -> str:
    if match.tally.verdict is None and not match.setup.rule.is_endless:
        return _("Left unfinished")
    if match.outcome is Outcome.TIE:
        return _("It's a tie.")
    if match.outcome is Outcome.WIN and is_yours and not match.right.is_person:
        return _("You win!")
    winner = match.left if match.outcome is Outcome.WIN else match.right
    if winner == DELETED_PLAYER:
        return _("A deleted player wins!")
    return _("{name} wins!", name=winner.name)


def score_figures(score: Score) -> str:
    # Translators: a score. Leave the order: the player's number comes first in reading order.
    return _("{wins} : {losses}", wins=score.wins, losses=score.losses)


def wins_and_losses(score: Score) -> str:
    # Translators: like "3 wins, 2 losses".
    return _(
        "{wins}, {losses}",
        wins=plural("{count} win", "{count} wins", score.wins),
        losses=plural("{count} loss", "{count} losses", score.losses),
    )


def record(score: Score) -> str:
    # Translators: a list, like "3 wins, 1 tie, 2 losses".
    return _(
        "{wins}, {ties}, {losses}",
        wins=plural("{count} win", "{count} wins", score.wins),
        ties=tie_count(score.ties),
        losses=plural("{count} loss", "{count} losses", score.losses),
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
