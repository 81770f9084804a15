"""Somebody who presses anything at all, while the save fails now and then."""

import random
from contextlib import ExitStack

import pytest
from PySide6.QtWidgets import QApplication

from rps_gui.game.snapshot import Phase
from tests.helpers import add_player, posix_only, query, read_only

KEYS = [*"RPSRPSADJKL", "Return", "Return", "Esc", "Tab", "Space", "Down", "Ctrl+Z", "Ctrl+T"]
KEYS += ["Ctrl+N", "Ctrl+G", "Ctrl+J", "Ctrl+L", "Ctrl+H", "Ctrl+K", "Ctrl+D"]
WAYS_OUT = ("Exit", "Settings", "Leave the Cup…")  # These lead to other programs or windows.


def check(person, save):
    """On the game page there is always something to do, and the score is the stored one."""
    if person.page_name != "GAME" or person.question:
        return
    snapshot = person.window.controller.playing.snapshot
    match = snapshot.match
    ways_on = {"Rock", f"{match.left.name}: Rock"} if snapshot.phase is Phase.CHOOSING else {"Menu"}
    assert ways_on & set(usable_buttons(person))
    [stored] = query(save, f"SELECT wins, ties, losses FROM matches WHERE id = {match.id}")
    assert match.score == stored


def usable_buttons(person):
    return [
        name for name, it in person.buttons().items() if it.isEnabled() and name not in WAYS_OUT
    ]


@posix_only
@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # It says so of menus.
@pytest.mark.parametrize("seed", range(2))
def test_the_player_is_never_stuck_and_sees_the_stored_score(start, save, seed):
    for name in ("Ann", "Bo", "Cy"):
        add_player(save, name)
    rng = random.Random(seed)
    person = start()
    failed_rounds = 0
    with ExitStack() as fault:
        for step in range(200):
            if step % 20 == 12:
                fault.enter_context(read_only(save))
            elif step % 20 == 19:
                fault.close()
            if step % 20 == 10:  # so that many faults meet a match
                person.press("Esc", "Esc", "Esc", "Esc", "Return")
            elif rng.random() < 0.25:
                person.click(rng.choice(usable_buttons(person)))
            elif person.page_name == "GAME" and rng.random() < 0.6:
                person.press(rng.choice("RPSAJ"))
            elif QApplication.focusWidget() is None or person.focus not in WAYS_OUT:
                person.press(rng.choice(KEYS))
            person.wait_for_jobs()
            check(person, save)
            failed_rounds += "This round was not saved." in person.notice
    assert failed_rounds

    person.press("Esc")  # A question may be open.
    person.new_game("Zed")
    person.click("Play")
    person.play("W")
    assert person.sees("1 : 0")
