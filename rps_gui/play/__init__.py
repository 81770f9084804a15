"""A match between two seats, for the window and the terminal alike."""
