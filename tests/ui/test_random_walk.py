"""Somebody who presses anything at all, while the save fails now and then."""

import random
from contextlib import ExitStack

import pytest
from PySide6.QtWidgets import QApplication

from rps_gui.game.matches.snapshot import Phase
from tests.helpers import add_player, posix_only, query, read_only

KEYS = [*"RPSRPSADJKL", "Return", "Return", "Esc", "Tab", "Space", "Down", "Ctrl+Z", "Ctrl+T"]
KEYS += ["Ctrl+N", "Ctrl+G", "Ctrl+J", "Ctrl+L", "Ctrl+H"]
WAYS_OUT = ("Exit", "Settings", "Instant")  # to other programs, or to long waits


def check(person, save):
    """On the game page there is always something to do, and the score is the stored one."""
    if person.place != "GAME":
        return
    match, usable = person.window.controller.playing.snapshot, usable_buttons(person)
    ways_on = {
        Phase.CHOOSING: {"Rock", "Rock: key A", "Hand Over"},
        Phase.NOT_SAVED: {"Retry"},
        Phase.OVER: {"Menu"},
        Phase.SAVING: {"Menu"},
    }
    assert ways_on[match.phase] & set(usable)
    [stored] = query(save, f"SELECT wins, losses FROM matches WHERE id = {match.match_id}")
    assert person.window.controller.playing.snapshot.score[::2] == tuple(stored)


def usable_buttons(person):
    return [
        name for name, it in person.buttons().items() if it.isEnabled() and name not in WAYS_OUT
    ]


@posix_only
@pytest.mark.parametrize("seed", range(2))
def test_the_player_is_never_stuck_and_sees_the_stored_score(start, save, seed):
    for name in ("Ann", "Bo", "Cy"):
        add_player(save, name)
    rng, person, phases = random.Random(seed), start(), set()
    with ExitStack() as fault:
        for step in range(200):
            if step % 20 == 12:
                fault.enter_context(read_only(save))
            elif step % 20 == 19:
                fault.close()
            if step % 20 == 10:  # so that many faults meet a match
                person.press("Esc", "Esc", "Esc", "Esc", "Return")
            elif rng.random() < 0.25:
                name = rng.choice(usable_buttons(person))
                person.page.scroller.ensureWidgetVisible(person.buttons()[name])
                person.click(name)
            elif person.place == "GAME" and rng.random() < 0.6:
                person.press(rng.choice("RPSAJ"))
            elif QApplication.focusWidget() is None or person.focus not in WAYS_OUT:
                person.press(rng.choice(KEYS))
            person.wait_for_jobs()
            check(person, save)
            if person.place == "GAME":
                phases.add(person.window.controller.playing.snapshot.phase)
    assert {Phase.CHOOSING, Phase.NOT_SAVED} <= phases

    person.new_game("Zed")
    person.click("Play")
    person.play("W")
    assert person.sees("1 : 0")
