"""Tools for developers. Run one from the project folder as `python -m tools.NAME`."""
