"""Habits, answers, hearts, numbers and streaks."""

from datetime import date, timedelta

import pytest

from rps_gui.game.match import RULES, Match, Setup
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.rules.naming import Naming
from rps_gui.game.strangers.answers import Answer, Hint, read_answers, write_answers
from rps_gui.game.strangers.dealing import Puzzle
from rps_gui.game.strangers.habits import Clue, Habit, Reply, Source, Trigger, pink_rounds
from rps_gui.game.strangers.numbers import Level, day_of, level_of, number_of_day, read_number
from rps_gui.game.strangers.record import Meeting, StrangerRecord, setup_for

R, P, S = Move
ALWAYS_ROCK = Reply(Source.NOTHING, R)
REPEAT = Reply(Source.ITS_MOVE, 0)
COPY_YOU = Reply(Source.YOUR_MOVE, 0)
BEAT_YOU = Reply(Source.YOUR_MOVE, 1)
TURNS = {
    "W": Round(P, R),
    "T": Round(R, R),
    "L": Round(S, R),
    "h": Answer(hint=Hint.POINTER),
    "x": Answer(Habit(COPY_YOU), Clue(Round(P, R), R)),
    "!": Answer(Habit(ALWAYS_ROCK)),
    "g": Answer(),
}
TODAY = date(2027, 1, 6)


def after(turns, rule):
    match = Match(Setup(rule=rule), tally=rule.first_tally())
    for turn in turns:
        match = match.after(TURNS[turn])
    return match


@pytest.mark.parametrize(
    ("source", "steps", "sentence", "move"),
    [
        (Source.NOTHING, 1, "It plays Paper.", P),
        (Source.ITS_MOVE, 0, "It plays its own last move again.", S),
        (Source.ITS_MOVE, 1, "It plays what beats its own last move.", R),
        (Source.ITS_MOVE, 2, "It plays what loses to its own last move.", P),
        (Source.YOUR_MOVE, 0, "It copies your last move.", R),
        (Source.YOUR_MOVE, 1, "It plays what beats your last move.", P),
        (Source.YOUR_MOVE, 2, "It plays what loses to your last move.", S),
    ],
)
def test_a_reply_does_what_its_sentence_says(source, steps, sentence, move):
    reply = Reply(source, steps)
    assert (str(reply.sentence), reply.move_after(Round(R, S))) == (sentence, move)


@pytest.mark.parametrize(
    ("trigger", "heading", "follows", "does_not"),
    [
        (Trigger(outcome=Outcome.LOSS), "After it wins", Round(R, P), Round(P, R)),
        (Trigger(outcome=Outcome.WIN), "After you win", Round(P, R), Round(P, P)),
        (Trigger(outcome=Outcome.TIE), "After a tie", Round(S, S), Round(R, P)),
        (Trigger(your_move=R), "After you play Rock", Round(R, P), Round(P, R)),
        (Trigger(its_move=R), "After it plays Rock", Round(P, R), Round(R, P)),
    ],
)
def test_a_round_is_pink_when_the_heading_says(trigger, heading, follows, does_not):
    assert str(trigger.heading) == heading
    assert pink_rounds(trigger, [follows, does_not, follows]) == {1, 3}


def test_other_words_for_the_same_play_are_right():
    after_rock = Trigger(your_move=R)
    puzzle = Puzzle(Habit(BEAT_YOU, after_rock, ALWAYS_ROCK), R, ())
    assert puzzle.check(Habit(BEAT_YOU, after_rock, COPY_YOU), []) is None
    assert Puzzle(Habit(ALWAYS_ROCK), R, ()).check(Habit(REPEAT), [Round(P, R)]) is None


def test_a_wrong_answer_is_refuted_by_a_round_if_there_is_one_and_else_by_a_situation():
    puzzle = Puzzle(Habit(ALWAYS_ROCK), R, ())
    assert puzzle.check(Habit(COPY_YOU), [Round(S, R), Round(P, R)]) == Clue(Round(S, R), R)
    assert puzzle.check(Habit(COPY_YOU), [Round(R, R)]) == Clue(Round(P, R), R)


