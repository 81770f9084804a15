"""Reads the command line and starts a front end.

Front ends are imported only when chosen: the terminal must not load Qt, nor the window wait for it.
"""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from rps_gui import __version__
from rps_gui.game import texts
from rps_gui.game.match import DEFAULT_LENGTH, LENGTHS, SEEDS, Kind
from rps_gui.game.numbers import parse_number
from rps_gui.storage.folders import SAVE_NAME, data_folder


def main(argv: Sequence[str] | None = None) -> int:
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # as in a windowed build on Windows
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    arguments = argparse.Namespace(command=None, data_dir=None)
    if words := sys.argv[1:] if argv is None else argv:  # a double-click need not wait for a parser
        _parser().parse_args(words, arguments)
    folder = data_folder(arguments.data_dir)
    try:
        return _start(arguments, folder)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from rps_gui.storage.crash_log import log_crash

        print(log_crash(folder, error), file=sys.stderr)
        return 1


def _start(arguments: argparse.Namespace, folder: Path) -> int:
    if arguments.command not in (None, "self-test"):
        from rps_gui.terminal import commands

        return commands.run(arguments, folder / SAVE_NAME)

    from rps_gui.ui import diagnosis, quick_start

    try:
        quick_start.import_qt()
    except ImportError as error:
        print(diagnosis.explain_import_error(error), file=sys.stderr)
        return 1
    if arguments.command == "self-test":
        from rps_gui.selftest import run

        return run()

    from rps_gui.ui import app

    return app.run(folder)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message[:300]}\n")  # one line, without the usage


def _parser() -> argparse.ArgumentParser:
    from rps_gui.opponents import PROFILES

    everywhere = _Parser(add_help=False)
    everywhere.add_argument(
        "--data-dir",
        metavar="DIR",
        default=argparse.SUPPRESS,  # or a command's default would erase a value given before it
        help="the folder for the save, settings and backups",
    )
    in_a_match = _Parser(add_help=False)
    in_a_match.add_argument("--opponent", choices=PROFILES, help="default: random")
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
    def parse(text: str) -> int:
        try:
            return parse_number(text, allowed)
        except ValueError as reason:
            raise argparse.ArgumentTypeError(f"That is not valid. {reason}") from None

    return parse
