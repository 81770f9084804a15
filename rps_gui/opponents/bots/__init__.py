"""A bot is an opponent in a .py file of its own. It runs in a separate process.

In the game, `folders.py` finds bots, `launcher.py` starts their processes, and `process.py` talks
to one of them. In a bot's process, `runner.py` answers, with the help of the other files.
"""