@pytest.mark.parametrize(
    ("turns", "hearts", "verdict"),
    [
        ("LLL", 5, None),
        ("WWWL", 4, None),
        ("LLLWTWT", 5, None),
        ("TTTLLLL", 1, None),
        ("TTTLLLLL", 0, Outcome.LOSS),
        ("Thx!", 1, Outcome.WIN),
        ("x", 2, None),
        ("Thhx", 0, Outcome.LOSS),
        ("g", 0, Outcome.LOSS),
    ],
)
def test_what_costs_hearts(turns, hearts, verdict):
    tally = after(turns, Naming()).tally
    assert (tally.hearts, tally.verdict) == (hearts, verdict)


def test_a_match_from_an_older_save_has_eight_hearts_no_free_rounds_and_a_last_answer():
    rule = RULES["stranger"].restore(40, "")
    assert after("Lx", rule).tally.hearts == 5
    match = after("L" * 8, rule)
    assert (match.is_open, match.takes_moves) == (True, False)
    assert match.after(TURNS["!"]).tally.verdict is Outcome.WIN
    assert rule.level(20270102) is Level.MEDIUM


def test_answers_come_back_from_the_save_and_so_do_those_of_older_saves():
    wrong = Answer(Habit(BEAT_YOU, Trigger(its_move=S), REPEAT), Clue(Round(S, P), S))
    right = Answer(Habit(COPY_YOU))
    assert read_answers("783=72 6=right lost") == (wrong, right, Answer())
    hints = [Answer(hint=hint, rounds=7) for hint in Hint]
    answers = (wrong._replace(rounds=4), *hints, right._replace(rounds=40), Answer(rounds=40))
    assert write_answers(answers) == "783=72@4 experiment@7 pointer@7 6=right@40 lost@40"
    assert read_answers(write_answers(answers)) == answers
    assert read_answers("9=99 {} = 4=") == ()


def test_saturday_and_sunday_are_hard():
    friday_to_monday = [20270101, 20270102, 20270103, 20270104]
    assert [level_of(it).name for it in friday_to_monday] == ["MEDIUM", "HARD", "HARD", "MEDIUM"]
    assert day_of(number_of_day(TODAY)) == TODAY
    assert day_of(20261325) is day_of(210101) is None


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (" 204 816\n", 204816),
        ("204,816", 204816),
        ("٢٠٤٨١٦", 204816),
        ("\u202a204816\u202c", 204816),
        ("\uff03204817", 204817),
        ("#204,818", 204818),
        ("Sam#1234: Rock Paper Scissors · Stranger #204822 · Medium", 204822),
        ("Stranger #204816 (3 of 8)", 204816),
        ("Stranger #204816 45 → 15 → 1", 204816),
        ("2027-03-12", 20270312),
    ],
)
def test_a_number_may_be_typed_or_pasted(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "like 204816"),
        ("Bob", "like 204816"),
        ("-204816", "like 204816"),
        ("2²", "like 204816"),
        ("904816", "begins with 1, 2 or 3"),
        ("0204816", "begins with 1, 2 or 3"),
        ("2" * 5000, "too long"),
    ],
    ids=range(7),
)
def test_a_bad_number_gets_a_plain_message(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_number(text)


def test_today_and_tomorrow_are_on_time():
    numbers = [20270105, 20270106, 20270107, 204816]
    assert [setup_for(it, 20270106).on_time for it in numbers] == [False, True, True, False]


def record_of(days):
    """A letter for each day up to today: named, late, given up, open, or a dot for none."""
    meetings = []
    for back, letter in enumerate(reversed(days)):
        number = number_of_day(TODAY - timedelta(back))
        if letter != ".":
            meetings.append(Meeting(back, number, letter != "l", 3, letter in "nl", letter == "o"))
    return StrangerRecord(meetings)


@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [
        ("nnnnnnnn", 8, 8),
        ("nn.", 2, 2),
        ("nno", 2, 2),
        ("nng", 0, 2),
        ("nn..", 0, 2),
        ("nnnlnn", 2, 3),
        ("n.nn", 2, 2),
        ("", 0, 0),
    ],
)
def test_a_streak_counts_the_days_named_on_time(days, streak, best):
    record = record_of(days)
    assert (record.streak(TODAY), record.best_streak) == (streak, best)


def test_a_day_that_an_older_save_has_twice_keeps_the_result_that_it_had():
    typed = Meeting(1, 20270106, on_time=False, hearts=2, is_named=True, is_open=False)
    daily = typed._replace(match_id=2, on_time=True, hearts=8)
    assert StrangerRecord([typed, daily, daily._replace(match_id=3)]).on(TODAY) == daily
