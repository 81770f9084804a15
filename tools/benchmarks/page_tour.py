"""A tour of every page and board: how soon each is up, and how it rests."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt

from rps_gui.game.ladder.rungs import RUNGS, setup_for
from rps_gui.game.match import PERSON, Mode, Setup
from rps_gui.game.rules.classic import FirstTo, Series
from rps_gui.game.strangers.dealing import habit_of
from rps_gui.game.strangers.evidence import Evidence
from rps_gui.game.strangers.numbers import Level
from rps_gui.ui.page import LOAD_GAME, PageId, Visit
from rps_gui.ui.strangers.strangers_page import meet_another
from rps_gui.ui.window import Window
from tools.benchmarks.timing import Action, press, run_loop, timed
from tools.tour.autoplay import go, play, play_in_cup, play_two, settle

_SHARED_PAGES = (PageId.PLAYERS, PageId.FACE, PageId.SETTINGS, PageId.BACKUPS, PageId.HELP)
_IDLE_SECONDS = 2


class Step(NamedTuple):
    """Something that a player does, and the page on which they do it."""

    name: str
    action: Action
    start: PageId = PageId.MENU


def tour(window: Window) -> Iterator[Step]:
    """Between two steps, it plays whatever the next one needs."""
    controller = window.controller
    playing = controller.playing

    def to(page: PageId, name: str = "", start: PageId = PageId.MENU) -> Step:
        return Step(name or page.name, partial(go, window, page), start)

    def ending(mode: str) -> Iterator[Step]:
        yield to(PageId.RESULT, f"result, {mode}", PageId.GAME)
        yield to(PageId.HIGH_SCORES, f"board, {mode}")  # It opens on the mode played last.

    yield from map(to, _SHARED_PAGES)
    yield to(PageId.STATS)
    yield to(PageId.CLASSIC)
    for opponent in ("random", "mind-reader"):
        begin = partial(playing.start, Setup(opponent, Series(1000)))
        yield Step(f"start, {opponent}", begin, PageId.CLASSIC)
    play(window, "WLT" * 333 + "W")
    yield from ending("classic")
    past_match = Visit(PageId.RESULT, past_match=playing.snapshot.match.id)
    yield Step("a past match", partial(window.go, past_match), PageId.STATS)
    yield to(PageId.MENU, start=PageId.CLASSIC)

    yield to(PageId.LADDER)
    for rung in RUNGS:
        yield Step(f"start, {rung}", partial(playing.start, setup_for(rung)), PageId.LADDER)
    play(window, "LWWWW" * 3)
    yield from ending("ladder")

    yield to(PageId.STRANGERS)
    for level in Level:
        meet = partial(meet_another, window.page, level)
        yield Step(f"start, {level.word} stranger", meet, PageId.STRANGERS)
    play(window, "WT" * 5)
    yield to(PageId.NAME_IT, start=PageId.GAME)
    evidence = Evidence(playing.snapshot.match)
    playing.answer(evidence.answer(habit_of(evidence.number)))
    yield from ending("strangers")

    yield to(PageId.FRIENDS)
    people = controller.saved_players.listed(most=8)
    begin = partial(playing.start, Setup(PERSON, FirstTo(3), mode=Mode.FRIENDS), *people[:2])
    yield Step("start, two people", begin, PageId.FRIENDS)
    play_two(window, "WLWW")
    yield from ending("friends")
    cup = controller.saved_cups.start(people, wins_needed=2)
    show_cup = partial(window.go, Visit(PageId.CUP, cup=cup.uid))
    yield Step("CUP", show_cup, PageId.FRIENDS)
    yield Step("start, a cup's match", partial(controller.cups.play_next, cup.uid))
    for _match in range(7):
        play_in_cup(window)
    yield Step("the champion", show_cup, PageId.RESULT)


def times(window: Window) -> dict[str, list[float]]:
    """What was timed, and its times in order."""
    taken = defaultdict(list)
    for step in tour(window):
        for _ in range(3):
            go(window, step.start)
            settle(window)
            taken[step.name].append(timed(step.action))
            settle(window)
    window.go(LOAD_GAME)
    settle(window)
    keys = [Qt.Key.Key_P, Qt.Key.Key_L, Qt.Key.Key_Backspace, Qt.Key.Key_Backspace]
    taken["a letter of a search"] = [press(window, key) for key in keys]
    return taken


def idle(window: Window) -> None:
    """Each page is left alone with animation on, once its confetti has had time to fall."""
    seen = set()
    for step in tour(window):
        go(window, step.start)
        window.controller.preferences.change(animation="full")
        step.action()
        if window.visit.page not in seen or step.start is PageId.RESULT:
            seen.add(window.visit.page)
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
