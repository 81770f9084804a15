"""The menu-driven classic game."""

import sys
import threading

from rps_gui.game.computer.opponent import Opponent
from rps_gui.game.match import Match, Setup
from rps_gui.game.moves import Move, Round
from rps_gui.game.players.player import Player, Side
from rps_gui.game.words import texts
from rps_gui.play.running_match import RunningMatch
from rps_gui.play.seats import ComputerSeat
from rps_gui.storage.save import backups
from rps_gui.storage.users import Users
from rps_gui.system.errors import SaveChanged, SaveDamaged, SaveError, SaveTooNew
from rps_gui.terminal import sentences
from rps_gui.terminal.asking import ask_name, choose, choose_move

_HIGH_SCORES = "Display High Scores"
_PLAY = "Play a Round"
_RETRY = "Try Again"


def run(users: Users, opponent: Opponent) -> None:
    users.load_users()
    # In a thread, the backup delays no round.
    backup = threading.Thread(target=_back_up, args=(users,))
    backup.start()
    try:
        _main_menu(users, opponent)
    finally:
        users.save_users()
        backup.join()
        _back_up(users)  # On the first day, there was no save at the start.
    print(f"Thank you for playing {texts.TITLE}!")


def _main_menu(users: Users, opponent: Opponent) -> None:
    options = (sentences.NEW_GAME, sentences.LOAD_GAME, _HIGH_SCORES, sentences.EXIT)
    while (choice := choose(texts.TITLE, options)) != sentences.EXIT:
        if choice == _HIGH_SCORES:
            users.display_highscore()
            continue
        name = ask_name()
        returning = choice == sentences.LOAD_GAME
        if returning or users.create_user(name):
            player = users.players.find(name)
            if player is None:
                print(f"{texts.ERROR_PREFIX}{texts.NAME_UNKNOWN}")
                continue
            _remember(users, player)
            print(sentences.greeting(player.name, returning=returning))
            _game_menu(users, player, opponent)


def _remember(users: Users, player: Player) -> None:
    """A save that cannot be written can still be looked at."""
    try:
        users.players.remember(player)
    except SaveError as error:
        print(f"{texts.ERROR_PREFIX}{error}")


def _game_menu(users: Users, player: Player, opponent: Opponent) -> None:
    # A match that is not stored itself goes to free play, and abandons no unfinished one.
    running = RunningMatch(Match(Setup(), Side.of(player)), ComputerSeat(opponent), users)
    options = (_PLAY, sentences.VIEW_STATS, sentences.EXIT)
    while (choice := choose("RPS Game Menu", options)) != sentences.EXIT:
        try:
            # Another window may have played as this player meanwhile.
            user = users.user_for(users.players.reread(player))
            if choice == _PLAY:
                _play_round(running, choose_move(user.get_round() + 1))
            else:
                user.display_user()
        except SaveChanged as error:
            print(f"{texts.ERROR_PREFIX}{error}")
            return


def _play_round(running: RunningMatch, move: Move) -> None:
    assert running.right.move is not None
    played = Round(move, running.right.move)
    while True:
        try:
            running.play(played)
        except (SaveChanged, SaveDamaged, SaveTooNew):
            print(texts.NOT_SAVED)
            raise
        except SaveError as error:
            print(f"{texts.ERROR_PREFIX}{texts.NOT_SAVED} {error}")
            if not _wants_retry():
                raise
        else:
            print(sentences.result_line(played), flush=True)
            return


def _wants_retry() -> bool:
    try:
        return choose("Save the Round", (_RETRY, sentences.EXIT)) == _RETRY
    except EOFError:
        return False


def _back_up(users: Users) -> None:
    try:
        backups.make_daily(users.save.path, users.save.clock())
    except SaveError as error:
        print(f"{texts.NO_BACKUP} {error}", file=sys.stderr)
