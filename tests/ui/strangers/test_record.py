"""What lasts from one stranger to the next: the days, the run, the album and the board."""

import pytest
from PySide6.QtWidgets import QApplication, QTableView

from rps_gui.game.strangers.numbers import Level, face_of, level_of
from rps_gui.ui.strangers.album import Album
from tests.ui.strangers.test_naming import (
    FIRST_PART,
    HEART,
    OTHER_PART,
    WRONG_PART,
    meet,
    name_it,
)
from tests.ui.test_stage import spots
from tools.tour.autoplay import play


def name_an_easy_one(person):
    """Play a few rounds, and then try the pictures until one fits them all."""
    person.play("TWWT")
    person.click("Name It")
    for name in [name for name in person.buttons() if name.startswith("In every round")]:
        person.click(name)
        if person.sees("It fits every round"):
            person.click("That's It!")
            if person.place == "RESULT":
                return
    raise AssertionError("No picture was right.")


def test_it_is_resumed_after_midnight_and_neither_day_nor_another_stranger_ends_it(
    ann, start, calendar
):
    ann.click("Play")
    ann.play("L")
    name_it(ann, FIRST_PART, WRONG_PART)
    ann.exit()

    calendar.turn_to(2026, 12, 26)
    ann = start(calendar)
    assert ann.sees("Plimur the stranger · 5 hearts left")
    ann.press("Ctrl+D", "Return")
    assert ann.sees("Snorrino")
    ann.play("T")
    ann.press("Ctrl+D")
    ann.click("Easy")
    ann.play("T")
    ann.press("Ctrl+D")
    ann.click("Continue: Plimur · 25 December 2026")
    assert ann.is_shown("5 hearts left")
    ann.click("Name It")
    assert ann.is_shown("it would play")
    ann.click("Play On")
    name_it(ann, FIRST_PART, OTHER_PART)
    ann.press("Ctrl+D")
    assert ann.is_shown("25 December 2026: Named with 5 hearts")
    assert ann.is_shown("26 December 2026: 8 hearts left")


def test_only_the_first_try_counts_and_a_wrong_clock_loses_nothing(ann, calendar):
    ann.click("Play")
    ann.play("LL")
    name_it(ann, FIRST_PART, OTHER_PART)
    meet(ann, 20261225)
    name_it(ann, FIRST_PART, OTHER_PART)
    assert ann.sees("8 hearts after 0 rounds")
    for year in (1971, 2099):
        calendar.turn_to(year, 1, 2)
        ann.press("Ctrl+D", "Return")
        ann.play("T")
    calendar.turn_to(2026, 12, 25)
    ann.press("Ctrl+D")
    assert ann.sees("Named with 6 hearts")
    assert ann.sees("Named in a row: 0")


def test_a_run_grows_and_leaving_a_stranger_for_another_ends_it(ann):
    ann.click("Easy")
    assert ann.sees("How does it choose its moves?")
    name_an_easy_one(ann)
    ann.press("Return")
    assert not ann.sees("How does it choose its moves?")
    name_an_easy_one(ann)
    assert ann.sees("Named in a row: 2 · Best run: 2")
    ann.click("Another Stranger")
    ann.play("T")
    ann.press("Ctrl+D")
    assert not ann.sees("Try an easy one first")
    assert ann.sees("first, or your run ends.")
    ann.click("Hard")
    ann.press("Ctrl+D")
    assert ann.sees("Named in a row: 0 · Best run: 2")


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
def test_another_stranger_is_of_the_same_level(ann, level):
    first = level * 100_000 + 1
    meet(ann, first)
    play(ann.window, "T" * 40)
    ann.click("Name It")
    ann.click("Give Up")
    ann.click("Another Stranger")
    second = ann.window.controller.playing.snapshot.setup.seed
    assert second != first
    assert level_of(second) is level


def test_a_bad_number_is_refused_and_a_friends_result_can_be_pasted(ann):
    meet(ann, 987)
    assert ann.sees("begins with 1, 2 or 3")
    QApplication.clipboard().setText("Rock Paper Scissors · Stranger #204816 · Medium\n3 wins")
    ann.press("Ctrl+A", "Ctrl+V", "Return")
    assert ann.place == "GAME"
    assert ann.sees("Plimina")


def test_start_over_and_undo_bring_the_day_back_with_its_answers(ann):
    ann.click("Play")
    name_it(ann, FIRST_PART, WRONG_PART)
    ann.press("Ctrl+T")
    ann.click("Start Over")
    ann.wait_for_jobs()
    ann.press("Ctrl+D")
    assert "Play" in ann.buttons()
    ann.click("Undo")
    ann.wait_for("6 hearts left")
    ann.click("Continue")
    ann.click("Name It")
    assert ann.is_shown("it would play")


def test_a_named_stranger_loses_its_mask_and_joins_the_album(ann):
    def has_a_heart():
        (album,) = ann.shown(Album)
        return bool(spots(album, HEART))

    assert ann.sees("its mask comes off for your album")
    assert not has_a_heart()
    ann.click("Play")
    ann.play("TL")
    name_it(ann, FIRST_PART, OTHER_PART)
    masked = face_of(20261225)
    shown = ann.page.scene.sides[1].face
    assert shown != masked == shown._replace(eyes=masked.eyes)
    assert has_a_heart()
    meet(ann, 100001)
    ann.press(*"P" * 8)
    name_it(ann, "In every round: It plays what beats your last move.")
    assert ann.page.scene.sides[1].face == face_of(100001)
    ann.press("Ctrl+D")
    assert ann.sees("1 stranger in your album")
    assert ann.shown(Album)[0].accessibleName() == "Your album\nPlimur: Named with 7 hearts"


def test_the_album_begins_a_new_page_after_ten(ann):
    strangers = ann.window.controller.strangers
    faces = []
    for number in range(100001, 100012):
        strangers.meet(number)
        strangers.answer(strangers.puzzle().habit)
        ann.press("Ctrl+D")
        faces.append(ann.shown(Album)[0].accessibleName().count("Named"))
    assert faces == [*range(1, 11), 1]
    assert ann.sees("11 strangers in your album")


def test_hearts_reach_the_board_only_when_todays_habit_is_named(ann):
    ann.click("Play")
    ann.play("L")
    ann.press("Ctrl+H")
    (table,) = ann.shown(QTableView)
    assert table.model().index(0, 1).data() == "Ann"
    assert table.model().index(0, 2).data() != "7"
