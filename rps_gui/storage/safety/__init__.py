"""Recovery from backups, deleting, and Undo."""
