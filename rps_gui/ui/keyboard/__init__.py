"""Shortcuts, and what makes keys, the mouse and a finger behave."""
