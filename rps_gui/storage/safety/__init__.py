"""The net under the save: backups, recovery, and deleting with Undo."""
