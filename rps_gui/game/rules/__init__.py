"""The ways in which a match can end. Each is one small class."""
