"""Days, the calendar, the streak and the album."""

from itertools import product

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QListView

from rps_gui.game.ladder.rungs import RUNGS
from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.numbers import face_of, name_of
from rps_gui.ui.look.faces import face_icon
from tests.ui.strangers.steps import copy_result, give_up, hearts, meet, name

TODAY = 20261225


def name_todays(person, number, outcomes="T"):
    person.press("Ctrl+D", "Return")
    person.play(outcomes)
    name(person, number)


def cell_of(person, day):
    """Where a day's number is painted."""
    return next(it.box for it in person.painted() if it.what == str(day))


def marks_on(person, day):
    """The pictures and the score that are painted right after the day's number in its cell."""
    painted = person.painted()
    at = next(at for at, it in enumerate(painted) if it.what == str(day))
    cell = painted[at].box.adjusted(0, 0, painted[at].box.width(), 0)
    if painted[at - 1].kind == "text" and painted[at - 1].what == str(day - 1):
        return []
    return [it.what for it in painted[:at] if cell.contains(it.box.center())]


def click_day(person, day):
    person.click_at(person.window, cell_of(person, day).center().toPoint())


def album(person):
    (faces,) = [it for it in person.shown(QListView) if it.accessibleName() == "Your album"]
    return faces


def test_todays_is_named_and_shows_unmasked_on_its_page_and_the_menu(ann):
    assert ann.sees("25 December 2026\nMedium")
    name_todays(ann, TODAY, "TTTL")
    assert ann.sees("Streak: 1 day · A new stranger comes tomorrow.")
    for key in ("Ctrl+D", "Esc"):
        ann.press(key)
        assert ann.sees("Named with 4 hearts")
        faces = [it.what[0] for it in ann.painted() if it.kind == "face"]
        assert face_of(TODAY, is_named=True) in faces
        assert face_of(TODAY) not in faces


def test_a_number_has_one_try_however_it_is_reached(ann):
    meet(ann, "2026-12-25")
    ann.play("TTTL")
    ann.press("Ctrl+D")
    assert ann.focus == "Continue"
    click_day(ann, 25)
    assert ann.sees("Round #5")
    give_up(ann)
    meet(ann, TODAY)
    assert ann.sees("Not this time")
    ann.press("Esc", "Ctrl+D")
    assert ann.focus == "See Result"


def test_tomorrows_is_that_days_result_and_later_ones_must_wait(ann, clock):
    meet(ann, 20261227)
    assert ann.sees("That day has not come yet")
    click_day(ann, 27)
    assert ann.page_name == "STRANGERS"
    click_day(ann, 26)
    ann.play("TTTLL")
    name(ann, 20261226)
    clock.turn_to(2026, 12, 26)
    ann.press("Ctrl+D")
    assert ann.sees("26 December 2026\nHard\nNamed with 3 hearts")
    assert ann.sees("Streak: 1 day")


def test_the_calendar_shows_each_result_in_its_own_day(ann, clock):
    name_todays(ann, TODAY, "TTTL")
    ann.press("Ctrl+D")
    click_day(ann, 24)
    name(ann, 20261224)
    assert ann.sees("Played late")
    meet(ann, "2026-12-15")
    give_up(ann)
    meet(ann, 20261216)
    ann.play("T")
    ann.press("Ctrl+D")
    assert marks_on(ann, 25) == ["heart", "4"]
    assert marks_on(ann, 24) == ["heart", "5", "late"]
    assert marks_on(ann, 15) == ["heart-empty", "0", "late"]
    assert marks_on(ann, 16) == ["heart-empty", "…", "late"]
    assert marks_on(ann, 20) == []
    assert ann.sees("Streak: 1 day")


def test_the_calendar_works_by_keyboard_and_begins_with_december_2026(ann):
    ann.press("Tab")
    assert ann.focus == "Every day's stranger"
    ann.press("Up", "Up", "Up", "Left", "Left", "Left", "Left", "Left", "Return")
    give_up(ann)
    assert "#20261201" in copy_result(ann)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_arrow_to_a_month_that_has_not_come_is_the_fainter_one(ann, clock, theme):
    def strength(name):
        image = ann.buttons()[name].grab().toImage()
        points = product(range(image.width()), range(image.height()))
        shades = [image.pixelColor(x, y).lightness() for x, y in points]
        return max(shades) - min(shades)

    ann.window.controller.preferences.change(theme=theme)
    clock.turn_to(2027, 1, 15)
    ann.press("Esc", "Ctrl+D")
    assert strength("Month after") < 0.7 * strength("Month before")
    ann.click("Month before")
    assert strength("Month before") < 0.7 * strength("Month after")


def test_nothing_begun_is_lost_to_another_stranger_or_to_midnight(ann, clock):
    ann.press("Return")
    ann.play("TT")
    meet(ann, 204816)
    ann.play("T")
    clock.turn_to(2026, 12, 26)
    name_todays(ann, 20261226)
    ann.press("Return")
    assert (ann.page_name, ann.question) == ("GAME", "")
    meet(ann, 204816)
    assert ann.sees("Round #2")
    meet(ann, TODAY)
    assert ann.sees("Round #3")
    name(ann, TODAY)
    ann.press("Ctrl+D")
    assert ann.sees("Streak: 2 days")


