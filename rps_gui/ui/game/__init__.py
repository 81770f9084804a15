"""The game page, on which every match is played."""
