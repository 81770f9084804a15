import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from rps_gui import Users
from rps_gui.storage.transfer.importing import import_players
from tests.helpers import add_player, counts, locked, names


def listed(person):
    return person.page.list.names.stringList()


def board(person):
    return [(int(row.cells[0]), row.cells[1]) for row in rows(person)]


def rows(person):
    shown = person.page.table.board
    return [shown.row(number) for number in range(shown.rowCount())]


def click_heading(person, column):
    header = person.page.table.horizontalHeader()
    x = header.sectionViewportPosition(column) + header.sectionSize(column) // 2
    person.click_at(header, QPoint(x, header.height() // 2))


@pytest.mark.parametrize(
    ("name", "reason"), [("", "empty"), ("x" * 31, "at most 30"), ("\u3164", "visible")]
)
def test_a_bad_name_is_refused_beside_the_field(start, save, name, reason):
    person = start()
    person.press("Ctrl+N", "Backspace")
    person.type(name)
    person.press("Return")
    assert (person.place, person.sees(reason)) == ("NEW_GAME", True)
    assert not save.exists()
    person.type("a")
    assert not person.sees(reason)


def test_a_taken_name_offers_to_load_that_player(start, save):
    add_player(save, "John", 2, 1, 3)
    person = start()
    person.new_game(" john ")
    assert "This player already exists." in person.reads()
    person.click("Load That Player")
    assert person.sees("Welcome back John. Let's play!")
    assert counts(save, "John") == (2, 1, 3)


def test_the_list_filters_and_an_unknown_name_can_be_created(start, save):
    for name in ("Jo", "John", "Björn"):
        add_player(save, name)
    person = start()
    person.click("Load a Game")
    assert listed(person) == ["Björn", "John", "Jo"]
    person.type("JO")
    assert listed(person) == ["Jo", "Björn", "John"]
    person.type("e")
    person.press("Return")
    assert "This player doesn't exist." in person.reads()
    person.click("Create This Player")
    assert person.sees("Hello JOe. Let's play!")
    person.press("Ctrl+L", "Down", "Return")
    assert person.sees("Welcome back Björn")


@pytest.mark.parametrize(
    ("key", "words"), [("Ctrl+L", "No saved players"), ("Ctrl+H", "No scores")]
)
def test_empty_lists_invite_a_first_game(start, key, words):
    person = start()
    person.press(key)
    assert person.sees(words)
    person.press("Return")
    assert person.place == "NEW_GAME"


@pytest.mark.parametrize("name", ["<b>Al</b>", "A&B", "50%", "{0}", "O'Neil", "../x", "ひらがな"])
def test_names_are_shown_and_searched_literally(start, save, name):
    add_player(save, "Somebody 50")
    person = start()
    person.new_game(name)
    assert f"Hello {name}. Let's play!" in person.reads()
    person.press("Return")
    assert name in person.reads()
    showing = [label for label in person.shown(QLabel) if name in label.text()]
    assert {label.textFormat() for label in showing} == {Qt.TextFormat.PlainText}
    person.press("Ctrl+H")
    person.type(name)
    assert board(person) == [(2, name)]
    person.press("Esc", "Esc")
    assert person.sees(f"Continue as {name}")


def test_sorting_is_numeric_and_rank_keeps_its_meaning(start, save):
    for name, score in {"Ten": (10, 0, 0), "nine": (9, 0, 9), "Hundred": (100, 0, 300)}.items():
        add_player(save, name, *score)
    person = start()
    person.click("High Scores")
    click_heading(person, 3)
    assert board(person) == [(3, "Hundred"), (1, "Ten"), (2, "nine")]
    click_heading(person, 3)
    assert board(person) == [(2, "nine"), (1, "Ten"), (3, "Hundred")]
    click_heading(person, 2)  # By win rate, the best comes first, and then the worst.
    assert board(person) == [(1, "Ten"), (2, "nine"), (3, "Hundred")]
    click_heading(person, 2)
    assert board(person) == [(3, "Hundred"), (2, "nine"), (1, "Ten")]
    person.page.search.setFocus()
    person.press("Down", "Right", "Space")  # by name, from the keyboard
    assert board(person) == [(3, "Hundred"), (2, "nine"), (1, "Ten")]


def test_few_rounds_are_marked_and_can_be_filtered_out(start, save):
    add_player(save, "Lucky", 1)
    add_player(save, "Steady", 60, 0, 40)
    person = start()
    person.click("High Scores")
    assert [(row.marks, row.medal) for row in rows(person)] == [
        (["few rounds"], ""),
        (["you"], ""),
    ]
    person.click("20 rounds or more")
    assert board(person) == [(2, "Steady")]


def test_the_opponent_filter_ranks_afresh_and_is_remembered(ann, start, save):
    add_player(save, "Champion", 50)
    ann.play_match("Mind Reader")
    ann.play("WL")
    ann.press("Ctrl+H", "Tab", "Down", "Down")
    assert board(ann) == [(1, "Ann")]
    ann.exit()
    later = start()
    later.press("Ctrl+H")
    assert (later.page.opponent.currentText(), board(later)) == ("Mind Reader", [(1, "Ann")])


def test_renaming_in_the_load_list(start, save):
    add_player(save, "Bob")
    add_player(save, "Ann", 3)
    person = start()
    person.press("Ctrl+L")
    person.click("Rename")
    person.type("bob")
    person.press("Return")
    assert person.sees("already exists")
    person.press("Esc", "F2")
    person.type("Anna")
    person.click("Save Name")
    assert (listed(person), counts(save, "Anna")) == (["Anna", "Bob"], (3, 0, 0))
    person.press("Esc")
    assert "Continue as Anna" in person.buttons()


def test_deleting_offers_undo_instead_of_asking(ann, save):
    ann.play_match("Random", "First to 5")
    ann.play("WL")
    add_player(save, "Bob", 1, 0, 1)
    ann.press("Ctrl+H")
    before = board(ann)
    for name in ("Ann", "Bob"):
        ann.press("Ctrl+L")
        ann.type(name)
        ann.click("Delete")
        ann.wait_for(f"{name} was deleted.")
    assert names(Users(save)) == []
    ann.click("Undo")
    ann.wait_for("Bob is back.")
    ann.click("Bring Back Ann")
    ann.wait_for("Ann is back.")
    ann.press("Ctrl+H")
    assert board(ann) == before
    ann.press("Ctrl+L")
    ann.type("Ann")
    ann.press("Return", "Return")
    assert ann.sees("1 : 1")


def test_each_undo_offers_the_player_who_was_deleted_before(start, save):
    for name in ("Ann", "Bob", "Cy"):
        add_player(save, name)
    person = start()
    for name in ("Ann", "Bob", "Cy"):
        person.press("Ctrl+L")
        person.type(name)
        person.click("Delete")
        person.wait_for(f"{name} was deleted.")
    for button, name in (("Undo", "Cy"), ("Bring Back Bob", "Bob"), ("Bring Back Ann", "Ann")):
        person.click(button)
        person.wait_for(f"{name} is back.")


def test_a_double_click_on_delete_deletes_one_player(start, save):
    for name in ("Ann", "Bob", "Cy"):
        add_player(save, name)
    person = start()
    person.press("Ctrl+L")
    person.click("Delete", double=True)
    person.wait_for("Cy was deleted.")
    person.wait_for_jobs()
    assert listed(person) == ["Bob", "Ann"]


def test_a_deletion_that_ends_on_the_players_own_page_leads_to_the_menu(ann, save):
    ann.press("Return", "Ctrl+L")
    with locked(save):  # This keeps the deletion waiting.
        ann.click("Delete")
        ann.press("Ctrl+G")
    ann.wait_for("Ann was deleted.")
    assert ann.place == "MENU"


def test_opening_a_row_shows_that_player_and_keeps_the_current_one(start, save):
    add_player(save, "Bob", 777)
    add_player(save, "Ann")
    person = start()
    person.press("Ctrl+H", "Down", "Right", "Return")
    assert (person.place, person.sees("Bob"), person.sees("777")) == ("STATS", True, True)
    person.press("Esc", "Esc")
    assert person.focus == "Continue as Ann"


def test_names_sort_by_the_alphabet_and_are_found_without_accents(start, save):
    for name in ("Zoe", "Émile", "Adam", "José", "Jose"):
        add_player(save, name)
    person = start()
    person.press("Ctrl+H")
    click_heading(person, 1)
    assert [name for _rank, name in board(person)] == ["Adam", "Émile", "Jose", "José", "Zoe"]
    person.press("Ctrl+L")
    person.type("josé")
    assert listed(person) == ["José", "Jose"]


def test_the_load_list_gives_each_record_and_unfinished_match(ann):
    ann.play_match("Random", "First to 5")
    ann.play("WWL")
    ann.press("Ctrl+L")
    described = ann.page.list.accessibleDescription()
    assert described == "2 wins, 0 ties, 1 loss · First to 5 against Random, at 2 : 1"


def test_sorting_by_win_rate_puts_the_best_first_and_then_last(start, save):
    add_player(save, "Low", 1, 0, 9)
    add_player(save, "High", 9, 0, 1)
    person = start()
    person.press("Ctrl+H")
    click_heading(person, 2)
    assert board(person) == [(1, "High"), (2, "Low")]
    click_heading(person, 2)
    assert board(person) == [(2, "Low"), (1, "High")]


def test_high_scores_open_on_the_board_of_the_mode_last_played(ann):
    ann.press("Ctrl+G", "Return")
    ann.play("W" * 10)
    ann.press("Ctrl+H")
    assert ann.buttons()["Ladder"].isChecked()
    assert [row.medal for row in rows(ann)] == ["gold"]
    assert not {"Rename", "Delete"} & set(ann.buttons())
    ann.click("Win rate")
    ann.press("F1", "Esc")
    assert ann.buttons()["Win rate"].isChecked()
    ann.press("Ctrl+N", "Return", "Return", "R", "Ctrl+H")
    assert ann.buttons()["Win rate"].isChecked()


def test_down_and_enter_open_the_stats_of_a_boards_only_player(ann):
    ann.press("Ctrl+G", "Return")
    ann.play("W" * 10)
    ann.press("Ctrl+H", "Down", "Return")
    assert ann.place == "STATS"


def test_friends_lists_the_last_player_first_and_the_others_by_alphabet(ann, save, tmp_path):
    table = tmp_path / "class.csv"
    table.write_text("Name,Wins,Ties,Losses\nCy,1,0,0\nBo,1,0,0\nDi,1,0,0\n")
    import_players(Users(save).save, table)
    ann.press("Ctrl+K")
    assert ann.page.company.pickers[0].box.model().stringList() == ["Ann", "Bo", "Cy", "Di"]
