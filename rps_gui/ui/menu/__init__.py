"""The menu: the first page."""
