"""The ladder: its rungs, the bouts of a match, and the notebook of the last rung."""
