"""One tournament or one series, with nothing saved."""

from rps_gui import play
from rps_gui.game import texts
from rps_gui.game.match import LENGTHS, Format, Kind, Setup
from rps_gui.game.moves import Move
from rps_gui.terminal.asking import ask_move, ask_name, ask_number, choose_move

_YOU = "You"


def tournament(wins: int, opponent: str, seed: int | None) -> None:
    match_format = Format(Kind.TOURNAMENT, wins)
    game = play.start_unsaved(Setup(opponent, match_format, seed))
    keys = ", ".join(f"{move.value} for {move.label.lower()}" for move in Move)
    print(f"{match_format.label} against {game.profile.name}. Type a move's word, or {keys}.")
    while not game.match.is_over:
        print()
        _play(game, _YOU, ask_move("Your choice:", first_number=0))
        print(texts.score_line(_YOU, game.match.score))
    _summary(game, None)


def series(opponent: str, seed: int | None) -> None:
    name = ask_name()
    rounds = ask_number("How many rounds would you like to play?", LENGTHS[Kind.SERIES])
    game = play.start_unsaved(Setup(opponent, Format(Kind.SERIES, rounds), seed))
    while not game.match.is_over:
        _play(game, name, choose_move(game.round_number))
    _summary(game, name)


def _play(game: play.Game, name: str, move: Move) -> None:
    played, remark = game.play(move)
    print(texts.picks_line(name, played))
    print(texts.result_line(played))
    if remark:
        print(remark)


def _summary(game: play.Game, name: str | None) -> None:
    print("", *texts.summary_counts(name or _YOU, game.match.score), sep="\n")
    print(texts.verdict_line(name, game.match.score))
    if game.secret:
        print(game.secret)
