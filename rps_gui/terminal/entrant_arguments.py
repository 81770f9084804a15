"""Turns the words of the command line that name opponents, bots and folders into entrants."""

import argparse
import os
import re
from collections.abc import Sequence
from pathlib import Path

from rps_gui.opponents import CATALOGUE
from rps_gui.opponents.bots.bot_file import BotFile


def parse_opponent(text: str) -> str | BotFile:
    """A built-in opponent's key, a bot's file, or one function of a file."""
    if text in CATALOGUE:
        return text
    parts = re.fullmatch(r"(?is)(.*\.py)(?::(\w+))?", text)
    if parts is None:
        keys = ", ".join(CATALOGUE)
        raise argparse.ArgumentTypeError(
            f"{text!r:.80} is not a FILE.py or FILE.py:NAME, nor one of {keys}."
        )
    file, function = parts.groups(default="")
    if not os.path.isfile(file):  # noqa: PTH113 (Path's own raises for a name that is too long)
        raise argparse.ArgumentTypeError(f"There is no file {file!r}.")
    return BotFile(Path(file), function)


def parse_entrant(text: str) -> str | BotFile | Path:
    """One opponent, or as a Path a folder of them."""
    if text not in CATALOGUE and os.path.isdir(text):  # noqa: PTH112 (as above)
        return Path(text)
    return parse_opponent(text)


def find_entrants(arguments: argparse.Namespace) -> None:
    """Put the bots of each folder in its place, and note in `passed_over` what else it held."""
    passed_over: list[str] = []
    is_grading = bool(arguments.against)
    arguments.against = _open_folders(arguments.against, passed_over)
    arguments.entrants = _open_folders(arguments.entrants, passed_over, arguments.against)
    arguments.passed_over = sorted(set(passed_over))  # Pupils have files of the same names.
    if is_grading and not (arguments.entrants and arguments.against):
        problem = "Each side needs an entrant, as in: rps arena mybot.py --against boulder"
    elif not is_grading and len(arguments.entrants) < 2:
        problem = "An arena needs two entrants or more, as in: rps arena mybot.py boulder"
    else:
        return
    if passed_over:
        problem += f". Passed over: {', '.join(arguments.passed_over)}."
    raise argparse.ArgumentTypeError(problem)


def _open_folders(
    entrants: Sequence[str | BotFile | Path],
    passed_over: list[str],
    against: Sequence[str | BotFile] = (),
) -> list[str | BotFile]:
    """A bot that is in `against` does not enter through a folder as well."""
    from rps_gui.opponents.bots.folders import find_bots  # Only the arena needs to load this.

    taken = [bot.path.resolve() for bot in against if isinstance(bot, BotFile) and not bot.function]
    sources: list[str | BotFile] = []
    for entrant in entrants:
        if not isinstance(entrant, Path):
            sources.append(entrant)
            continue
        folder = repr(str(entrant))
        try:
            found = find_bots(entrant)
        except OSError as error:
            raise argparse.ArgumentTypeError(f"Cannot read {folder}: {error.strerror}.") from None
        if not found.bots and not found.passed_over:
            raise argparse.ArgumentTypeError(f"There is no bot's .py file in {folder}.")
        if not found.bots:  # One pupil's folder without a bot must not stop the whole class.
            passed_over.append(f"{entrant}/ (no bot in it)")
        sources += [bot for bot in found.bots if bot.path.resolve() not in taken]
        passed_over += found.passed_over
    return sources
