"""Why a file cannot be imported, in sentences for the player."""

from pathlib import Path

from rps_gui.game.words.columns import printable
from rps_gui.game.words.message import Message, message
from rps_gui.system.errors import TransferError

EMPTY = message("The file is empty.")
NOT_A_FILE = message("It is not an ordinary file.")
UNKNOWN = message("The file is not a saved game or a table of scores.")
# Translators: "pickle" is the name of a file format.
CUT_SHORT = message("The file seems to be a Python pickle that is cut short.")
# Translators: "pickle" is the name of a file format.
DAMAGED = message("The file seems to be a Python pickle that is damaged.")
UNLABELLED = message(
    "The file has numbers without labels, and games differ in the order of wins, ties and losses."
)
ROUNDS_EXPORT = message("The file is an export of rounds, not of scores.")
TOO_MUCH = message("The file holds more than can be imported at once.")

_ADVICE = message(
    "A CSV file works if it has the labels {header} on top, in your file's order, "
    "and then a row for each player.",
    header="Name,Wins,Ties,Losses",
)


def too_large(most_bytes: int) -> Message:
    return message("The file is larger than {size} MB.", size=most_bytes // 2**20)


def too_many(most: int) -> Message:
    return message("The file holds more than {most} players.", most=most)


def other_format(name: str) -> Message:
    # Translators: {format} is a name such as JSON or Excel.
    return message("The file seems to be in {format} format, which is not imported.", format=name)


def not_in(encoding: str) -> Message:
    return message(
        # Translators: {encoding} is a name such as cp1250. Leave --encoding as it is.
        "Some names cannot be read as {encoding}. Save the file as UTF-8, "
        "or give rps import its --encoding.",
        encoding=encoding,
    )


def refusal(source: Path, cause: Message, *, advise: bool = True) -> TransferError:
    """All that the player is told: two or three sentences, each of them translated by itself."""
    headline = message("Nothing was imported from {path}.", path=source)
    sentences = (("headline", headline), ("cause", cause), ("advice", _ADVICE))
    layout = "{headline} {cause} {advice}" if advise else "{headline} {cause}"
    return TransferError(Message(layout, sentences))


def shown(text: str) -> str:
    """Text from a file, made short and safe to print."""
    return printable(text[:60])
