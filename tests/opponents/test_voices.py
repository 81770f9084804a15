"""The opponents speak now and then, and give nothing away but their habits."""

import random
from itertools import pairwise

import pytest

from rps_gui import Move, Users
from rps_gui.controller.notices import Notices
from rps_gui.controller.playing import Playing
from rps_gui.game.computer.voice import Talker
from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.moves import Round
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.opponents import CATALOGUE, create
from rps_gui.opponents.characters.character import Character
from rps_gui.play.starter import Host
from tests.helpers import P, R, S, play, player

CHARACTERS = [kind.key for kind in Character.__subclasses__() if kind.hint]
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
def host(users, save):
    users.create_user("Ann")
    return Host(Users(save), CATALOGUE, lambda: 7)


@pytest.fixture
def ann(host):
    return player(host.users, "Ann")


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


def test_speaking_changes_no_move(host, ann):
    table = host.start(ann, Setup("boulder", Series(30)))
    silent = create("boulder", table.match.setup.seed)
    play(table, *[R] * 30)
    for played in table.match.rounds:
        assert silent.choose() is played.opponent
        silent.observe(played.opponent, played.player)


def test_a_resumed_match_goes_on_with_the_same_lines(host, ann):
    table = host.start(ann, Setup("mind-reader", Series(30)))
    heard = set()
    for move in random.Random(2).choices(list(Move), k=15):
        play(table, move)
        resumed = host.resume(ann, Mode.COMPUTER)
        assert resumed.right.line(resumed.match) == table.right.line(table.match)
        heard.add(table.right.line(table.match))
    assert len(heard) > 1


@pytest.mark.parametrize(
    ("rule", "move", "closing_word"),
    [
        (FirstTo(1), P, "You win. Next time I will do exactly the same."),
        (FirstTo(1), S, "I win. Beginning victory dance."),
        (Series(1), R, "A tie! We must play again."),
    ],
)
def test_the_closing_word_waits_until_the_round_has_been_shown(
    qapp, host, ann, rule, move, closing_word
):
    notices = Notices(qapp)
    playing = Playing(notices)
    playing.begin(host.start(ann, Setup("predictable", rule)))
    playing.pick(move)
    assert str(playing.snapshot.line) == "Beep. Starting my list of moves."
    playing.end_reveal()
    assert str(playing.snapshot.line) == closing_word
