"""The parts of the download that can be tried without building it."""

import json
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from PySide6.QtCore import qVersion

from tests.helpers import ROOT, linux_only
from tools.bundle import check, copy_licences, licences, pruning


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def test_child_processes_get_the_library_path_of_before_and_start_afresh():
    hook = (ROOT / "tools/bundle/hooks/child_processes.py").read_text(encoding="utf-8")
    script = "print(os.environ['LD_LIBRARY_PATH'], os.environ['PYINSTALLER_RESET_ENVIRONMENT'])"
    paths = {"LD_LIBRARY_PATH": "/bundle:/mine", "LD_LIBRARY_PATH_ORIG": "/mine"}
    command = [sys.executable, "-c", hook + script]
    assert subprocess.check_output(command, env=os.environ | paths, text=True) == "/mine 1\n"


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        ("PySide6/Qt/plugins/platformthemes/libqgtk3.so", True),
        ("PySide6/Qt/translations/qtbase_zh_CN.qm", True),
        ("PySide6/Qt/translations/qtbase_pl.qm", False),
        ("PySide6/translations/qt_help_de.qm", False),
        ("PySide6/Qt6Network.dll", False),
        ("PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork", False),
        ("PySide6/Qt/lib/QtNetwork.framework/Resources", False),
        ("QtNetwork", False),
        ("PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("QtDBus", True),
        ("PySide6/QtWidgets.abi3.so", True),
        ("rps_gui/resources/translations/de.mo", True),
        ("rps_gui/resources/translations/de.po", False),
    ],
)
def test_pruning(path, kept):
    assert bool(pruning.without_unused_files([(path, path, "DATA")])) == kept


def test_the_licences_are_found_in_a_conda_python_or_missed_aloud(tmp_path, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path / "Lib"))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    with pytest.raises(SystemExit, match="no licence text"):
        licences.write(tmp_path, [])
    (tmp_path / "LICENSE_PYTHON.txt").write_text("The terms of Python.")
    text = licences.write(tmp_path, []).read_text(encoding="utf-8")
    assert "The terms of Python." in text


def test_the_licences_cover_what_is_inside_python_qt_and_the_packages(tmp_path):
    text = licences.write(tmp_path, []).read_text(encoding="utf-8")
    inside_python = ["Mersenne Twister", "SipHash24", "cfuhash", "mimalloc", "HACL*", "tiny_sha3"]
    inside_qt = ["HarfBuzz", "Cocoa Platform Plugin", "libdbus-1", "Wintab", "XSVG"]
    assert [name for name in inside_python + inside_qt if name not in text] == []
    assert "chardet" in text
    assert ("MICROSOFT SOFTWARE LICENSE TERMS" in text) == (sys.platform == "win32")


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="needs a system like Debian")
def test_a_system_librarys_notice_comes_with_the_texts_that_it_points_to(tmp_path):
    library = next(Path("/usr/lib").glob("*/libglib-2.0.so.0"))
    text = licences.write(tmp_path, [("glib", str(library), "BINARY")]).read_text(encoding="utf-8")
    assert Path("/usr/share/common-licenses/LGPL-2.1").read_text(encoding="utf-8") in text


def test_qts_licences_are_copied_for_the_modules_in_the_download(tmp_path):
    parts = [
        {"Id": "a", "Name": "Own", "QDocModule": "qtgui", "LicenseFile": "COPYING"},
        {"Id": "b", "Name": "Standard", "QDocModule": "qtcore"},
        {"Id": "c", "Name": "Unused", "QDocModule": "qtnetwork"},
    ]
    parts = [part | {"LicenseId": "MIT", "Copyright": f"By {part['Id']}"} for part in parts]
    files = {
        "src/qt_attribution.json": json.dumps(parts),
        "src/COPYING": "Its own terms.",
        "LICENSES/MIT.txt": "The usual terms.",
    }
    write_files(tmp_path, files)
    copied = copy_licences.inside_qt(tmp_path)
    assert "Own (MIT)\nBy a\n\nIts own terms." in copied
    assert "Standard (MIT)\nBy b\n\nThe usual terms." in copied
    assert "Unused" not in copied


def test_pythons_licences_are_copied_once_and_with_those_that_its_manual_lacks(tmp_path):
    heading = "Licenses and Acknowledgements for Incorporated Software"
    shared = f"History\n\n{heading}\n\nSockets\n-------\n\nShared terms.\n"
    files = {
        "Python-3.11.2/Doc/license.rst": f"{shared}\nAudioop\n-------\n\nOld terms.\n",
        "Python-3.13.5/Doc/license.rst": shared,
        "Python-3.13.5/Modules/_hacl/Hacl_Hash_SHA2.c": "/* New terms. */\nint code;",
    }
    write_files(tmp_path, files)
    copied = copy_licences.inside_pythons((tmp_path / "Python-3.11.2", tmp_path / "Python-3.13.5"))
    words = ["Shared terms.", "Old terms.", "New terms.", "History", "int code"]
    assert [copied.count(word) for word in words] == [1, 1, 1, 0, 0]


@pytest.mark.parametrize("outdated", ["inside-Qt.txt", "inside-Python.txt"])
def test_notices_of_another_version_stop_a_release(outdated, tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "TEXTS", tmp_path)
    current = {
        "inside-Qt.txt": f"Copied from qtbase-everywhere-src-{qVersion()}.",
        "inside-Python.txt": f"Copied from Python-{platform.python_version()}.",
    }
    write_files(tmp_path, current)
    licences.check_versions()
    write_files(tmp_path, {outdated: "Copied from qtbase-everywhere-src-6.2.0 and Python-3.9.1."})
    with pytest.raises(SystemExit, match=f"{outdated} is not copied from"):
        licences.check_versions()


@linux_only
@pytest.mark.skipif(not shutil.which("objdump"), reason="needs binutils")
def test_the_check_fails_for_a_file_that_needs_a_newer_glibc(tmp_path, monkeypatch):
    shutil.copy("/bin/sh", tmp_path)
    (tmp_path / "notes.txt").write_text("GLIBC_9.9")
    monkeypatch.setattr(check, "OLDEST_GLIBC", (3, 0))
    check.check_glibc(tmp_path)
    monkeypatch.setattr(check, "OLDEST_GLIBC", (2, 1))
    with pytest.raises(SystemExit, match=r"sh needs glibc 2\.\d+"):
        check.check_glibc(tmp_path)
