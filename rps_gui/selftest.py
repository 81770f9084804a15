"""`rps self-test`: proves that this very installation works, in a temporary folder."""

import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import miniaudio
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from rps_gui.controller import Controller
from rps_gui.game.ladder.rungs import RUNGS
from rps_gui.game.matches.match import Setup
from rps_gui.game.moves import Move
from rps_gui.game.rules.classic import Series
from rps_gui.opponents import CATALOGUE
from rps_gui.opponents.bots.bot_file import BotFile
from rps_gui.play.arena import Arena
from rps_gui.play.entrants import name_entrants
from rps_gui.storage.transfer import exporting, importing
from rps_gui.storage.users import Users
from rps_gui.system.folders import SAVE_NAME
from rps_gui.ui import app
from rps_gui.ui.game.game_page import GamePage
from rps_gui.ui.language import translate
from rps_gui.ui.page import Place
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
            _check_wrong_call()
            _check_resources()
            rounds = _play_in_window(application, Path(folder))
            _check_save(Path(folder), rounds)
            _check_arena(Path(folder))
        except Exception as error:
            problems.append(str(error) if isinstance(error, _Failure) else repr(error))
    if problems:
        print(f"The self-test failed: {problems[0]}.", file=sys.stderr)
        return 1
    print(f"The self-test passed: {len(Place)} pages opened, {rounds} rounds saved and read back.")
    return 0


def _expect(fact: object, otherwise: str) -> None:
    if not fact:
        raise _Failure(otherwise)


def _check_wrong_call() -> None:
    """The download postpones the part of PySide6 that words this error. It must still come."""
    try:
        QSize("wrong")  # type: ignore[call-overload]
    except TypeError as error:
        _expect("QSize" in str(error), f"a wrong call to Qt is not explained ({error})")
    else:
        raise _Failure("a wrong call to Qt gave no error")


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
        controller.players.create(_NAME)
        controller.matches.start(Setup("mind-reader", Series(len(Move))))
        page = window.page
        if not isinstance(page, GamePage):
            raise _Failure(f"the match did not start ({window.footer.notices.label.text()})")
        for move in Move:
            page.moves.buttons[move].click()
            shown = translate(move.word) in page.scene.accessibleName()
            _expect(shown, f"playing {move.label} gave no result")
        wait_until(lambda: window.place is Place.RESULT, "the result did not appear")
        rounds = controller.playing.snapshot.score.rounds
        _open_every_page(window)
        figures = [f"figures/{rung.opponent}" for rung in RUNGS]
        for art in ["rock", "paper", "scissors", "star", *figures]:
            _expect(window.theme.art(art).isValid(), f"the picture {art} is missing")
        wait_until(lambda: not window.windowIcon().pixmap(32).isNull(), "the icon cannot be drawn")
        window.close()
        return rounds


def _open_every_page(window: Window) -> None:
    def draw(place: Place, subject: object = None) -> None:
        window.go(place, subject)
        _expect(not window.grab().isNull(), f"the page {place.name} cannot be drawn")

    controller = window.controller
    for place in Place:
        # These three need a match or a cup, which they get below.
        if place not in (Place.REVIEW, Place.NAME_IT, Place.CUP):
            draw(place)
    draw(Place.REVIEW, controller.playing.snapshot.match_id)
    controller.strangers.meet(controller.strangers.today())
    draw(Place.NAME_IT)
    friends = []
    for name in ("Ann", "Bo", "Cy"):
        controller.players.create(name)
        friends.append(controller.players.current)
    controller.cups.draw([friend for friend in friends if friend], wins_needed=2)
    draw(Place.CUP)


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
    importing.import_players(copy.save, table, languages=["ru"])
    _expect(copy.read_user("Мира")[1], "a table in a Windows code page is misread")


def _check_arena(folder: Path) -> None:
    bot = folder / f"{_NAME}.py"
    bot.write_text(_BOT, encoding="utf-8")
    arena = Arena(name_entrants([BotFile(bot), "predictable"]), rounds=20, seed=0)
    arena.play()
    _expect(not arena.left_out, f"a bot cannot run ({arena.left_out})")
    best = arena.standings()[0]
    _expect(best.name == _NAME and best.net == 13, "a bot's match came out wrong")
