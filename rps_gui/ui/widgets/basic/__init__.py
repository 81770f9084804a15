"""Buttons, labels, fields and layouts, which know nothing of the game."""
