"""The commands and options of the command line."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from rps_gui import __version__
from rps_gui.game import texts
from rps_gui.game.match import DEFAULT_LENGTH, LENGTHS, SEEDS, Kind
from rps_gui.game.numbers import parse_number
from rps_gui.opponents import CATALOGUE


def parse(words: Sequence[str]) -> argparse.Namespace:
    """Exits, after printing the answer, on --help, --version and a mistake."""
    return _parser().parse_args(words, argparse.Namespace(data_dir=None))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message[:300]}\n")  # one line, without the usage


def _parser() -> argparse.ArgumentParser:
    everywhere = _Parser(add_help=False)
    everywhere.add_argument(
        "--data-dir",
        metavar="DIR",
        default=argparse.SUPPRESS,  # or a command's default would erase a value given before it
        help="the folder for the save, settings and backups",
    )
    in_a_match = _Parser(add_help=False)
    in_a_match.add_argument("--opponent", choices=CATALOGUE, help="default: random")
    in_a_match.add_argument(
        "--seed", type=_number(SEEDS), metavar="N", help="alone, it means --opponent predictable"
    )

    parser = _Parser(
        prog="rps",
        description=f"{texts.TITLE}. Without a command, it opens the window.",
        parents=[everywhere],
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{texts.TITLE} {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, does: str, *parents: _Parser) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=does, description=does, parents=[everywhere, *parents], allow_abbrev=False
        )

    command("classic", "play the menu-driven game in the terminal")
    command("tournament", "play until one side has N wins", in_a_match).add_argument(
        "--wins",
        type=_number(LENGTHS[Kind.TOURNAMENT]),
        default=DEFAULT_LENGTH[Kind.TOURNAMENT],
        metavar="N",
        help="default: %(default)s",
    )
    command("series", "play a fixed number of rounds", in_a_match)
    command("scores", "print the high scores")
    export = command("export", "write the scores or all rounds as CSV")
    export.add_argument("table", choices=("scores", "rounds"))
    export.add_argument("file", type=Path, metavar="FILE")
    command("import", "add the players of another rps.dat").add_argument(
        "file", type=Path, metavar="FILE"
    )
    command("self-test", "check that the game works here, in a temporary folder")
    return parser


def _number(allowed: range) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            return parse_number(text, allowed)
        except ValueError as reason:
            raise argparse.ArgumentTypeError(f"That is not valid. {reason}") from None

    return convert
