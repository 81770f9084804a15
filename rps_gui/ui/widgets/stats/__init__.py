"""The parts that show a player's record."""
