"""What can go wrong with files. Each message is a plain sentence for the player."""


class SaveError(Exception):
    """The save could not be read or written. Nothing in it has changed."""


class SaveBusy(SaveError):
    """Another program holds the save's lock. Waiting may be enough."""


class SaveDamaged(SaveError):
    """The file is cut short, has bad pages, or is not a save of this game."""


class SaveTooNew(SaveError):
    """A newer version of the game wrote the file."""


class SaveChanged(SaveError):
    """Something else deleted the player or advanced the match. A retry cannot help."""


class TransferError(SaveError):
    """An import or export was refused because of the other file, not because of the save."""
