"""The version of the game."""

VERSION = "1.1.0"
