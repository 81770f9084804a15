"""Strangers: opponents that are made from a number, and whose habit the player has to name."""
