"""The ladder: its page, and what it adds to the others."""
