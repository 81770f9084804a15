"""Who plays: a player, their name and their face."""
