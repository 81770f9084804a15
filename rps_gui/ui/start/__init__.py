"""The menu, and the pages that lead to a match against the computer."""
