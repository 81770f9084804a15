"""A bot is an opponent in a .py file of its own. It runs in a separate process.

In the game, `folders.py` finds bots, and `process.py` talks to them. In a bot's process,
`runner.py` answers, and `forms.py` finds and calls the bot's function.
"""
