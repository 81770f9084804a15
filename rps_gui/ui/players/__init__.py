"""The pages about players: Load a Game, High Scores and Stats."""