def test_a_page_that_was_left_open_shows_the_new_day(ann, clock):
    clock.turn_to(2026, 12, 26)
    QApplication.sendEvent(ann.window, QEvent(QEvent.Type.WindowActivate))
    assert ann.sees(name_of(20261226))
    ann.press("Return")
    give_up(ann)
    assert "#20261226 · Hard" in copy_result(ann)


def test_a_wrong_clock_loses_nothing(ann, clock):
    name_todays(ann, TODAY)
    clock.turn_to(2001, 1, 1)
    meet(ann, TODAY)
    assert ann.sees("You named it!")
    clock.turn_to(2026, 12, 25)
    ann.press("Ctrl+D")
    assert ann.sees("Streak: 1 day")


def test_the_seventh_day_in_a_row_is_cheered(ann, clock):
    cheered = []
    for day in range(21, 29):
        clock.turn_to(2026, 12, day)
        name_todays(ann, 20261200 + day, "T")
        cheered.append(ann.sees("7 days in a row!"))
    assert cheered == [False] * 6 + [True, False]


def test_the_streak_is_the_same_on_the_page_the_board_and_in_the_stats(ann, clock):
    for day in (21, 22, 23, 25, 26):
        clock.turn_to(2026, 12, day)
        name_todays(ann, 20261200 + day, "TTTL")
    ann.press("Ctrl+D")
    assert ann.sees("Streak: 2 days")
    ann.press("Ctrl+T")
    assert ann.sees("5 named · Streak: 2 days · Best: 3 days")
    ann.new_game("Bo")
    ann.press("Ctrl+D")
    assert not ann.sees("Streak")
    ann.press("Return")
    ann.play("T")
    ann.press("Ctrl+H")
    assert ann.rows() == [["1", "Ann", "4", "2", "5"], ["2", "Bo", "0", "0", "0"]]


@pytest.mark.parametrize(("level", "digit"), [("Easy", 1), ("Medium", 2), ("Hard", 3)])
def test_another_stranger_is_a_new_one_of_the_same_level(ann, level, digit):
    ann.click(level)
    give_up(ann)
    first = copy_result(ann).splitlines()[0]
    ann.click("Another Stranger")
    give_up(ann)
    second = copy_result(ann).splitlines()[0]
    assert first != second
    assert all(f"#{digit}" in it and it.endswith(level) for it in (first, second))


@pytest.mark.parametrize(
    ("number", "outcomes", "button", "level"),
    [
        (100_001, "TTTL", "Try a Harder One", "Medium"),
        (200_001, "TTTL", "Try a Harder One", "Hard"),
        (200_001, "TTTLL", "Another Stranger", "Medium"),
        (300_001, "TTT", "Another Stranger", "Hard"),
    ],
)
def test_who_loses_one_heart_at_most_is_offered_the_next_level(
    ann, number, outcomes, button, level
):
    meet(ann, number)
    ann.play(outcomes)
    name(ann, number)
    ann.click(button)
    give_up(ann)
    assert copy_result(ann).splitlines()[0].endswith(level)


def test_a_bad_number_is_refused_and_a_friends_result_can_be_pasted(ann):
    meet(ann, 904816)
    assert ann.sees("begins with 1, 2 or 3")
    meet(ann, 204816)
    give_up(ann)
    QApplication.clipboard().setText(f"Sam#1234: {copy_result(ann)}")
    ann.new_game("Bo")
    meet(ann, "")
    ann.press("Ctrl+V", "Return")
    assert ann.sees("Plimina")
    assert hearts(ann) == (5, 0)


def test_the_album_keeps_every_stranger_and_a_face_opens_its_result(ann):
    numbers = range(100_001, 100_013)
    for number in numbers:
        meet(ann, number)
        name(ann, number)
    ann.press("Ctrl+D")
    different = len({deal(number).habit for number in numbers})
    assert ann.sees(f"Your album: {different} of 224 habits named")
    faces = album(ann)
    assert faces.model().rowCount() == len(numbers)
    ann.scroll_to(faces)
    ann.click_at(faces.viewport(), faces.visualRect(faces.model().index(1, 0)).center())
    assert "#100011" in copy_result(ann)
    ann.press("Esc", "End", "Return")
    assert "#100001" in copy_result(ann)


def test_in_the_album_only_a_named_stranger_has_lost_its_mask(ann):
    meet(ann, 100_001)
    name(ann, 100_001)
    meet(ann, 100_002)
    give_up(ann)
    meet(ann, 100_003)
    ann.play("T")
    ann.press("Ctrl+D")
    model = album(ann).model()
    shown = [model.index(row, 0).data(Qt.ItemDataRole.DecorationRole) for row in range(3)]
    faces = [face_of(100_003), face_of(100_002), face_of(100_001, is_named=True)]
    assert [it.pixmap(64).toImage() for it in shown] == [
        face_icon(face).pixmap(64).toImage() for face in faces
    ]


def test_strangers_stand_in_the_ladders_backdrops_too(ann):
    seen = set()
    for number in range(200_000, 200_006):
        meet(ann, number)
        seen.update(it.what for it in ann.painted() if it.kind == "backdrop")
    assert len(seen & set(RUNGS)) >= 3


@pytest.mark.parametrize(("language", "month"), [("de", "Dezember"), ("fr", "décembre")])
def test_the_calendar_speaks_the_chosen_language(ann, language, month):
    ann.window.controller.preferences.change(language=language)
    assert month in ann.buttons()
