import subprocess
import sys

from tests.helpers import ROOT

SCRIPT = """
import sys
from rps_gui.ui import quick_start
quick_start.import_qt()
from PySide6.QtCore import QSize
print("waiting:", "__getattr__" in vars(sys.modules["shibokensupport.signature.parser"]))
try:
    QSize("wrong")
except TypeError as error:
    print(error)
"""


def test_postponed_helpers_wait_and_still_explain_a_wrong_call():
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT, text=True)
    assert "waiting: True" in said
    assert "Supported signatures" in said
