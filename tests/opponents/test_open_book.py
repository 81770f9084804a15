"""Open Book and its notebook."""

from rps_gui import Move
from rps_gui.game.ladder.notebook import NotebookRow, Topic
from rps_gui.game.moves import Round
from rps_gui.opponents.open_book import LadderBook, OpenBook
from tools.benchmarks.ladder_players import dice


def play(opponent, results):
    """Win, tie or lose a round for each letter, and give the notebook after each."""
    notebooks = []
    for result in results:
        opponent.observe(opponent.choose(), opponent.choose().shifted("TWL".index(result)))
        notebooks.append(opponent.notebook())
    return notebooks


def test_it_always_plays_to_beat_the_commonest_move_of_the_lit_row():
    for seed in range(20):
        opponent = OpenBook(seed)
        roll = dice(seed)
        for _ in range(40):
            opponent.observe(opponent.choose(), roll([]))
            notebook = opponent.notebook()
            row = notebook.page.rows[notebook.lit_row]
            assert row.marks[opponent.choose().shifted(-1)] == max(row.marks)


def test_of_moves_with_equal_marks_it_expects_the_one_marked_last():
    row = NotebookRow((2, 0, 1), Move.ROCK)
    assert row.with_mark(Move.PAPER) == NotebookRow((2, 1, 1), Move.ROCK)
    assert row.with_mark(Move.SCISSORS) == NotebookRow((2, 0, 2), Move.SCISSORS)


def test_a_move_is_marked_on_every_page_in_the_row_of_the_round_before():
    before = OpenBook(1).notebook().after(Round(Move.ROCK, Move.PAPER))
    after = before.after(Round(Move.SCISSORS, Move.ROCK))
    changes = [
        (new.topic, row, move, new.rows[row].marks[move] - old.rows[row].marks[move])
        for old, new in zip(before.pages, after.pages, strict=True)
        for row in range(3)
        for move in Move
        if new.rows[row].marks[move] != old.rows[row].marks[move]
    ]
    assert changes == [
        (Topic.YOUR_MOVE, 0, Move.SCISSORS, 1),  # after the player's Rock
        (Topic.OUTCOME, 2, Move.SCISSORS, 1),  # after a loss
        (Topic.ITS_MOVE, 1, Move.SCISSORS, 1),  # after its Paper
    ]


def test_on_the_ladder_a_knockdown_turns_the_page_and_mist_follows_one_look():
    notebooks = play(LadderBook(1), "WWWLWWWW" + "WLWWWW" + "WWWW")
    assert "".join(str(it.page_index + 1) for it in notebooks) == "11111112" + "222223" + "3333"
    misty = "".join("." if it.hidden_row is None else "m" for it in notebooks)
    assert misty == "........" + "mmmmm." + "mmmm"


def test_after_the_first_page_only_a_level_row_has_a_circle():
    *_, first_page, second_page = play(LadderBook(1), "WWWW")
    clear = NotebookRow((2, 1, 1), Move.ROCK)
    level = NotebookRow((2, 2, 1), Move.PAPER)
    assert [first_page.is_circled(row) for row in (clear, level)] == [True, True]
    assert [second_page.is_circled(row) for row in (clear, level)] == [False, True]


def test_the_old_page_would_not_win_the_first_round_of_a_new_one():
    for seed in range(40):
        *_, before, turned = play(LadderBook(seed), "LWWWW")
        assert before.after(turned.last_round).expected is not turned.expected


def test_off_the_ladder_it_turns_the_page_at_three_and_six_ahead_and_never_back():
    notebooks = play(OpenBook(1), "WWTW" + "LWWWW" + "LLLL")
    assert "".join(str(it.page_index + 1) for it in notebooks) == "1112" + "22223" + "3333"
    assert [it.hidden_row == it.lit_row for it in notebooks] == [False] * 9 + [True] * 4


def test_what_it_plays_for_a_seed_never_changes():
    played = []
    for seed in (0, 42, -7):
        notebooks = play(OpenBook(seed), "WTWWLWWWTWWLWWW")
        played.append("".join(it.last_round.opponent.name[0] for it in notebooks))
    assert played == ["SRPSPSPPRRSPPRS", "PRPPRSRRRRSPRSP", "RRPSPSPPPRPSRPS"]
