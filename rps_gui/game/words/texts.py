"""The few texts that more than one layer needs."""

from rps_gui.game.words.message import message

TITLE = "Rock Paper Scissors"

# These are the classic game's error lines, as `Users` reports them.
ERROR_PREFIX = "[!]Error: "
NAME_TAKEN = "This User already exists."
NAME_UNKNOWN = "This User doesn't exist."
NO_SAVE = "Could not find previous users game data."

NOT_SAVED = message("This round was not saved.")
MATCH_CHANGED = message("This match has changed in another window.")
NO_BACKUP = message("Today's backup could not be made.")
