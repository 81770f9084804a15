"""Runs one terminal command, and turns whatever stops it into a sentence and an exit status."""

import errno
import io
import os
import signal
import sys
from argparse import Namespace
from pathlib import Path

from rps_gui.game.computer.opponent import DEFAULT_OPPONENT
from rps_gui.opponents import CATALOGUE
from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.opponents.bots.process import BotError
from rps_gui.play.entrants import Entrant, name_entrants
from rps_gui.storage.save import backups
from rps_gui.storage.transfer import exporting, importing
from rps_gui.storage.users import Users
from rps_gui.system import settings
from rps_gui.system.errors import SaveDamaged, SaveError
from rps_gui.terminal import arena, classic, matches


def run(arguments: Namespace, save: Path) -> int:
    _prepare_streams()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # It then leaves as on Ctrl+C.
    try:
        try:
            _dispatch(arguments, Users(save))
        except (EOFError, KeyboardInterrupt):
            print()
            if arguments.command in ("import", "export", "arena"):
                return _fail(f"The {arguments.command} was interrupted.")
        print(end="", flush=True)  # A closed pipe shows here, while it can still be handled.
    except SaveDamaged as error:
        return _fail(f"{error} {_way_out(save)}")
    except (SaveError, arena.TooFewLeft) as error:
        return _fail(str(error))
    except BotError as error:
        return _fail(f"{error.name} cannot play on.\n{error}")
    except OSError as error:  # The save raises SaveErrors, so this is the terminal itself.
        _discard_output()
        if not _is_closed_pipe(error):
            return _fail(f"Cannot use the terminal: {error.strerror}.")
    return 0


def _dispatch(arguments: Namespace, users: Users) -> None:
    match arguments.command:
        case "classic":
            classic.run(users, CATALOGUE[DEFAULT_OPPONENT].create(None))
        case "tournament":
            matches.tournament(arguments.wins, _opponent(arguments), arguments.seed)
        case "series":
            matches.series(_opponent(arguments), arguments.seed)
        case "arena" if arguments.example:
            print(arena.EXAMPLE, end="")
        case "arena":
            csv_target = None if arguments.csv is None else _export_target(arguments.csv)
            arena.run(arguments, csv_target, users.save.path)
        case "scores":
            users.load_users()
            users.display_highscore()
        case "export":
            exporting.export(users.save, arguments.table, _export_target(arguments.file))
        case "import":
            language = settings.load(users.save.path.with_name(settings.SETTINGS_NAME)).language
            code_page = settings.code_page(language)
            report = importing.import_players(
                users.save, arguments.file, code_page, arguments.encoding
            )
            print(*report, sep="\n")


def _opponent(arguments: Namespace) -> Entrant:
    default = DEFAULT_OPPONENT if arguments.seed is None else "predictable"
    source = arguments.opponent or default
    if isinstance(source, BotFile):
        return name_entrants([source])[0]
    return Entrant(str(CATALOGUE[source].name), source)


def _export_target(word: str) -> Path | int:
    return sys.stdout.fileno() if word in ("-", "/dev/stdout") else Path(word)


def _way_out(save: Path) -> str:
    latest = backups.latest_good(save)
    if latest is None:
        return "There is no good backup; to start afresh, open the window or move the file away."
    made = latest.made
    path = latest.path
    return (
        f"To restore the backup of {made.day} {made:%B %Y, %H:%M}, open the window, or move the "
        f"file and any {save.name}-journal away and copy {path} in its place."
    )


def _fail(sentence: str) -> int:
    print(sentence, file=sys.stderr)
    return 1


def _prepare_streams() -> None:
    """Let undecodable input through, to be refused as an answer, and print ? where need be."""
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        _use_utf8()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="surrogateescape")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the program that read our output has ended, as `head` does when it has enough."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:  # This is how Windows says so.
        return True
    return isinstance(error, BrokenPipeError)


def _discard_output() -> None:
    """Call this after a failed write. Python flushes again on exit, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _use_utf8() -> None:
    """For pipes and files, Windows would choose an old encoding that lacks most scripts."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        # The "sig" skips the mark that some editors add.
        sys.stdin.reconfigure(encoding="utf-8-sig")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
