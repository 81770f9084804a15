"""The ladder: its rungs, and the notebook of the last one."""
