"""Sets up the project in .venv, then plays, tests, checks or builds it.

usage: python3 tools/run.py COMMAND [ARGUMENTS]

  play    open the game; further arguments go to the game
  test    run the tests; further arguments go to pytest
  check   check the style, the types and the imports
  build   make the download in dist/
"""

import sys

# This file avoids newer syntax, so that an old Python gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"The game needs Python 3.11 or newer, but this is {sys.version.split()[0]}.")

import ctypes
import os
import shutil
import subprocess
import tomllib
from pathlib import Path

VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
ROOT = Path(__file__).resolve().parents[1]
CONSTRAINTS = ROOT / "tools" / "constraints.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
RECEIPT = VENV / "installed.txt"  # This lists what the last finished install was asked for.

CHECKS = [
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy", "--strict"],
    ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
]
BUILD = [
    ["-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", "tools/bundle/rps.spec"],
    ["-m", "tools.bundle.archive"],
]

# Qt needs these libraries on Linux. Each is listed with its Debian package. New releases rename
# some packages (libglib2.0-0t64), so we look for the library itself; apt still takes the old names.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}


def main(words: list[str]) -> int:
    command = words[0] if words else ""
    arguments = words[1:]
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command not in ("play", "test") and words not in (["check"], ["build"]):
        say(__doc__)
        return 2

    if command != "check" and sys.platform == "linux" and shutil.which("apt-get"):
        install_system_packages(missing_system_packages(building=command == "build"))
    install_python_packages(requirements(developing=command != "play"))

    if command == "play":
        return play(arguments)
    if command == "test":
        return python(["-m", "pytest", *arguments])
    if command == "check":
        failed = [check for check in CHECKS if python(check) != 0]
        return 1 if failed else 0
    return 0 if all(python(step) == 0 for step in BUILD) else 1


def play(arguments: list[str]) -> int:
    """Runs the game in the caller's folder, where a file named in the arguments is meant to be."""
    game = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, game)  # The game takes over this process, and so gets its signals.
    return subprocess.call(game)


def python(arguments: list[str]) -> int:
    return subprocess.call([str(PYTHON), *arguments], cwd=ROOT)


def requirements(developing: bool) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    tools = project["optional-dependencies"]["dev"] if developing else []
    return [*project["dependencies"], *tools]


def install_python_packages(packages: list[str]) -> None:
    pins = CONSTRAINTS.read_text(encoding="utf-8").splitlines()
    wanted = {f"Python {VERSION}", *packages, *pins}
    installed = RECEIPT.read_text(encoding="utf-8").splitlines() if RECEIPT.exists() else []
    if PYTHON.exists() and wanted.issubset(installed):
        return

    RECEIPT.unlink(missing_ok=True)  # This way, an interrupted install does not count.
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    if not PYTHON.exists() or not succeeds([*pip, "--version"], quietly=True):
        make_venv()
    say(f"Installing the Python packages into {VENV}.")
    if not succeeds([*pip, "install", "--upgrade", "--constraint", str(CONSTRAINTS), *packages]):
        sys.exit("The Python packages could not be installed; pip gives the reason above.")
    RECEIPT.write_text("\n".join(sorted(wanted)), encoding="utf-8")


def make_venv() -> None:
    if not succeeds([sys.executable, "-c", "import ensurepip, venv"], quietly=True):
        if not shutil.which("apt-get"):
            sys.exit("This Python lacks the module venv or ensurepip; install one that has both.")
        if not install_system_packages([f"python{VERSION}-venv"]):
            sys.exit("Until then, this Python cannot make a virtual environment.")
    if not succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(f"The virtual environment {VENV} could not be made.")


def missing_system_packages(building: bool) -> list[str]:
    missing = [package for library, package in QT_LIBRARIES.items() if not can_load(library)]
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing.append("fonts-dejavu-core")
    if building and not shutil.which("objdump"):
        missing.append("binutils")
    if building and sys.base_prefix == "/usr" and not can_load(f"libpython{VERSION}.so.1.0"):
        missing.append(f"libpython{VERSION}")
    return missing


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_system_packages(packages: list[str]) -> bool:
    """Installs them if we are root, and otherwise says how. True if they are there now."""
    if not packages:
        return True
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *packages]
    if sys.platform == "linux" and os.geteuid() == 0:
        succeeds(["apt-get", "update"])  # One broken source need not stop the install.
        if succeeds(["env", "DEBIAN_FRONTEND=noninteractive", *install]):
            return True
    say("Some system packages are missing. Install them with:")
    say(f"  sudo apt-get update && sudo {' '.join(install)}")
    return False


def succeeds(command: list[str], quietly: bool = False) -> bool:
    """Runs a step of the set-up. Standard output is kept free for the game's own."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    return subprocess.call(command, stdout=output, stderr=output) == 0


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
