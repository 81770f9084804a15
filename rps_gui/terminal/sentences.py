"""The classic game's sentences. Programs read them, so they stay exactly as they are."""

from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.score import Score

NEW_GAME = "Start a New Game"
LOAD_GAME = "Load a Game"
VIEW_STATS = "View Stats"
EXIT = "Exit"
ASK_NAME = "What is your name?"


def greeting(name: str, *, returning: bool) -> str:
    return f"{'Welcome back' if returning else 'Hello'} {name}. Let's play!"


def round_heading(number: int) -> str:
    return f"Round #{number}"


def picks_line(name: str, played: Round) -> str:
    return f"{name} picked {played.player.label}. The computer picked {played.opponent.label}."


def result_line(played: Round) -> str:
    if played.outcome is Outcome.WIN:
        return f"{beats(played.player)}! You Win!"
    if played.outcome is Outcome.LOSS:
        return f"{beats(played.opponent)}..You lose =("
    return f"You both picked {played.player.label}! It's a tie"


def beats(winner: Move) -> str:
    verb = "beat" if winner is Move.SCISSORS else "beats"
    return f"{winner.label} {verb} {winner.shifted(-1).label}"


def score_line(name: str, score: Score) -> str:
    return f"Score: {name} {score.wins}, computer {score.losses}, {count(score.ties, 'tie')}."


def summary_counts(name: str, score: Score) -> tuple[str, str, str]:
    return f"{name} won: {score.wins}", f"Computer won: {score.losses}", f"Draws: {score.ties}"


def verdict_line(name: str | None, score: Score) -> str:
    """Who was better. A player without a name is addressed as "You"."""
    if score.outcome is Outcome.WIN:
        return "You are the better player!" if name is None else f"{name} is the better player!"
    if score.outcome is Outcome.LOSS:
        return "The computer is the better player."
    return "Dead even: nobody is the better player."


def count(number: int, noun: str) -> str:
    """A number with its noun: 1 tie, 1,000 rounds."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
