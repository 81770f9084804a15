"""The version of the game."""

VERSION = "1.0.0"
