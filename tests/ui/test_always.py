"""What holds in every mode, and on each of the pages that the modes share."""

import subprocess
import sys
from datetime import datetime
from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QScrollArea

from rps_gui.storage.save import backups
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from tests.helpers import ROOT, add_player, query
from tests.ui.looking_back import open_result, play_to_result, series
from tools.tour import autoplay

every_mode = pytest.mark.parametrize("mode", ["classic", "ladder", "strangers", "friends"])

KILLED_AT_0_TO_4 = """
import os, sys
from pathlib import Path
from rps_gui.controller import Controller
from rps_gui.game.match import Setup
from rps_gui.game.rules.classic import FirstTo
from rps_gui.opponents import CATALOGUE

controller = Controller(Path(sys.argv[1]), CATALOGUE)
controller.roster.create("Ann")
playing = controller.playing
playing.start(Setup("random", FirstTo(5)))
for _round in range(4):
    playing.pick(playing.running.right.move.shifted(2))
    playing.refresh()
os._exit(9)
"""


def begin(ann, mode):
    if mode == "classic":
        ann.play_match("Random", "First to 5")
    elif mode == "friends":
        ann.two_players("Ann", "Bo")
        ann.press("Return")
    else:
        ann.press("Ctrl+G" if mode == "ladder" else "Ctrl+D", "Return")


def play(person, mode, outcomes):
    (autoplay.play_two if mode == "friends" else autoplay.play)(person.window, outcomes)


def scores(save):
    """Wins, ties and losses on the left side of each match that has a round."""
    condition = "side = 0 AND wins + ties + losses"
    return query(save, f"SELECT wins, ties, losses FROM matches WHERE {condition}")


def shared_pages(ann):
    """Show each in turn, with something on it."""
    play_to_result(ann, series("random", 12), moves="R" * 12)
    yield
    for key in ("Ctrl+T", "Ctrl+H", "F1", "Ctrl+,"):
        ann.press(key)
        yield
    for button in ("Backups", "Back", "Back", "Back", "Back", "Back", "Menu", "Load a Game"):
        ann.click(button)
        if ann.page_name in ("BACKUPS", "MENU", "PLAYERS"):
            yield
    for button in ("Face", "Done", "Play"):
        ann.click(button)
        yield


@pytest.mark.parametrize("mode", ["classic", "ladder", "strangers"])
def test_a_double_click_or_a_held_key_plays_one_round(ann, save, mode):
    begin(ann, mode)
    ann.window.controller.preferences.change(animation="full")
    ann.click("Rock", double=True)
    assert sum(*scores(save)) == 1
    ann.hold("P")
    assert sum(*scores(save)) == 2


@every_mode
def test_a_match_that_is_left_or_closed_counts_and_goes_on(ann, start, save, mode):
    begin(ann, mode)
    play(ann, mode, "L")
    ann.press("Esc", "Return")
    play(ann, mode, "T")
    ann.exit()
    later = start()
    later.click("Continue as Ann")
    play(later, mode, "W")
    assert scores(save) == [(1, 1, 1)]


def test_a_match_goes_on_after_the_process_has_died(start, folder):
    died = subprocess.run([sys.executable, "-c", KILLED_AT_0_TO_4, folder], cwd=ROOT)
    assert died.returncode == 9
    later = start()
    later.press("Return")
    assert {"0 : 4", "Round #5"} <= set(later.reads())


@every_mode
def test_a_match_goes_on_in_another_language_with_its_sides(ann, save, mode):
    begin(ann, mode)
    play(ann, mode, "WW")
    ann.press("Ctrl+,")
    ann.window.controller.preferences.change(language="ar")
    ann.press("Esc")
    play(ann, mode, "L")
    assert (ann.page_name, ann.window.isRightToLeft(), scores(save)) == ("GAME", True, [(2, 0, 1)])


