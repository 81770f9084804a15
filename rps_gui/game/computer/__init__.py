"""What the game asks of a computer opponent, and what one can say and expect."""
