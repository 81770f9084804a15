"""Games that people played, read from CSV.

A file has the columns game, player_moves and opponent_moves: a game's number, and each side's moves
as a string of R, P and S. Odd-numbered games are for fitting and even-numbered ones for measuring,
so that nothing is measured on what it has learned by heart.
"""

import csv
from pathlib import Path

from rps_gui.game.moves import Move, Round

Game = list[Round]

_MOVES = {"R": Move.ROCK, "P": Move.PAPER, "S": Move.SCISSORS}


class GamesError(Exception):
    """A file of games cannot be used. The message says why."""


def games_for_fitting(path: Path) -> list[Game]:
    return _read(path, odd=True)


def games_for_measuring(path: Path) -> list[Game]:
    return _read(path, odd=False)


def _read(path: Path, odd: bool) -> list[Game]:
    try:
        with path.open(newline="", encoding="utf-8-sig") as file:
            rows = csv.DictReader(file, restval="")
            games = [_rounds(row) for row in rows if int(row["game"]) % 2 == odd]
    except OSError as error:
        raise GamesError(f"Cannot read {path}: {error.strerror}.") from error
    except (KeyError, ValueError, csv.Error) as error:
        raise GamesError(
            f"{path} needs the columns game, player_moves and opponent_moves, "
            "with a number and two equally long strings of R, P and S in each row."
        ) from error
    games = [game for game in games if game]
    if not games:
        raise GamesError(f"{path} has no {'odd' if odd else 'even'}-numbered games.")
    return games


def _rounds(row: dict[str, str]) -> Game:
    pairs = zip(row["player_moves"], row["opponent_moves"], strict=True)
    return [Round(_MOVES[player], _MOVES[computer]) for player, computer in pairs]
