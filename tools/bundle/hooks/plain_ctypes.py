"""Takes the place of PyInstaller's own hook for ctypes, and leaves ctypes as it is.

That hook imports ctypes at every start, and hides the name of a library that cannot be loaded.
It helps ctypes to find bundled libraries, which the game has no need of.
"""


def install() -> None:
    """PyInstaller calls this before the game starts."""
