"""A page never shows what the save no longer holds."""


def start_over_and_return(person):
    person.press("Ctrl+T")
    person.buttons()["Start Over"].setFocus()
    person.press("Return")
    person.wait_until(lambda: "Undo" in person.buttons())
    person.press("Esc")


def undo(person):
    person.press("Ctrl+Z")
    person.wait_for_jobs()


def test_the_ladder_follows_start_over_and_undo(ann):
    ann.press("Ctrl+G", "Return")
    ann.play("W" * 10)
    ann.press("Ctrl+G", "Return")
    ann.play("W" * 9)
    ann.press("Ctrl+G")
    start_over_and_return(ann)
    assert ann.sees("0 stars")
    undo(ann)
    assert ann.sees("3 stars")
    ann.press("Return")
    assert ann.sees("Clockwork")
    assert ann.sees("9 ahead")


def test_two_players_follows_a_deletion_and_its_undo(start):
    person = start()
    person.two_players("Ann", "Bo")
    person.press("Return", "A", "L", "Ctrl+L")
    person.type("Bo")
    person.click("Delete")
    person.wait_for_jobs()
    person.press("Ctrl+J")
    assert person.sees("New player")
    person.click("Undo")
    person.wait_for_jobs()
    assert (person.typed_names(), person.sees("New player")) == (["Ann", "Bo"], False)


def test_the_setup_page_keeps_its_choices_until_the_save_changes(ann):
    ann.play_match("Random", "First to 5")
    ann.play("W")
    ann.press("Ctrl+N", "Return")
    ann.click("Mind Reader")
    ann.press("F1", "Esc")
    assert ann.buttons()["Mind Reader"].isChecked()
    start_over_and_return(ann)
    assert "Resume Match" not in ann.buttons()
    undo(ann)
    assert ann.focus == "Resume Match"


def test_there_is_no_undo_on_the_game_page(ann):
    ann.play_match("Random")
    ann.play("W")
    ann.press("Ctrl+N", "Return")
    start_over_and_return(ann)
    ann.click("Play")
    undo(ann)
    assert ann.place == "GAME"
    assert not ann.sees("are back")
    ann.press("Esc")
    undo(ann)
    assert ann.sees("are back")
