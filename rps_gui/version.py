"""The version of the game."""

VERSION = "2.0.0"
