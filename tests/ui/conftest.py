import itertools
import sys
import time

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont

from rps_gui.controller import Controller
from rps_gui.opponents import CATALOGUE
from rps_gui.storage.save import connection
from rps_gui.ui.keyboard import actions
from rps_gui.ui.language import current_language, use_language
from rps_gui.ui.language.languages import ENGLISH
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.window import Window
from tests.ui.person import Person
from tools.languages import pseudo_language


def pytest_configure(config):
    if config.getoption("--macos"):  # before any test file has read the keys
        actions.MAC = True


class RecordingSpeaker:
    def __init__(self):
        self.played, self.volumes = [], []

    def prepare(self):
        pass

    def play(self, name, volume=1.0):
        assert (RESOURCES / "sounds" / f"{name}.wav").is_file()
        self.played.append(name)
        self.volumes.append(volume)


@pytest.fixture(scope="session", autouse=True)
def fusion(qapp):
    qapp.setStyle("fusion")
    if sys.platform == "darwin":  # the offscreen platform's "Sans Serif" does not exist there
        qapp.setFont(QFont("Helvetica", qapp.font().pointSize()))


@pytest.fixture
def macos(qapp, monkeypatch):
    """macOS's keys and focus rules, on any system. `Person.press` plays its part too."""
    monkeypatch.setattr(actions, "MAC", True)
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)


@pytest.fixture(autouse=True)
def macos_if_asked_for(request):
    if request.config.getoption("--macos"):
        request.getfixturevalue("macos")


@pytest.fixture(autouse=True)
def tidy_afterwards(qapp):
    yield
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # closed windows slow later tests down
    if current_language() is not ENGLISH:
        use_language(ENGLISH)


@pytest.fixture(scope="session")
def pseudo():
    with pseudo_language.installed():
        yield


@pytest.fixture
def system_font(qapp):
    before = qapp.font()
    yield lambda points: qapp.setFont(QFont(before.family(), points))
    qapp.setFont(before)


@pytest.fixture
def impatient(monkeypatch):
    """The game gives up on a locked save at once."""
    monkeypatch.setattr(connection, "TIMEOUT", 0.01)


@pytest.fixture
def start(qtbot, qapp, folder):
    """Opens the game, as often as a test likes. Results are instant unless it asks otherwise."""
    people = []

    def start(clock=time.time, **settings):
        controller = Controller(folder, CATALOGUE, clock, seeds=itertools.count(1).__next__)
        if not (folder / "settings.json").exists():
            settings = {"animation": "instant"} | settings
        controller.preferences.change(**settings)
        speaker = RecordingSpeaker()
        window = Window(controller, speaker)
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        people.append(Person(qtbot, window, speaker.played))
        people[-1].wait_for_jobs()
        return people[-1]

    yield start
    for person in people:
        person.window.controller.close()


@pytest.fixture
def ann(start):
    """Ann, newly made, on the page of the classic game."""
    person = start()
    person.new_game("Ann")
    return person
