"""Tests, builds and plays the Windows download on Linux, under Wine.

usage: .venv/bin/python -m tools.wine COMMAND [ARGUMENTS]

  test    run the tests; further arguments go to pytest
  build   make the zip in dist/, and run its self-tests where there is no Python
  play    play the last build by script; further arguments name scenes of script.py
  all     test, build and play

Pictures go to build/wine/. All else is kept in ~/.cache/rps-gui-wine, or in RPS_WINE_CACHE.
Runs that share that folder must take turns.
"""

import shutil
import subprocess
import sys

from tools.bundle.check import virtual_display
from tools.wine import developer, script
from tools.wine.player import Player

_PROGRAMS = {  # and where they come from
    "wine": "Debian's wine and wine64",
    "Xvfb": "Debian's xvfb",
    "xdotool": "Debian's xdotool",
    "ld": "Debian's binutils",
    "fc-match": "Debian's fontconfig",
    "git": "Debian's git",
    "micromamba": "micromamba, from conda-forge",
}


def main(words: list[str]) -> None:
    command = words[0] if words else ""
    arguments = words[1:]
    if command not in ("test", "play") and words not in (["build"], ["all"]):
        sys.exit(__doc__)
    if command == "play" and not set(arguments).issubset(script.SCENES):
        sys.exit(f"The scenes are {', '.join(script.SCENES)}.")
    if missing := [source for program, source in _PROGRAMS.items() if not shutil.which(program)]:
        sys.exit(f"First install {'; '.join(missing)}.")
    with virtual_display() as display:
        if command in ("test", "all"):
            developer.test(display, arguments)
        if command in ("build", "all"):
            developer.build(display)
        if command != "test":
            player = Player(display)
            with player.prefix.running():
                player.unpack()
                script.self_tests(player)
                if command != "build":
                    script.play(player, arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.SubprocessError as error:
        sys.exit(str(error))
