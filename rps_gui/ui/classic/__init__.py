"""The classic game: its page, and what it adds to the others."""
