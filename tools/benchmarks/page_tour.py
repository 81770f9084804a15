"""A tour of every page and board for benchmark_window: how soon each is up, and how it rests."""

import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt

from rps_gui.game.ladder.rungs import RUNGS
from rps_gui.game.matches.match import Setup
from rps_gui.game.rules.classic import Series
from rps_gui.game.strangers.numbers import Level
from rps_gui.ui.high_scores.high_scores_page import HighScoresPage
from rps_gui.ui.page import Place
from rps_gui.ui.window import Window
from tools.benchmarks.timing import Action, press, run_loop, settle, timed
from tools.tour import autoplay

_PLAIN_PLACES = (
    Place.SETUP,
    Place.STATS,
    Place.PAST_MATCHES,
    Place.PLAYER,
    Place.LOAD_GAME,
    Place.NEW_GAME,
    Place.BACKUPS,
    Place.SETTINGS,
    Place.HELP,
)
_IDLE_SECONDS = 3


class Step(NamedTuple):
    """Something that a player does, and the page on which they do it."""

    name: str
    action: Action
    start: Place = Place.MENU


def tour(window: Window) -> Iterator[Step]:
    """Between two steps, it plays whatever the next one needs."""
    controller = window.controller
    matches = controller.matches
    strangers = controller.strangers

    def to(place: Place, name: str = "", start: Place = Place.MENU) -> Step:
        return Step(name or place.name, partial(window.go, place), start)

    yield Step("a classic match", partial(matches.start, Setup("random", Series(1000))))
    autoplay.play(window, "WLT" * 333 + "W")
    yield to(Place.RESULT, "the result of 1,000 rounds", Place.GAME)
    review = partial(window.go, Place.REVIEW, controller.playing.snapshot.match_id)
    yield Step("the review of 1,000 rounds", review, Place.RESULT)
    yield to(Place.MENU, start=Place.GAME)
    yield to(Place.HIGH_SCORES)
    scores = window.page
    assert isinstance(scores, HighScoresPage)
    for board, choice in list(scores.choices.items())[1:]:
        yield Step(board.__name__, choice.click, Place.HIGH_SCORES)
    yield from map(to, _PLAIN_PLACES)
    yield Step("Mind Reader", partial(matches.start, Setup("mind-reader")), Place.SETUP)

    yield to(Place.LADDER)
    for rung in RUNGS:
        yield Step(f"dealing {rung.opponent}", partial(matches.start, rung.setup), Place.LADDER)
    autoplay.play(window, "W" * 10)
    yield to(Place.RESULT, "the ladder's ending", Place.GAME)

    yield to(Place.STRANGERS)
    for level in reversed(Level):
        meet = partial(strangers.meet_another, level)
        yield Step(f"dealing a stranger, {level.word}", meet, Place.STRANGERS)
    strangers.meet_another(Level.HARD)
    autoplay.play(window, "WT" * 15)
    yield to(Place.NAME_IT, start=Place.GAME)
    strangers.answer(strangers.puzzle().habit)
    yield to(Place.RESULT, "a stranger's result", Place.GAME)

    yield to(Place.FRIENDS)
    company = [controller.players.find_or_add(f"Player {number}") for number in range(8)]
    yield Step("drawing a cup", partial(controller.cups.draw, company, 2), Place.FRIENDS)
    yield Step("a cup's match", controller.cups.play_next, Place.CUP)
    for _match in range(7):
        autoplay.play_in_cup(window)
    yield to(Place.RESULT, "a cup's result", Place.GAME)
    yield to(Place.CUP, "the champion", Place.RESULT)


def times(window: Window) -> Iterator[tuple[str, list[float]]]:
    """What was timed, and its times in order."""
    for step in tour(window):
        taken: list[float] = []
        for _ in range(3):
            window.go(step.start)
            if not taken:
                run_loop(0.6)  # A player takes at least this long to read a new page.
            settle(window)
            taken.append(timed(step.action))
            settle(window)
        yield step.name, taken
    keys = [Qt.Key.Key_P, Qt.Key.Key_L, Qt.Key.Key_Backspace, Qt.Key.Key_Backspace] * 4
    window.controller.matches.start(Setup())  # High Scores will open on its longest board.
    for place in (Place.LOAD_GAME, Place.HIGH_SCORES):
        timed(partial(window.go, place))
        yield f"a search keystroke in {place.name}", [press(window, key) for key in keys]
    scores = window.page
    assert isinstance(scores, HighScoresPage)
    yield "a sort", [timed(partial(scores.table.sort_by, n % 6)) for n in range(1, 19)]


def idle(window: Window) -> None:
    """Every page is left alone with animation on, once its confetti has had time to fall."""
    for step in tour(window):
        window.go(step.start)
        window.controller.preferences.change(animation="full")
        step.action()
        run_loop(4)  # The longest celebration is over by then.
        settle(window)
        switches = _switches()
        used = time.process_time()
        run_loop(_IDLE_SECONDS)
        share = (time.process_time() - used) / _IDLE_SECONDS
        woken = (_switches() - switches).total() - 1  # One wake-up ends the wait.
        print(f"idle after {step.name}: {share:.3%}, {woken} wake-ups")
        window.controller.preferences.change(animation="instant")


def _switches() -> Counter[Path]:
    """By thread, since one may end meanwhile."""
    counts: Counter[Path] = Counter()
    for task in Path("/proc/self/task").glob("*/status"):
        counts[task] = int(task.read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0])
    return counts
