"""Starts Rock Paper Scissors. `python main.py --help` lists the commands."""

from rps_gui.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
