"""The pages on which a stranger is chosen and named, and its parts of the other pages."""
