"""The last rung is passed by reading the notebook, and hardly ever without."""

from rps_gui import Move
from rps_gui.game.ladder.notebook import Row, Topic
from rps_gui.game.moves import Round
from rps_gui.opponents.open_book import OpenBook
from tools.benchmarks.ladder_players import attempt, dice, looping, loops, notebook_reader


def play(opponent, results):
    """Win, tie or lose a round for each letter, and give the notebook after each."""
    notebooks = []
    for result in results:
        opponent.observe(opponent.choose(), opponent.choose().shifted("TWL".index(result)))
        notebooks.append(opponent.notebook())
    return notebooks


def reader_rate(attempts, **options):
    opponents = {seed: OpenBook(seed) for seed in range(attempts)}
    stars = [attempt(it, notebook_reader(it, seed, **options)) for seed, it in opponents.items()]
    return sum(map(bool, stars)) / attempts


def loop_rate(loop, attempts):
    return sum(attempt(OpenBook(seed), looping(loop)) > 0 for seed in range(attempts)) / attempts


def test_a_reader_of_the_notebook_passes():
    assert reader_rate(300) >= 0.95


def test_the_mist_stops_a_reader_who_does_not_remember_about_half_the_time():
    assert 0.4 <= reader_rate(200, remembers=False) <= 0.7


def test_dice_seldom_pass():
    assert sum(attempt(OpenBook(seed), dice(seed)) > 0 for seed in range(1000)) <= 70


def test_no_loop_of_up_to_five_moves_passes_often():
    suspects = [loop for loop in loops(5) if loop_rate(loop, 15) > 0.1]
    assert suspects
    assert max(loop_rate(loop, 100) for loop in suspects) <= 0.2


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
    row = Row((2, 0, 1), Move.ROCK)
    assert row.with_mark(Move.PAPER) == Row((2, 1, 1), Move.ROCK)
    assert row.with_mark(Move.SCISSORS) == Row((2, 0, 2), Move.SCISSORS)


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


def test_it_turns_the_page_at_three_and_six_ahead_and_never_back():
    notebooks = play(OpenBook(1), "WWTW" + "LWWWW" + "LLLL")
    assert "".join(str(it.page_index + 1) for it in notebooks) == "1112" + "22223" + "3333"
    assert [it.hidden_row == it.lit_row for it in notebooks] == [False] * 9 + [True] * 4


def test_what_it_plays_for_a_seed_never_changes():
    played = []
    for seed in (0, 42, -7):
        notebooks = play(OpenBook(seed), "WTWWLWWWTWWLWWW")
        played.append("".join(it.last_round.opponent.name[0] for it in notebooks))
    assert played == ["SRPSPSPPRRSPPRS", "PRPPRSRRRRSPRSP", "RRPSPSPPPRPSRPS"]
