"""The parts of the download that can be tried without building it."""

import os
import subprocess
import sys
import sysconfig

import pytest

from tests.helpers import ROOT
from tools.bundle import licences, pruning

HOOKS = ROOT / "tools" / "bundle" / "hooks"


def after_hook(name, script, **environment):
    code = f"{(HOOKS / name).read_text(encoding='utf-8')}\n{script}"
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=ROOT, env=os.environ | environment, text=True)


def test_the_quick_start_postpones_helpers_that_still_explain_a_wrong_call():
    script = """
from PySide6.QtCore import QSize
print("waiting:", "__getattr__" in vars(sys.modules["shibokensupport.signature.parser"]))
print("inspect loaded:", "inspect" in sys.modules)
try:
    QSize("wrong")
except TypeError as error:
    print(error)
"""
    said = after_hook("quick_start.py", script)
    assert "waiting: True\ninspect loaded: False" in said
    assert "Supported signatures" in said


def test_the_quick_start_loads_no_qt_for_a_terminal_command():
    script = "from rps_gui.cli import main; main(['scores']); print('shiboken6' in sys.modules)"
    assert after_hook("quick_start.py", script).endswith("False\n")


def test_child_processes_get_the_library_path_of_before_and_start_afresh():
    script = "print(os.environ['LD_LIBRARY_PATH'], os.environ['PYINSTALLER_RESET_ENVIRONMENT'])"
    paths = {"LD_LIBRARY_PATH": "/bundle:/mine", "LD_LIBRARY_PATH_ORIG": "/mine"}
    assert after_hook("child_processes.py", script, **paths) == "/mine 1\n"


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        ("PySide6/Qt/plugins/platformthemes/libqgtk3.so", True),
        ("PySide6/Qt/translations/qtbase_zh_CN.qm", True),
        ("PySide6/Qt/translations/qtbase_pl.qm", False),
        ("PySide6/translations/qt_help_de.qm", False),
        ("PySide6/Qt6Network.dll", False),
        ("rps_gui/resources/translations/de/LC_MESSAGES/rps.mo", True),
    ],
)
def test_pruning(place, kept):
    assert bool(pruning.without_unused_files([(place, place, "DATA")])) == kept


def test_the_licences_are_found_in_a_conda_python_or_missed_aloud(tmp_path, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path / "Lib"))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    with pytest.raises(SystemExit, match="no licence text"):
        licences.write(tmp_path, [])
    (tmp_path / "LICENSE_PYTHON.txt").write_text("The terms of Python.")
    text = licences.write(tmp_path, []).read_text(encoding="utf-8")
    assert "The terms of Python." in text
    assert "HarfBuzz" in text
    assert ("vcruntime140" in text) == (sys.platform == "win32")
