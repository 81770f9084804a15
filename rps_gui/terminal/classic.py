"""The menu-driven classic game."""

import sys
import threading
from contextlib import suppress

from rps_gui import play
from rps_gui.game import texts
from rps_gui.game.moves import Move
from rps_gui.game.user import User
from rps_gui.storage.history import History
from rps_gui.storage.safety import backups
from rps_gui.storage.users import Users
from rps_gui.system.errors import SaveChanged, SaveDamaged, SaveError, SaveTooNew
from rps_gui.terminal.asking import ask_name, choose, choose_move

_HIGH_SCORES = "Display High Scores"
_PLAY = "Play a Round"
_RETRY = "Try Again"


def run(users: Users) -> None:
    users.load_users()
    backup = threading.Thread(target=_back_up, args=(users,))  # so that it delays no round
    backup.start()
    try:
        _main_menu(users)
    finally:
        users.save_users()
        backup.join()
        _back_up(users)  # on the first day, there was no save at the start
    print(f"Thank you for playing {texts.TITLE}!")


def _main_menu(users: Users) -> None:
    options = (texts.NEW_GAME, texts.LOAD_GAME, _HIGH_SCORES, texts.EXIT)
    while (choice := choose(texts.TITLE, options)) != texts.EXIT:
        if choice == _HIGH_SCORES:
            users.display_highscore()
            continue
        name, returning = ask_name(), choice == texts.LOAD_GAME
        if returning or users.create_user(name):
            _found, user = users.read_user(name)
            if user:
                with suppress(SaveError):  # a read-only save can still be looked at
                    users.note_visit(user)
                print(texts.greeting(user.get_username(), returning=returning))
                _game_menu(users, user)


def _game_menu(users: Users, user: User) -> None:
    game = play.start_classic(History(users, user))
    while (choice := choose("RPS Game Menu", (_PLAY, texts.VIEW_STATS, texts.EXIT))) != texts.EXIT:
        try:
            users.reload(user)  # another copy may have played as this player
            if choice == _PLAY:
                _play_round(game, choose_move(game.round_number))
            else:
                user.display_user()
        except SaveChanged as error:
            print(f"{texts.ERROR_PREFIX}{error}")
            return


def _play_round(game: play.Game, move: Move) -> None:
    while True:
        try:
            result = game.play(move)
        except (SaveChanged, SaveDamaged, SaveTooNew):
            print(texts.NOT_SAVED)
            raise
        except SaveError as error:
            print(f"{texts.ERROR_PREFIX}{texts.NOT_SAVED} {error}")
            if not _wants_retry():
                raise
        else:
            print(texts.result_line(result.played), flush=True)
            return


def _wants_retry() -> bool:
    try:
        return choose("Save the Round", (_RETRY, texts.EXIT)) == _RETRY
    except EOFError:
        return False


def _back_up(users: Users) -> None:
    try:
        backups.make_daily(users.save.path, users.save.clock())
    except SaveError as error:
        print(f"{texts.NO_BACKUP} {error}", file=sys.stderr)
