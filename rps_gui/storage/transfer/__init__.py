"""Players and rounds on their way into and out of the save."""
