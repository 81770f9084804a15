"""The game in a terminal. Nothing here imports Qt."""
