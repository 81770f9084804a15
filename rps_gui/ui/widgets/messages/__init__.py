"""The bars at the foot of the window."""
