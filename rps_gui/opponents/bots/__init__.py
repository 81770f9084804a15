"""A bot is an opponent in a .py file of its own. It runs in a separate process.

`process.py` is the game's end of the conversation, and `runner.py` is the bot's.
"""
