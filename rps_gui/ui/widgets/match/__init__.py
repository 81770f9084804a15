"""The parts that show a match."""
