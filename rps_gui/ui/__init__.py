"""The window. It shows values of the game, and asks the controller for everything else."""
