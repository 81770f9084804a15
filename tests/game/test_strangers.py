"""Habits, answers and numbers."""

from datetime import date

import pytest

from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.score import Score
from rps_gui.game.strangers.habits import Clue, Habit, Reply, Source, Trigger, clues_in
from rps_gui.game.strangers.naming import Answer, Naming
from rps_gui.game.strangers.numbers import Level, day_of, level_of, number_of_day, read_number
from rps_gui.game.strangers.puzzle import Puzzle

R, P, S = Move
ALWAYS_ROCK = Reply(Source.NOTHING, R)
REPEAT = Reply(Source.ITS_MOVE, 0)
COPY_YOU = Reply(Source.YOUR_MOVE, 0)
BEAT_YOU = Reply(Source.YOUR_MOVE, 1)


def puzzle_of(habit):
    return Puzzle(habit, R, (), solver_hearts=8)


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
    ("trigger", "heading", "after", "not_after"),
    [
        (Trigger(outcome=Outcome.LOSS), "After it wins", Round(R, P), Round(P, R)),
        (Trigger(outcome=Outcome.WIN), "After you win", Round(P, R), Round(P, P)),
        (Trigger(outcome=Outcome.TIE), "After a tie", Round(S, S), Round(R, P)),
        (Trigger(your_move=R), "After you play Rock", Round(R, P), Round(P, R)),
        (Trigger(its_move=R), "After it plays Rock", Round(P, R), Round(R, P)),
    ],
)
def test_a_trigger_holds_when_its_heading_says(trigger, heading, after, not_after):
    assert str(trigger.heading) == heading
    assert trigger.holds_after(after)
    assert not trigger.holds_after(not_after)


def test_the_first_round_is_no_clue():
    assert clues_in([Round(R, P), Round(S, R)]) == [Clue(Round(R, P), R)]


def test_other_words_for_the_same_play_are_right():
    after_rock = Trigger(your_move=R)
    habit = Habit(BEAT_YOU, after_rock, ALWAYS_ROCK)
    assert puzzle_of(habit).check(Habit(BEAT_YOU, after_rock, COPY_YOU), []) is None


def test_an_answer_need_only_be_right_from_here_on():
    puzzle = puzzle_of(Habit(ALWAYS_ROCK))
    assert puzzle.check(Habit(REPEAT), [Round(P, R)]) is None
    assert puzzle.check(Habit(REPEAT), []) is None


def test_a_wrong_answer_is_shown_where_it_goes_wrong():
    puzzle = puzzle_of(Habit(ALWAYS_ROCK))
    assert puzzle.check(Habit(COPY_YOU), [Round(R, R)]) == Clue(Round(P, R), R)


def test_answers_come_back_from_the_save_and_nonsense_among_them_is_passed_over():
    wrong = Answer(Habit(BEAT_YOU, Trigger(its_move=S), REPEAT), Clue(Round(S, P), S))
    rule = Naming().with_answer(wrong, Score()).with_answer(Answer(Habit(COPY_YOU), None), Score())
    assert rule.details == "783=72 6=right"
    assert Naming.restore(40, rule.details) == rule
    assert Naming.restore(40, "9=99 {} = 4=") == Naming()


def test_a_day_is_a_medium_stranger():
    assert number_of_day(date(2026, 12, 25)) == 20261225
    assert (day_of(20261225), level_of(20261225)) == (date(2026, 12, 25), Level.MEDIUM)
    assert day_of(20261325) is day_of(210101) is None


@pytest.mark.parametrize(
    "text", ["204816", " 204 816\n", "#204816", "204,816", "٢٠٤٨١٦", "Stranger #204816 (3 of 8)"]
)
def test_a_number_may_be_typed_or_pasted(text):
    assert read_number(text) == 204816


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
