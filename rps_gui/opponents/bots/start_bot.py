"""The script with which a bot's process begins.

The download has no Python but itself. It runs this script before main.py, so that it can be a
bot's process too.
"""

import sys

if sys.argv[1:2] == ["--run-bot"]:
    sys.path.insert(0, sys.argv[2])  # This is the folder that holds rps_gui.
    from rps_gui.opponents.bots import runner

    del sys.path[0]  # Otherwise a bot's `import tools` would find ours.
    runner.main()
