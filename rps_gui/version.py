"""The version of the game."""

VERSION = "1.2.0"
