from datetime import datetime

import pytest


class Calendar:
    """A clock that a test can set."""

    def __init__(self):
        self.turn_to(2026, 12, 25)

    def turn_to(self, *day):
        self.now = datetime(*day, 23, 50).timestamp()

    def __call__(self):
        return self.now


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def ann(start, calendar):
    """Ann, newly made, on the strangers' page."""
    person = start(calendar)
    person.new_game("Ann")
    person.press("Ctrl+D")
    return person
