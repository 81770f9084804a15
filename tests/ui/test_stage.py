"""What the game page paints: the clashes, the figures and the goal."""

import itertools
from array import array

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage

from rps_gui.game.ladder import rungs
from rps_gui.game.match import Setup
from rps_gui.game.moves import ROUNDS
from rps_gui.game.rules.classic import FirstTo, FreePlay
from rps_gui.ui.game.clashes import IMPACT
from rps_gui.ui.game.scoreboard import Pips
from rps_gui.ui.game.stage import CLASH_MS, PUMP_MS, Stage
from rps_gui.ui.look.colours import LIGHT
from rps_gui.ui.look.theme import SMALLEST_WINDOW
from tools.tour import autoplay

# A colour that only this thing has.
ROCK = "#c6cad9"
PAPER = "#7fb4ee"
HANDLES = "#ff5d6e"
BOW = "#ff7f8c"
GOLD = "#ffd95e"
MAUVE = "#b9a6e8"
MOVES = {"R": ROCK, "P": PAPER, "S": HANDLES}


def begin(person, setup):
    person.window.controller.playing.start(setup)


def stage_of(person):
    [stage] = person.shown(Stage)
    return stage


def spots(widget, colour, box=None):
    """The points that have just this colour, with 0, 0 in the middle of the box."""
    image = widget.grab(box.toRect() if box else widget.rect()).toImage()
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    wanted = QColor(colour).rgb()
    width = image.width()
    return [
        (index % width - width // 2, index // width - image.height() // 2)
        for index, pixel in enumerate(array("I", bytes(image.constBits())))
        if pixel == wanted
    ]


def in_clash(person, colour):
    stage = stage_of(person)
    return spots(stage, colour, stage.mirrored(stage.clash_box()))


def side_of(points):
    """-1 if they lie more to the left, and 1 if more to the right."""
    assert points
    return 1 if sum(x for x, _y in points) > 0 else -1


def widest_gap(values):
    return max(b - a for a, b in itertools.pairwise(sorted(values)))


def two_in_free_play(start):
    """Ann and Bo in free play, so that a test can choose both moves."""
    person = start()
    person.two_players("Ann", "Bo")
    person.click("Free play")
    person.click("Play")
    return person


@pytest.fixture
def pair(start):
    return two_in_free_play(start)


def throw(pair, moves):
    pair.press("ASD"["RPS".index(moves[0])], "JKL"["RPS".index(moves[1])])


def test_each_clash_ends_in_its_own_picture_and_sound(pair):
    for moves, winner in (("SP", -1), ("PS", 1)):
        throw(pair, moves)
        paper = in_clash(pair, PAPER)
        assert (side_of(in_clash(pair, HANDLES)), side_of(paper)) == (winner, -winner)
        assert widest_gap(y for _x, y in paper) > 3 * pair.window.theme.unit  # It is in two.
        assert pair.heard[-1] == "cut-win"
    for moves, winner in (("RS", -1), ("SR", 1)):
        throw(pair, moves)
        handles = in_clash(pair, HANDLES)
        assert (side_of(in_clash(pair, ROCK)), side_of(handles)) == (winner, -winner)
        assert min(y for _x, y in handles) > -2 * pair.window.theme.unit  # They lie on the ground.
        assert pair.heard[-1] == "smash-win"
    for moves in ("PR", "RP"):
        throw(pair, moves)
        rock = [x for x, _y in in_clash(pair, ROCK)]
        paper = [x for x, _y in in_clash(pair, PAPER)]
        assert min(paper) < min(rock) < max(rock) < max(paper)
        assert (bool(in_clash(pair, BOW)), pair.heard[-1]) == (True, "wrap-win")
    for move, colour in MOVES.items():
        throw(pair, move + move)
        assert {x > 0 for x, _y in in_clash(pair, colour)} == {False, True}
        assert not any(in_clash(pair, it) for it in {*MOVES.values(), GOLD} - {colour})
        assert pair.heard[-1] == "bounce-tie"


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_clash_is_gold_or_mauve_and_each_move_is_on_its_players_side(ann, mirrored):
    begin(ann, Setup("predictable"))  # Its moves are R P S.
    if mirrored:
        ann.window.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    own_side = 1 if mirrored else -1
    ann.press("S")
    assert (bool(in_clash(ann, MAUVE)), in_clash(ann, GOLD)) == (True, [])
    assert (side_of(in_clash(ann, HANDLES)), ann.heard[-1]) == (own_side, "smash-loss")
    ann.press("S")
    assert (in_clash(ann, MAUVE), bool(in_clash(ann, GOLD))) == ([], True)
    assert (side_of(in_clash(ann, HANDLES)), ann.heard[-1]) == (own_side, "cut-win")


def frames_of(stage, played, moments):
    stage.reveal(played)
    stage.timeline.pause()
    for moment in moments:
        stage.timeline.setCurrentTime(moment)
        yield stage.grab().toImage()


def test_the_fists_pump_alike_for_all_moves_and_the_clashes_differ(pair):
    pair.window.resize(SMALLEST_WINDOW)
    pair.reads()
    stage = stage_of(pair)
    pumps = [list(frames_of(stage, played, (0, 80, 230, PUMP_MS - 1))) for played in ROUNDS]
    assert all(frames == pumps[0] for frames in pumps)
    assert all(a != b for a, b in itertools.pairwise(pumps[0]))
    just_before = PUMP_MS + int(IMPACT * CLASH_MS) - 1
    clashes = [next(frames_of(stage, played, [just_before])) for played in ROUNDS]
    assert all(a != b for a, b in itertools.combinations(clashes, 2))


def test_a_round_is_over_within_a_second_and_then_nothing_moves(pair):
    pair.window.controller.preferences.change(animation="full")
    throw(pair, "RS")
    clock = stage_of(pair).timeline
    assert (clock.is_running, clock.duration() <= 1000) == (True, True)
    clock.setCurrentTime(clock.duration())
    assert (clock.is_running, pair.sees("Ann wins!")) == (False, True)
    animated = stage_of(pair).grab().toImage()
    pair.window.controller.preferences.change(animation="instant")
    throw(pair, "RS")
    assert (clock.is_running, stage_of(pair).grab().toImage() == animated) == (False, True)


def test_the_opponent_greets_and_takes_each_outcome_in_its_own_way(ann):
    begin(ann, rungs.setup_for("boulder"))
    stage = stage_of(ann)
    assert ann.sees("I have sat here for a million years.")
    looks = []
    for outcome in "WTL":
        ann.play(outcome)
        box = stage.figure_box(1)
        looks.append(stage.grab(box.adjusted(box.width() / 2, box.height() / 2, 0, 0).toRect()))
    assert all(a.toImage() != b.toImage() for a, b in itertools.combinations(looks, 2))


def test_each_opponent_has_its_own_backdrop_from_edge_to_edge(ann):
    corners = set()
    for opponent in ("random", "mind-reader", "boulder"):
        begin(ann, Setup(opponent))
        ann.reads()
        image = ann.window.grab().toImage()
        corners.add((image.pixel(0, 0), image.pixel(image.width() - 1, 0)))
    assert len(corners) == 3
    assert QColor(LIGHT.background).rgb() not in itertools.chain(*corners)


def test_the_pips_show_each_sides_own_wins(ann):
    begin(ann, Setup("random", FirstTo(5)))
    ann.play("WWWL")

    def filled(pips):
        columns = {x for x, _y in spots(pips, LIGHT.accent)}
        return sum(x - 1 not in columns for x in columns)

    assert [filled(pips) for pips in sorted(ann.shown(Pips), key=Pips.x)] == [3, 1]


@pytest.mark.parametrize(("outcomes", "side"), [("WW", -1), ("LL", 1)])
def test_match_point_is_shown_by_the_leader(ann, outcomes, side):
    begin(ann, Setup("random", FirstTo(3)))
    ann.play(outcomes)
    assert ann.reads().count("Match point") == 1
    assert side_of(spots(stage_of(ann), LIGHT.accent)) == side


def test_there_are_at_most_four_controls_besides_the_moves(ann):
    for setup, controls in (
        (Setup("random", FreePlay()), {"View Stats", "Finish"}),
        (Setup("mind-reader", FirstTo(5)), {"View Stats"}),
        (rungs.setup_for("boulder"), {"Hint"}),
    ):
        begin(ann, setup)
        assert set(ann.buttons()) == {"Rock", "Paper", "Scissors", "Menu", "Mute", *controls}


def test_the_stage_keeps_its_size_while_two_people_pick(pair):
    sizes = set()
    for key in "AJSK":
        pair.press(key)
        autoplay.settle(pair.window)
        sizes.add(stage_of(pair).size().toTuple())
    assert len(sizes) == 1
