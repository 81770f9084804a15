"""Fits Mind Reader's first guesses to games that people played."""
