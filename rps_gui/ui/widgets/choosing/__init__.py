"""The parts with which a match is chosen."""
