"""The machine around the game: its data folder, files, settings, log and menu entry."""
