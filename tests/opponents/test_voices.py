"""The opponents speak now and then, and give nothing away but their habits."""

import random
from itertools import pairwise

import pytest

from rps_gui import Move
from rps_gui.game.computer.voice import Talker
from rps_gui.game.ladder.rungs import RUNGS, setup_for
from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import Round
from rps_gui.game.players.player import Side
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.opponents import CATALOGUE, create
from rps_gui.play.starter import MatchStarter
from tests.helpers import P, R, S, play, player

CHARACTERS = RUNGS[:-1]
ROUND_FOR = {"W": Round(P, R), "T": Round(R, R), "L": Round(S, R)}


def lines_after(key, results):
    """What it says after each round that the player won, tied or lost, from round 1 on."""
    talker = Talker(CATALOGUE[key].voice)
    lines = []
    for result in results:
        talker.hear(ROUND_FOR[result])
        lines.append(talker.line)
    return lines


@pytest.fixture
def starter(users):
    return MatchStarter(users, CATALOGUE, lambda: 7)


@pytest.fixture
def ann(users):
    users.create_user("Ann")
    return Side.of(player(users, "Ann"))


def test_no_two_characters_share_a_line():
    lines = []
    for key in [*CHARACTERS, "random", "predictable", "mind-reader"]:
        voice = CATALOGUE[key].voice
        lines += [voice.greeting, voice.on_winning, voice.on_losing]
        lines += [*voice.cheers, *voice.groans, *voice.clues]
    assert len(set(lines)) == len(lines) > 90


@pytest.mark.parametrize("key", CATALOGUE)
@pytest.mark.parametrize("likely", ["W", "L", "WTL", "WWWTL", "TTTTL"])
def test_it_speaks_now_and_then_and_never_twice_alike(key, likely):
    results = random.Random(1).choices(likely, k=300)
    said = [(index, line) for index, line in enumerate(lines_after(key, results)) if line]
    assert 10 < len(said) < 60
    for (earlier, one), (later, other) in pairwise(said):
        assert later - earlier >= 3
        assert one != other


@pytest.mark.parametrize("key", CHARACTERS)
def test_it_cheers_when_it_wins_and_groans_when_it_loses(key):
    voice = CATALOGUE[key].voice
    assert lines_after(key, "WWL") == [None, None, voice.cheers[0]]
    assert lines_after(key, "LLW") == [None, None, voice.groans[0]]


@pytest.mark.parametrize("key", CHARACTERS)
@pytest.mark.parametrize(
    ("results", "clues"),
    [("L" * 7, 0), ("T" * 10, 1), ("WTL" * 7, 2), ("WWWL" * 10, 0), ("L" * 7 + "W" * 20, 0)],
)
def test_only_a_player_who_is_stuck_gets_clues(key, results, clues):
    voice = CATALOGUE[key].voice
    given = [line for line in lines_after(key, results) if line in voice.clues]
    assert len(given) == clues
    assert given == list(voice.clues[:clues])


def test_speaking_changes_no_move(starter, ann):
    running = starter.start(Match(Setup("boulder", Series(30)), ann))
    silent = create("boulder", running.match.setup.seed)
    play(running, *[R] * 30)
    for played in running.match.rounds:
        assert silent.choose() is played.opponent
        silent.observe(played.opponent, played.player)


def test_a_resumed_match_goes_on_with_the_same_lines(starter, ann):
    running = starter.start(Match(Setup("mind-reader", Series(30)), ann))
    heard = set()
    for move in random.Random(2).choices(list(Move), k=15):
        play(running, move)
        resumed = starter.resume(running.match)
        assert resumed.right.line(resumed.match) == running.right.line(running.match)
        heard.add(running.right.line(running.match))
    assert len(heard) > 1


@pytest.mark.parametrize(
    ("rule", "move", "closing_word"),
    [
        (FirstTo(1), P, "You win. Next time I will do exactly the same."),
        (FirstTo(1), S, "I win. Beginning victory dance."),
        (Series(1), R, "A tie! We must play again."),
    ],
)
def test_the_closing_word_goes_by_the_verdict(starter, ann, rule, move, closing_word):
    running = starter.start(Match(Setup("predictable", rule), ann))
    play(running, move)
    assert str(running.right.line(running.match)) == closing_word


def test_on_the_ladder_a_player_who_is_stuck_is_sent_to_hint(starter, ann):
    running = starter.start(Match(setup_for("grudge"), ann))
    for _ in range(8):
        play(running, running.right.move)
    assert "Press Hint" in str(running.right.line(running.match))
