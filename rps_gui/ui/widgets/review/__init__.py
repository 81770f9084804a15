"""The parts of the review of a match."""
