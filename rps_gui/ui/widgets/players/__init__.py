"""The parts that list players."""
