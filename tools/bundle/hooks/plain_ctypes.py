"""Takes the place of PyInstaller's own hook for ctypes, and leaves ctypes as it is.

That hook hides why a library cannot be loaded, so the game could not name the one that is missing.
It helps ctypes to find bundled libraries, which the game has no need of.
"""


def install() -> None:
    """PyInstaller calls this before the game starts."""
