"""Shortcuts, and what makes keys behave."""
