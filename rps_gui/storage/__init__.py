"""Everything that the game keeps on disk."""
