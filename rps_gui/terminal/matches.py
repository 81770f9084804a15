"""One tournament or one series, with nothing saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import indent

from rps_gui.game.computer.opponent import Secret
from rps_gui.game.matches.match import Match, Setup
from rps_gui.game.moves import Move, Round
from rps_gui.game.rules.classic import FirstTo, Rule, Series
from rps_gui.play.entrants import Entrant
from rps_gui.play.seats import ComputerSeat, PersonSeat
from rps_gui.play.table import Table
from rps_gui.terminal import sentences
from rps_gui.terminal.asking import ask_move, ask_name, ask_number, choose_move

_YOU = "You"
_UNKNOWN_LENGTH = 1000  # A bot is told that a tournament has this many rounds.


def tournament(wins: int, opponent: Entrant, seed: int | None) -> None:
    rule = FirstTo(wins)
    keys = ", ".join(f"{move.value} for {move.label.lower()}" for move in Move)
    with _table(opponent, rule, seed) as table:
        print(f"{rule.name} against {opponent.name}. Type a move's word, or {keys}.")
        while not table.match.is_over:
            print()
            _play(table, _YOU, ask_move("Your choice:", first_number=0))
            print(sentences.score_line(_YOU, table.match.score))
    _summary(table, None)


def series(opponent: Entrant, seed: int | None) -> None:
    name = ask_name()
    rounds = ask_number("How many rounds would you like to play?", Series.lengths)
    with _table(opponent, Series(rounds), seed) as table:
        while not table.match.is_over:
            _play(table, name, choose_move(table.match.score.rounds + 1))
    _summary(table, name)


@contextmanager
def _table(opponent: Entrant, rule: Rule, seed: int | None) -> Iterator[Table]:
    with opponent.start(seed, rule.most_rounds or _UNKNOWN_LENGTH) as computer:
        yield Table(Match(Setup(rule=rule)), PersonSeat(), ComputerSeat(computer))


def _play(table: Table, name: str, move: Move) -> None:
    assert table.right.move is not None
    played = Round(move, table.right.move)
    print(sentences.picks_line(name, played))
    print(sentences.result_line(played))
    if forecast := table.right.forecast:
        print(forecast.explain(move))
    table.left.move = move
    table.play_round()  # This comes last, as it asks for the next move, where a bot may fail.


def _summary(table: Table, name: str | None) -> None:
    print("", *sentences.summary_counts(name or _YOU, table.match.score), sep="\n")
    print(sentences.verdict_line(name, table.match.score))
    if secret := table.right.reveal():
        print(_in_words(secret))


def _in_words(secret: Secret) -> str:
    tell = str(secret.tell)
    advice = str(secret.advice)
    if "\n" not in tell + advice:
        return f"{tell} {advice}"
    return f"\nIts secret:\n{indent(tell, '  ')}\nTo beat it:\n{indent(advice, '  ')}"
