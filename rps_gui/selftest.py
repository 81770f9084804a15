"""`rps self-test`: proves that this very installation works, in a temporary folder."""

import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import miniaudio
from PySide6.QtWidgets import QApplication

from rps_gui.controller import Controller
from rps_gui.game.ladder.rungs import RUNGS
from rps_gui.game.match import Setup
from rps_gui.game.moves import Move
from rps_gui.game.rules.classic import Series
from rps_gui.game.strangers.numbers import number_of_day
from rps_gui.game.strangers.record import setup_for
from rps_gui.opponents import CATALOGUE
from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.play.arena import Arena
from rps_gui.play.entrants import name_entrants
from rps_gui.storage.transfer import exporting, importing
from rps_gui.storage.users import Users
from rps_gui.system.files import SAVE_NAME
from rps_gui.ui import app
from rps_gui.ui.game.game_page import GamePage
from rps_gui.ui.language import translate
from rps_gui.ui.page import PageId, Visit
from rps_gui.ui.resources import RESOURCES
from rps_gui.ui.sound import Speaker
from rps_gui.ui.window import Window

_NAME = "Björn ひらがな"
_SECONDS = 20  # No step may take longer than this.
_BOT = """
import collections, itertools, math, operator, random, re, statistics
from rps_gui import Move

def choose(mine, theirs):
    print("✊")
    return theirs[-7].counter if len(theirs) >= 7 else Move.ROCK  # Predictable repeats 7 moves.
"""


class _Failure(Exception):
    """Something does not work. The message says what."""


def run() -> int:
    application = app.create_application()
    problems: list[str] = []
    sys.excepthook = lambda _kind, error, _traceback: problems.append(repr(error))
    with tempfile.TemporaryDirectory() as folder:
        try:
            _check_resources()
            rounds = _play_in_window(application, Path(folder))
            _check_save(Path(folder), rounds)
            _check_arena(Path(folder))
        except Exception as error:
            problems.append(str(error) if isinstance(error, _Failure) else repr(error))
    if problems:
        print(f"The self-test failed: {problems[0]}.", file=sys.stderr)
        return 1
    print(f"The self-test passed: {len(PageId)} pages opened, {rounds} rounds saved and read back.")
    return 0


def _expect(fact: object, otherwise: str) -> None:
    if not fact:
        raise _Failure(otherwise)


def _check_resources() -> None:
    for sound in ("countdown", "cut-win", "wrap-loss", "bounce-tie", "star-1", "match-won"):
        data = (RESOURCES / "sounds" / f"{sound}.wav").read_bytes()
        _expect(miniaudio.decode(data).num_frames, f"the sound {sound} is empty")


def _play_in_window(application: QApplication, folder: Path) -> int:
    def wait_until(done: Callable[[], bool], otherwise: str) -> None:
        deadline = time.monotonic() + _SECONDS
        while not done():
            _expect(time.monotonic() < deadline, otherwise)
            application.processEvents()
            time.sleep(0.005)

    with closing(Controller(folder, CATALOGUE)) as controller:
        controller.preferences.change(sound=False, animation="instant")
        window = Window(controller, Speaker(RESOURCES / "sounds"))
        window.show()
        controller.roster.create(_NAME)
        controller.playing.start(Setup("mind-reader", Series(len(Move))))
        page = window.page
        if not isinstance(page, GamePage):
            raise _Failure(f"the match did not start ({window.overlays.notice.label.text()})")
        for move in Move:
            page.moves.buttons[move].click()
            shown = translate(move.word) in page.scene.accessibleName()
            _expect(shown, f"playing {move.label} gave no result")
        wait_until(lambda: window.visit.page is PageId.RESULT, "the result did not appear")
        rounds = controller.playing.snapshot.match.score.rounds
        _open_every_page(window)
        figures = [f"figures/{rung}" for rung in RUNGS]
        for art in ["rock", "paper", "scissors", "star", *figures]:
            _expect(window.theme.art(art).isValid(), f"the picture {art} is missing")
        wait_until(lambda: not window.windowIcon().pixmap(32).isNull(), "the icon cannot be drawn")
        window.close()
        return rounds


def _open_every_page(window: Window) -> None:
    controller = window.controller
    friends = [controller.saved_players.create(name) for name in ("Ann", "Bo", "Cy")]
    cup = controller.saved_cups.start(friends, wins_needed=2)
    today = number_of_day(controller.today())
    controller.playing.start(setup_for(today, today))
    for page in PageId:
        window.go(Visit(page, cup=cup.uid))
        is_drawn = window.visit.page is page and window.page.loaded and not window.grab().isNull()
        _expect(is_drawn, f"the page {page.name} cannot be drawn")


def _check_save(folder: Path, rounds: int) -> None:
    copy = Users(folder / "copy" / SAVE_NAME)
    importing.import_players(copy.save, folder / SAVE_NAME)
    _found, user = copy.read_user(_NAME)
    _expect(user and user.get_round() == rounds, "the rounds are not in the reopened save")
    exporting.export(copy.save, "rounds", folder / "rounds.csv")
    exported = (folder / "rounds.csv").read_text(encoding="utf-8-sig").count(_NAME)
    _expect(exported == rounds, "the rounds are not in the export")

    table = folder / "excel.csv"
    table.write_text("Name;Wins;Ties;Losses\nМира;7;2;4", encoding="cp1251")
    importing.import_players(copy.save, table, code_page="cp1251")
    _expect(copy.read_user("Мира")[1], "a table in a Windows code page is misread")


def _check_arena(folder: Path) -> None:
    bot = folder / f"{_NAME}.py"
    bot.write_text(_BOT, encoding="utf-8")
    arena = Arena(name_entrants([BotFile(bot), "predictable"]), rounds=20, seed=0)
    arena.play()
    _expect(not arena.left_out, f"a bot cannot run ({arena.left_out})")
    best = arena.standings()[0]
    _expect(best.name == _NAME and best.net == 13, "a bot's match came out wrong")
