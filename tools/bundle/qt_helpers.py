"""Compiles PySide6's Python helpers once, which it would otherwise do at every start.

They are packed inside one of its libraries. With SBK_EMBED=0 it unpacks them into
shiboken6/files.dir, and whenever that folder is there, it loads them from it.
"""

import compileall
import os
import shutil
import subprocess
import sys
from pathlib import Path

import shiboken6

from tools.bundle import Entry


def compile_in(folder: Path) -> list[Entry]:
    """This works on a copy of shiboken6 in `folder`, so the installed one stays as it is."""
    copy = folder / "shiboken6"
    shutil.copytree(Path(shiboken6.__file__).parent, copy, dirs_exist_ok=True)
    environment = os.environ | {"SBK_EMBED": "0"}
    command = [sys.executable, "-B", "-c", "import shiboken6"]
    subprocess.run(command, cwd=folder, env=environment, check=True)
    helpers = copy / "files.dir" / "shibokensupport"
    # "Legacy" files lie beside their sources, and work without them.
    compileall.compile_dir(helpers, quiet=1, legacy=True, stripdir=str(folder))
    return [(str(file.relative_to(folder)), str(file), "DATA") for file in helpers.rglob("*.pyc")]