@every_mode
def test_a_match_goes_on_across_midnight_and_with_a_wrong_clock(start, save, mode):
    now = [datetime(2027, 3, 27, 23, 59).timestamp()]
    ann = start(lambda: now[0])
    ann.new_game("Ann")
    begin(ann, mode)
    for hours in (1, -9, -24 * 365 * 20):
        play(ann, mode, "T")
        now[0] += 3600 * hours
        ann.press("Esc", "Return")
    assert (ann.page_name, scores(save)) == ("GAME", [(0, 3, 0)])


def test_nothing_tells_the_first_of_two_moves(ann):
    begin(ann, "friends")
    pictures = []
    for key in "ASD":
        ann.press(key)
        autoplay.settle(ann.window)
        pictures.append(ann.window.grab().toImage())
        ann.press("Esc", "Return")  # Leaving takes the move back.
    assert pictures[0] == pictures[1] == pictures[2]


def test_doing_worse_on_a_beaten_rung_loses_no_star(ann):
    begin(ann, "ladder")
    for outcome in "WL":
        while ann.window.controller.playing.snapshot.match.is_open:
            play(ann, "ladder", outcome)
        open_result(ann)
        ann.click("Play Again" if outcome == "W" else "Menu")
    ann.press("Ctrl+L")
    assert ann.rows() == [["Ann", "3 stars"]]


def test_whatever_befalls_the_players_what_continue_offers_can_be_played(ann, save):
    def rename():
        ann.press("F2")
        ann.type(f"Name {random.randrange(1000)}")
        ann.press("Return")

    def use_backup(*buttons):
        ann.press("Ctrl+,")
        for button in ("Backups", *buttons):
            ann.click(button)
        ann.wait_for_jobs()

    random = Random(1)
    add_player(save, "Cy")
    for mode in ("classic", "friends"):
        begin(ann, mode)
        play(ann, mode, "T")
    backups.make(save, "manual", 1_700_000_000)
    changes = [
        rename,
        lambda: ann.click("Delete"),
        lambda: ann.click("Play"),
        lambda: ann.press("Ctrl+Z"),
        lambda: use_backup("Restore", "Yes, Restore"),
        lambda: use_backup("Add Missing Players"),
    ]
    continued = 0
    for change in random.sample(changes * 2, k=12):
        ann.press("Ctrl+L", *["Down"] * random.randrange(3))
        change()
        ann.press("Ctrl+L", "Esc")
        if ann.focus.startswith("Continue"):
            ann.press("Return")
            before = sum(map(sum, scores(save)))
            ann.press("R", "A", "J")
            assert (ann.notice, sum(map(sum, scores(save)))) == ("", before + 1)
            continued += 1
    totals = """SELECT wins + ties + losses - (SELECT total(wins + ties + losses) FROM matches
        WHERE player_id = players.id AND NOT practice) FROM players"""
    assert (set(query(save, totals)), continued > 5) == ({(0,)}, True)


def test_at_24_points_the_smallest_window_holds_each_shared_page(ann, system_font):
    system_font(24)
    ann.window.resize(SMALLEST_WINDOW)
    for _page in shared_pages(ann):
        autoplay.settle(ann.window)
        assert ann.window.size() == SMALLEST_WINDOW
        for scroller in ann.shown(QScrollArea):
            assert ann.page_name != "RESULT" or scroller.verticalScrollBar().maximum() == 0


class Stirring(QObject):
    """Counts each repaint and each tick of a timer."""

    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() in (QEvent.Type.Paint, QEvent.Type.Timer)
        return False


def test_a_shared_page_that_is_left_alone_comes_to_rest(ann, qapp):
    def is_at_rest():
        stirring = Stirring()
        qapp.installEventFilter(stirring)
        ann.qtbot.wait(60)
        qapp.removeEventFilter(stirring)
        return stirring.count <= 1  # The wait has a timer of its own.

    seen = set()
    for _page in shared_pages(ann):
        assert any(is_at_rest() for _attempt in range(20)), ann.page_name
        seen.add(ann.page_name)
    assert len(seen) == 10
