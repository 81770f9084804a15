from datetime import datetime

import pytest


class Clock:
    """A clock that a test can set."""

    def __init__(self):
        self.turn_to(2026, 12, 25)

    def turn_to(self, *day):
        self.now = datetime(*day, 23, 50).timestamp()

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def ann(start, clock):
    """Ann, newly made, on the strangers' page. It is a Friday."""
    person = start(clock)
    person.window.resize(640, 480)
    person.new_game("Ann")
    person.press("Ctrl+D")
    return person
