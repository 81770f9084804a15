"""The pages about players: who is playing, their faces, and their stats."""
