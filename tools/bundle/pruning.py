"""Takes out what PyInstaller collects but the game never uses."""

import re
import subprocess
from pathlib import Path

from tools.bundle import LINUX, MACOS, Entry

UNUSED_MODULES = [
    "PySide6.QtDBus",
    "PySide6.QtNetwork",
    "_hashlib",  # OpenSSL; hashlib has a SHA-256 of its own
    "_pydecimal",  # the slow twin of _decimal
    "bz2",
    "doctest",  # pickletools names it for its own tests, and it would bring pydoc and unittest
    "lzma",
    "multiprocessing",
    "numpy",
    "readline",
    "setuptools",
    "smtplib",
    "ssl",
]

# Qt's plugins that stay, by folder and name. It is the same list on every system.
_USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland(-generic)?|windows|cocoa|offscreen)\."
    r"|(iconengines|imageformats)/(lib)?qsvg"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libq(gtk3|xdgdesktopportal)"
    r"|wayland-decoration-client/"
    r"|wayland-shell-integration/libxdg-shell"
)
# Qt's own words, such as those of its file dialog, in the game's languages.
_USED_TRANSLATIONS = re.compile(r"/qtbase_(ar|de|es|fr|ja|ru|zh_CN)\.qm")
_UNUSED_FILES = re.compile(r"/resources/licences/|\.pot?$|opengl32sw\.dll|Qt6Network\.dll")
# On macOS each of Qt's libraries is a folder such as QtGui.framework, and a link named QtGui.
_FRAMEWORK = re.compile(r"(Qt\w+)(\.framework/|$)")
_USED_FRAMEWORKS = ("QtCore", "QtDBus", "QtGui", "QtSvg", "QtWidgets")

# Every Linux desktop has these, and they must match its drivers, fonts and sound server.
# Debian 12's own libexpat would also need a newer glibc than the rest of the download.
_SYSTEM_LIBRARIES = re.compile(
    r"(ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|gcc_s|stdc\+\+|z|zstd|dbus-1|glib-2\.0"
    r"|gthread-2\.0|GL|EGL|X11|X11-xcb|xcb|wayland-\w+|fontconfig|freetype|expat))\.so\."
)
# The GTK plugin tells Qt the font and theme of a desktop that has these. Elsewhere Qt skips it.
_GTK_LIBRARIES = re.compile(r"lib(gtk|gdk|pango|harfbuzz|atk|cairo|gio|gobject)")


def without_qt_hook(scripts: list[Entry]) -> list[Entry]:
    """PyInstaller's hook for Qt loads Qt before the game starts. Only a macOS app needs that.

    With the hook, a missing library would stop the terminal commands too, and go unexplained.
    """
    if MACOS:
        return scripts
    return [entry for entry in scripts if entry[0] != "pyi_rth_pyside6"]


def without_unused_files(files: list[Entry]) -> list[Entry]:
    files = [entry for entry in files if _is_used(Path(entry[0]).as_posix())]
    return _without_unused_libraries(files) if LINUX else files


def _is_used(path: str) -> bool:
    if "/plugins/" in path:
        return bool(_USED_PLUGINS.search(path))
    if path.endswith(".qm"):
        return bool(_USED_TRANSLATIONS.search(path))
    if framework := _FRAMEWORK.search(path):
        return framework[1] in _USED_FRAMEWORKS
    return not _UNUSED_FILES.search(path)


def _without_unused_libraries(files: list[Entry]) -> list[Entry]:
    """Starts at Python, its modules and Qt's plugins, and keeps the libraries that they link to."""
    sources = {Path(path).name: source for path, source, kind in files if kind == "BINARY"}
    waiting = [
        source
        for path, source, kind in files
        if kind == "EXTENSION" or (kind == "BINARY" and re.search("/plugins/|^libpython", path))
    ]
    unused = {name for name, source in sources.items() if source not in waiting}
    while waiting:
        for library in _linked_libraries(waiting.pop()):
            if library not in sources:
                raise SystemExit(f"The bundle needs {library}, which this machine lacks.")
            if library in unused:
                unused.remove(library)
                waiting.append(sources[library])
    return [entry for entry in files if Path(entry[0]).name not in unused]


def _linked_libraries(binary: str) -> list[str]:
    headers = subprocess.check_output(["objdump", "--private-headers", binary], text=True)
    names = re.findall(r"NEEDED\s+(\S+)", headers)
    return [
        name for name in names if not (_SYSTEM_LIBRARIES.match(name) or _GTK_LIBRARIES.match(name))
    ]
