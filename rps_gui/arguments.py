"""The commands and options of the command line."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from rps_gui import __version__
from rps_gui.game.match import SEEDS
from rps_gui.game.rules.classic import FirstTo
from rps_gui.game.words import texts
from rps_gui.game.words.columns import printable
from rps_gui.game.words.numbers import parse_number
from rps_gui.opponents import CATALOGUE
from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.opponents.bots.folders import wrong_kind
from rps_gui.play.entrants import open_folders

_ARENA_ROUNDS = range(1, 1_000_001)


def parse(words: Sequence[str]) -> argparse.Namespace:
    """Exits, after printing the answer, on --help, --version and a mistake."""
    parser = _parser()
    arguments = parser.parse_args(words, argparse.Namespace(data_dir=None))
    if arguments.command == "arena" and not arguments.example:
        try:
            _open_folders(arguments)
        except OSError as error:
            parser.error(f"Cannot read {error.filename!r}: {error.strerror}.")
        if arguments.against and not arguments.entrants:
            parser.error("Each side needs an entrant, as in: rps arena mybot.py --against boulder")
        if not arguments.against and len(arguments.entrants) < 2:
            parser.error("An arena needs two entrants or more, as in: rps arena mybot.py boulder")
    return arguments


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, without the usage, and without characters that would steer the terminal."""
        self.exit(2, f"{self.prog}: {printable(message[:300])}\n")


def _parser() -> argparse.ArgumentParser:
    everywhere = _Parser(add_help=False)
    everywhere.add_argument(
        "--data-dir",
        metavar="DIR",
        # Without this, a command's default would erase a value given before the command.
        default=argparse.SUPPRESS,
        help="the folder for the save, settings and backups",
    )
    in_a_match = _Parser(add_help=False)
    in_a_match.add_argument(
        "--opponent",
        type=_opponent,
        metavar="KEY|FILE.py[:NAME]",
        help=f"a bot's file, one function of it, or one of {', '.join(CATALOGUE)}; default: random",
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
    tournament = command("tournament", "play until one side has N wins", in_a_match)
    tournament.add_argument(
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
    importing = command("import", "add the players of a save, a pickle or a CSV file")
    importing.add_argument("file", type=Path, metavar="FILE")
    importing.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="of a CSV file, by Python's name for it, such as cp1250; "
        "default: Unicode or this system's code page",
    )
    command("self-test", "check that the game works here, in a temporary folder")
    return parser


def _add_arena_options(arena: argparse.ArgumentParser) -> None:
    arena.add_argument(
        "entrants",
        nargs="*",
        type=_entrant,
        metavar="ENTRANT",
        help="a bot's FILE.py, one function as FILE.py:NAME, a folder of bots or of pupils' "
        f"folders, or one of {', '.join(CATALOGUE)}",
    )
    arena.add_argument(
        "--against",
        action="append",
        default=[],
        type=_entrant,
        metavar="ENTRANT",
        help="the others play this one, and not each other; may be repeated",
    )
    arena.add_argument(
        "--rounds",
        type=_number(_ARENA_ROUNDS),
        default=1000,
        metavar="N",
        help="in each match; default: %(default)s",
    )
    arena.add_argument("--seed", type=_number(SEEDS), metavar="N", help="repeats a run exactly")
    arena.add_argument(
        "--show", action="store_true", help="print every round, with what the bots printed in it"
    )
    arena.add_argument(
        "--csv",
        type=_csv_file,
        metavar="FILE",
        help="write each match's result for a spreadsheet; - is standard output",
    )
    arena.add_argument("--example", action="store_true", help="print a bot to start from")


def _opponent(text: str) -> str | BotFile:
    """A built-in opponent's key, a bot's file, or one function of a file."""
    if text in CATALOGUE:
        return text
    found = re.fullmatch(r"(?is)(.*\.py)(?::(\w+))?", text)
    if found is None:
        keys = ", ".join(CATALOGUE)
        raise argparse.ArgumentTypeError(
            f"{text!r:.80} is not a FILE.py or FILE.py:NAME, nor one of {keys}."
        )
    file, function = found.groups(default="")
    if not os.path.isfile(file):  # noqa: PTH113 (Path's own raises for a name that is too long)
        raise argparse.ArgumentTypeError(f"There is no file {file!r}.")
    return BotFile(Path(file), function)


def _entrant(text: str) -> str | BotFile | Path:
    """One opponent, or as a Path a folder of them."""
    path = Path(text)
    if text not in CATALOGUE and os.path.isdir(text):  # noqa: PTH112 (as above)
        return path
    if os.path.isfile(text) and wrong_kind(path):  # noqa: PTH113
        return BotFile(path, problem=wrong_kind(path))
    return _opponent(text)


def _open_folders(arguments: argparse.Namespace) -> None:
    """Replace each folder with its bots, and note in `passed_over` what else it held."""
    arguments.passed_over = set()
    arguments.against = open_folders(arguments.against, arguments.passed_over)
    arguments.entrants = open_folders(arguments.entrants, arguments.passed_over, arguments.against)


def _csv_file(text: str) -> str:
    """This finds the likely slips before the matches are played, which may take long."""
    path = Path(text)
    if path.suffix.lower() == ".py" or os.path.isdir(path):  # noqa: PTH112
        raise argparse.ArgumentTypeError(f"{text!r:.80} is no name for a CSV file.")
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise argparse.ArgumentTypeError(f"There is no folder {str(path.parent)!r}.")
    return text


def _encoding(name: str) -> str:
    try:
        b"\xff".decode(name, errors="replace")
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(
            f"{name!r:.80} is not an encoding of text, such as utf-8 or cp1250."
        ) from None
    return name


def _number(allowed: range) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            return parse_number(text, allowed)
        except ValueError as reason:
            raise argparse.ArgumentTypeError(f"That is not valid. {reason}") from None

    return convert
