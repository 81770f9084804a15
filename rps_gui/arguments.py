"""The commands and options of the command line."""

import argparse
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from rps_gui import __version__
from rps_gui.game import texts
from rps_gui.game.match import SEEDS
from rps_gui.game.numbers import parse_number
from rps_gui.game.rules import FirstTo
from rps_gui.opponents import CATALOGUE

_ARENA_ROUNDS = range(1, 1_000_001)


def parse(words: Sequence[str]) -> argparse.Namespace:
    """Exits, after printing the answer, on --help, --version and a mistake."""
    parser = _parser()
    arguments = parser.parse_args(words, argparse.Namespace(data_dir=None))
    if arguments.command == "arena":
        arguments.entrants = [entrant for group in arguments.entrants for entrant in group]
        if len(arguments.entrants) < 2 and not arguments.example:
            parser.error("An arena needs two entrants or more, as in: rps arena mybot.py boulder")
    return arguments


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
    in_a_match.add_argument(
        "--opponent",
        type=_opponent,
        metavar="KEY|FILE.py",
        help=f"a bot's file, or one of {', '.join(CATALOGUE)}; default: random",
    )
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
        type=_number(FirstTo.lengths),
        default=FirstTo().length,
        metavar="N",
        help="default: %(default)s",
    )
    command("series", "play a fixed number of rounds", in_a_match)
    _add_arena_options(command("arena", "let bots and opponents play each other"))
    command("scores", "print the high scores")
    export = command("export", "write the scores or all rounds as CSV")
    export.add_argument("table", choices=("scores", "rounds"))
    export.add_argument("file", metavar="FILE", help="- is standard output")
    command("import", "add the players of a save, a pickle or a CSV file").add_argument(
        "file", type=Path, metavar="FILE"
    )
    command("self-test", "check that the game works here, in a temporary folder")
    return parser


def _add_arena_options(arena: argparse.ArgumentParser) -> None:
    arena.add_argument(
        "entrants",
        nargs="*",
        type=_entrants,
        metavar="ENTRANT",
        help=f"a bot's .py file, a folder of them, or one of {', '.join(CATALOGUE)}",
    )
    arena.add_argument(
        "--rounds",
        type=_number(_ARENA_ROUNDS),
        default=1000,
        metavar="N",
        help="in each match; default: %(default)s",
    )
    arena.add_argument("--seed", type=_number(SEEDS), metavar="N", help="repeats a run exactly")
    arena.add_argument("--example", action="store_true", help="print a bot to start from")


def _opponent(text: str) -> str | Path:
    """A built-in opponent's key, or a bot's file."""
    if text in CATALOGUE:
        return text
    if not text.lower().endswith(".py"):
        keys = ", ".join(CATALOGUE)
        raise argparse.ArgumentTypeError(f"{text!r:.80} is not a .py file, nor one of {keys}.")
    if not os.path.isfile(text):  # noqa: PTH113 (Path's own raises for a name that is too long)
        raise argparse.ArgumentTypeError(f"There is no file {text!r}.")
    return Path(text)


def _entrants(text: str) -> Sequence[str | Path]:
    """One opponent, or all the bots in a folder."""
    if text in CATALOGUE or not os.path.isdir(text):  # noqa: PTH112 (as above)
        return [_opponent(text)]
    try:
        files = sorted(path for path in Path(text).iterdir() if _is_bot(path))
    except OSError as error:
        raise argparse.ArgumentTypeError(f"Cannot read {text!r}: {error.strerror}.") from None
    if not files:
        raise argparse.ArgumentTypeError(f"There is no bot's .py file in {text!r}.")
    return files


def _is_bot(path: Path) -> bool:
    return path.suffix.lower() == ".py" and not path.name.startswith(("_", ".")) and path.is_file()


def _number(allowed: range) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            return parse_number(text, allowed)
        except ValueError as reason:
            raise argparse.ArgumentTypeError(f"That is not valid. {reason}") from None

    return convert
