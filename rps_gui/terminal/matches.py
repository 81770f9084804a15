"""One tournament or one series, with nothing saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import indent

from rps_gui.game.computer.opponent import KeepsSecret, Secret
from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import Move, Round
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.game.rules.rule import Rule
from rps_gui.play.entrants import Entrant
from rps_gui.play.running_match import RunningMatch
from rps_gui.play.seats import ComputerSeat
from rps_gui.terminal import sentences
from rps_gui.terminal.asking import ask_move, ask_name, ask_number, choose_move

_YOU = "You"
_UNKNOWN_LENGTH = 1000  # A bot is told that a tournament has this many rounds.


def tournament(wins: int, opponent: Entrant, seed: int | None) -> None:
    rule = FirstTo(wins)
    keys = ", ".join(f"{move.value} for {move.label.lower()}" for move in Move)
    with _start(opponent, rule, seed) as running:
        print(f"{rule.name} against {opponent.name}. Type a move's word, or {keys}.")
        while running.match.is_open:
            print()
            _play(running, _YOU, ask_move("Your choice:", first_number=0))
            print(sentences.score_line(_YOU, running.match.score))
    _summary(running, None)


def series(opponent: Entrant, seed: int | None) -> None:
    name = ask_name()
    rounds = ask_number("How many rounds would you like to play?", Series.lengths)
    with _start(opponent, Series(rounds), seed) as running:
        while running.match.is_open:
            _play(running, name, choose_move(running.match.score.rounds + 1))
    _summary(running, name)


@contextmanager
def _start(opponent: Entrant, rule: Rule, seed: int | None) -> Iterator[RunningMatch]:
    with opponent.start(seed, rule.most_rounds or _UNKNOWN_LENGTH) as computer:
        yield RunningMatch(Match(Setup(rule=rule)), ComputerSeat(computer))


def _play(running: RunningMatch, name: str, move: Move) -> None:
    assert running.right.move is not None
    played = Round(move, running.right.move)
    print(sentences.picks_line(name, played))
    print(sentences.result_line(played))
    if forecast := running.right.forecast:
        print(forecast.explain(move))
    running.play(played)  # This comes last, as it asks for the next move, where a bot may fail.


def _summary(running: RunningMatch, name: str | None) -> None:
    print("", *sentences.summary_counts(name or _YOU, running.match.score), sep="\n")
    print(sentences.verdict_line(name, running.match.score))
    if isinstance(running.right, ComputerSeat) and isinstance(running.right.opponent, KeepsSecret):
        print(_in_words(running.right.opponent.reveal()))


def _in_words(secret: Secret) -> str:
    habit = str(secret.habit)
    advice = str(secret.advice)
    if "\n" not in habit + advice:
        return f"{habit} {advice}"
    return f"\nIts secret:\n{indent(habit, '  ')}\nTo beat it:\n{indent(advice, '  ')}"
