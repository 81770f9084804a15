"""Fetches what Windows needs, once: Python, the wheels, and a library that Wine lacks."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tools import run
from tools.wine import CACHE

PYTHON = CACHE / "python"
WHEELS = CACHE / "wheels"
ICU = CACHE / "icu"

_VERSION = "3.11"  # from 3.12 on, the module platform asks WMI, on which Wine 8 crashes
_WINDOWS_ONLY = ["pefile", "pywin32-ctypes", "colorama"]  # pip judges that by this machine


def fetch_python() -> None:
    receipt = PYTHON / "complete.txt"
    if receipt.exists():
        return
    _conda_install(PYTHON, f"python={_VERSION}")
    for folder in ("lib", "bin"):  # made for Linux; to Windows, lib would hide Lib
        shutil.rmtree(PYTHON / folder, ignore_errors=True)
    for library in [*PYTHON.rglob("api-ms-win-*.dll"), *PYTHON.rglob("ucrtbase.dll")]:
        library.unlink()  # they are part of Windows 10, and of Wine
    receipt.touch()


def fetch_wheels() -> None:
    packages = [*run.requirements(developing=True), *_WINDOWS_ONLY]
    wanted = "\n".join([*packages, run.CONSTRAINTS.read_text(encoding="utf-8")])
    receipt = WHEELS / "complete.txt"
    if receipt.exists() and receipt.read_text(encoding="utf-8") == wanted:
        return
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", str(WHEELS)]
    windows = ["--platform=win_amd64", f"--python-version={_VERSION}", "--only-binary=:all:"]
    subprocess.check_call([*download, *windows, f"--constraint={run.CONSTRAINTS}", *packages])
    receipt.write_text(wanted, encoding="utf-8")


def fetch_icu() -> None:
    """Qt needs Windows 10's icuuc.dll. Ours passes each call on to a numbered ICU."""
    if (ICU / "icuuc.dll").exists():
        return
    package = ICU / "package"
    _conda_install(package, "--no-deps", "icu")
    for library in package.glob("Library/bin/icu[ud][ct][0-9]*.dll"):  # the code, and its data
        shutil.copy(library, ICU)
    shutil.rmtree(package)
    [real] = ICU.glob("icuuc[0-9]*.dll")
    number = real.stem.removeprefix("icuuc")
    headers = subprocess.check_output(["objdump", "--private-headers", real], text=True)
    names = re.findall(rf"^\s*\[ *\d+\] ([a-zA-Z]\w*)_{number}$", headers, re.MULTILINE)
    exports = "".join(f"{name} = {real.stem}.{name}_{number}\n" for name in names)
    (ICU / "icuuc.def").write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{exports}", encoding="ascii")
    link = ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", "icuuc.dll", "icuuc.def"]
    subprocess.check_call(link, cwd=ICU)


def _conda_install(folder: Path, *packages: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--quiet", "--yes", f"--prefix={folder}"]
    source = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
    subprocess.check_call([*create, f"--root-prefix={CACHE / 'mamba'}", *source, *packages])
