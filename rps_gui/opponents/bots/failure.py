"""When a bot fails, its process writes a report, and the game explains that to the user."""

import re
import sys
import traceback
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from rps_gui.opponents.bots.bot_file import read_source

OWN_FILE = "<bot>"  # This is what a report calls the bot's file.

_ADVICE = "Advice: "  # This begins a report's line that says what to do.
_CALL = re.compile(rf'File "{OWN_FILE}", line (\d+) in (.+)')
_CALLS_SHOWN = 5
_PACKAGE_NAMES = {"sklearn": "scikit-learn", "kaggle_environments": "kaggle-environments"}


class Mistake(BaseException):
    """Its text follows the word "it". A bot's own `except Exception` does not catch it."""

    def __init__(self, text: str, advice: str = "") -> None:
        super().__init__(text)
        self.advice = advice


def write_report(error: BaseException, failed_to: str, path: Path) -> str:
    """The reason, and then the calls, latest first, as in Python's own report of a timeout."""
    calls = [
        f'File "{call.filename}", line {call.lineno} in {call.name}'
        for call in traceback.extract_tb(error.__traceback__)
    ]
    detail = str(error)
    if isinstance(error, SyntaxError) and error.filename == OWN_FILE:
        calls.append(f'File "{OWN_FILE}", line {error.lineno} in <module>')
        detail = error.msg
    if isinstance(error, Mistake):
        reason = detail
    elif isinstance(error, SystemExit):
        reason = "exited"
    else:
        reason = f"{failed_to} {type(error).__name__}: {detail}".removesuffix(": ")
    lines = [" ".join(reason.split()), *reversed(calls)]
    if advice := _advice(error, path):
        lines.append(_ADVICE + advice)
    return "\n".join(lines)


def explain_report(report: list[str], path: Path) -> list[str]:
    """The lines of the bot's own file that led to the failure, and then any advice."""
    # The dictionary keeps each line of a recursion only once.
    calls = list(dict.fromkeys(_CALL.findall("\n".join(report))))
    lines = []
    for number, function in reversed(calls[:_CALLS_SHOWN]):
        lines.append(f'  File "{path}", line {number}, in {function}')
        with suppress(OSError, IndexError):  # The file may have been changed meanwhile.
            code = read_source(path).splitlines()[int(number) - 1]
            lines.append(f"    {code.decode('utf-8-sig', errors='replace').strip():.200}")
    return lines + [line.removeprefix(_ADVICE) for line in report if line.startswith(_ADVICE)]


def _advice(error: BaseException, path: Path) -> str:
    if isinstance(error, Mistake):
        return error.advice
    if isinstance(error, ImportError) and error.name:
        package = error.name.partition(".")[0]
        # Of Kaggle's package, only the helper module is there without installing it.
        if package == "kaggle_environments" or package not in sys.modules:
            return _how_to_install(package)
    if isinstance(error, FileNotFoundError) and (path.parent / str(error.filename)).exists():
        return (
            "That file lies beside the bot. To open it there, write `from pathlib import Path` "
            f"and `open(Path(__file__).parent / {error.filename!r})`."
        )
    return ""


def _how_to_install(package: str) -> str:
    if getattr(sys, "frozen", False):
        return (
            f"The download cannot install {package}. Take the import out if the bot does not "
            "need it, or run the game from its source."
        )
    if package in sys.stdlib_module_names:
        return ""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    # A Python that uv has set up has no pip.
    install = f"{python} -m pip install" if find_spec("pip") else f"uv pip install -p {python}"
    command = f"{install} {_PACKAGE_NAMES.get(package, package)}"
    return f"If {package} is a package, and not a missing file, install it for this game: {command}"
