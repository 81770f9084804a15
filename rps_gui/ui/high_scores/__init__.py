"""The high-score page."""
