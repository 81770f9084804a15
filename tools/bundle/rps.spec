"""Tells PyInstaller what to bundle. It provides the names that this file does not import."""

import py_compile
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from rps_gui import __version__
from tools.bundle import DIST, FOLDER_NAME, LINUX, MACOS, ROOT, WINDOWS
from tools.bundle import icon, licences, pruning, version_resource

HOOKS = Path(SPECPATH) / "hooks"
# The standard modules that a bot in the arena may import. docs/arena.md lists them too.
FOR_BOTS = """
    abc array bisect cmath collections copy csv dataclasses datetime decimal enum fractions functools
    hashlib heapq itertools json math numbers operator os pathlib pickle pprint queue random re
    secrets statistics string sys textwrap time typing __future__
""".split()

found = Analysis(
    [str(ROOT / "main.py")],
    datas=[(str(ROOT / "resources"), "rps_gui/resources")],
    # miniaudio imports _cffi_backend from C, where PyInstaller cannot look.
    hiddenimports=["_cffi_backend", *FOR_BOTS, *collect_submodules("rps_gui")],
    excludes=pruning.UNUSED_MODULES,
    runtime_hooks=[
        str(HOOKS / "child_processes.py"),
        str(ROOT / "rps_gui" / "opponents" / "bots" / "start_bot.py"),
    ],
)
scripts = pruning.without_qt_hook(found.scripts)
files = pruning.without_unused_files(found.binaries + found.datas)

notices = licences.write(Path(workpath), files)
picture = icon.write(Path(workpath))

modules = PYZ(found.pure)
for name, compiled, _kind in modules.dependencies:
    if name == "pyimod03_ctypes":
        py_compile.compile(HOOKS / "plain_ctypes.py", compiled, name, doraise=True)


def program(name, console):
    return EXE(
        modules,
        scripts,
        [("hash_seed=0", None, "OPTION")],  # for --seed: the download ignores PYTHONHASHSEED
        name=name,
        console=console,
        icon=str(picture) if WINDOWS else None,
        version=str(version_resource.write(Path(workpath), name)) if WINDOWS else None,
        exclude_binaries=True,
    )


programs = [program("rps-gui", console=False), program("rps", console=True)]
folder = COLLECT(*programs, files, name="rps-gui", strip=LINUX)

if MACOS:
    BUNDLE(
        folder,
        [(notices.name, str(notices), "DATA")],
        name=FOLDER_NAME,
        icon=str(picture),
        version=__version__,
        bundle_identifier="rps-gui",
        # Left alone, PyInstaller takes the console program as a sign of an app with no window.
        info_plist={
            "CFBundleExecutable": "rps-gui",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
else:
    (DIST / FOLDER_NAME / notices.name).write_bytes(notices.read_bytes())
