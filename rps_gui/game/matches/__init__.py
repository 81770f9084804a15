"""A match: while it is played, as a page sees it, and as the save keeps it."""
