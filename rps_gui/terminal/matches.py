"""One tournament or one series, with nothing saved."""

from rps_gui.game import texts
from rps_gui.game.match import LENGTHS, Format, Kind, Match, Setup
from rps_gui.game.moves import Move
from rps_gui.game.opponent import Profile
from rps_gui.play.seats import ComputerSeat, PersonSeat
from rps_gui.play.table import Table
from rps_gui.terminal.asking import ask_move, ask_name, ask_number, choose_move

_YOU = "You"


def tournament(wins: int, opponent: Profile, seed: int | None) -> None:
    match_format = Format(Kind.TOURNAMENT, wins)
    table = _table(opponent, match_format, seed)
    keys = ", ".join(f"{move.value} for {move.label.lower()}" for move in Move)
    print(f"{match_format.label} against {opponent.name}. Type a move's word, or {keys}.")
    while not table.match.is_over:
        print()
        _play(table, _YOU, ask_move("Your choice:", first_number=0))
        print(texts.score_line(_YOU, table.match.score))
    _summary(table, None)


def series(opponent: Profile, seed: int | None) -> None:
    name = ask_name()
    rounds = ask_number("How many rounds would you like to play?", LENGTHS[Kind.SERIES])
    table = _table(opponent, Format(Kind.SERIES, rounds), seed)
    while not table.match.is_over:
        _play(table, name, choose_move(table.match.score.rounds + 1))
    _summary(table, name)


def _table(opponent: Profile, match_format: Format, seed: int | None) -> Table:
    match = Match(Setup(opponent.key, match_format, seed))
    return Table(match, PersonSeat(), ComputerSeat(opponent.create(seed)))


def _play(table: Table, name: str, move: Move) -> None:
    table.left.move, forecast = move, table.right.forecast
    played = table.play_round()
    print(texts.picks_line(name, played))
    print(texts.result_line(played))
    if forecast:
        print(forecast.explain(move))


def _summary(table: Table, name: str | None) -> None:
    print("", *texts.summary_counts(name or _YOU, table.match.score), sep="\n")
    print(texts.verdict_line(name, table.match.score))
    if secret := table.right.reveal():
        print(secret.tell, secret.advice)
