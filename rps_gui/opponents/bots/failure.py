"""The report that a bot's process writes when the bot fails."""

import os
import sys

OWN_FILE = "<bot>"  # This is what a report calls the bot's file.
ADVICE = "Advice: "  # This begins a report's line that says what to do.

_PACKAGE_NAMES = {"sklearn": "scikit-learn", "kaggle_environments": "kaggle-environments"}


class Mistake(BaseException):
    """Its text follows the word "it". A bot's own `except Exception` does not catch it."""

    def __init__(self, text: str, advice: str = "") -> None:
        super().__init__(text)
        self.advice = advice


def report(error: BaseException, failed_to: str, path: str) -> str:
    """The reason, and then the calls, latest first, as in Python's own report of a timeout."""
    calls = []
    trace = error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        calls.append(f'File "{code.co_filename}", line {trace.tb_lineno} in {code.co_name}')
        trace = trace.tb_next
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
        lines.append(ADVICE + advice)
    return "\n".join(lines) + "\n"


def _advice(error: BaseException, path: str) -> str:
    if isinstance(error, Mistake):
        return error.advice
    if isinstance(error, ImportError) and error.name:
        package = error.name.partition(".")[0]
        # Of Kaggle's package, only the helper module is there without installing it.
        if package == "kaggle_environments" or package not in sys.modules:
            return _how_to_install(package)
    if isinstance(error, FileNotFoundError) and isinstance(error.filename, str):
        beside_the_bot = os.path.join(os.path.dirname(path), error.filename)  # noqa: PTH118, PTH120
        if os.path.exists(beside_the_bot):  # noqa: PTH110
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
    command = f"{python} -m pip install {_PACKAGE_NAMES.get(package, package)}"
    return f"If {package} is a package, and not a missing file, install it for this game: {command}"
