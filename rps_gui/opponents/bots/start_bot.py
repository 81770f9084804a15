"""A script that starts `runner.py` or `fork_server.py` without loading the rest of the game.

Each match needs two new processes. Importing `rps_gui` the usual way would bring the save and all
the opponents into each, and on Windows take longer than the match itself.

The download has no Python but itself. It runs this script before main.py, so that it can be a
bot's process too.
"""

import importlib.util
import sys
from types import ModuleType


def _import_later(name: str) -> ModuleType:
    """Make a package whose __init__.py runs only if a bot asks for something that it defines."""
    spec = importlib.util.find_spec(name)
    assert spec
    package = importlib.util.module_from_spec(spec)
    sys.modules[name] = package

    def finish_import(attribute: str) -> object:
        assert spec.loader
        del vars(package)["__getattr__"]
        spec.loader.exec_module(package)
        return getattr(package, attribute)

    vars(package)["__getattr__"] = finish_import  # Python calls it for a name that is missing.
    return package


if sys.argv[1:2] == ["--run-bot"]:
    game_folder, task, *arguments = sys.argv[2:]
    sys.path.insert(0, game_folder)
    game = _import_later("rps_gui")
    del sys.path[0]  # Otherwise a bot's `import tools` would find ours.
    vars(game)["opponents"] = _import_later("rps_gui.opponents")
    vars(game)["Move"] = importlib.import_module("rps_gui.game.moves").Move
    if sys.platform != "win32" and task == "server":
        from rps_gui.opponents.bots import fork_server

        fork_server.main()
    else:
        from rps_gui.opponents.bots import runner

        runner.main(arguments)
