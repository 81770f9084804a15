"""The characters. Each has three habits in a match on the ladder, and one anywhere else."""
