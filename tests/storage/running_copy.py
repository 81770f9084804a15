"""One running copy of the game without its window, for the tests of the save."""

import itertools

from rps_gui import Move, Users
from rps_gui.game.match import PERSON, Match, Mode, Setup
from rps_gui.game.moves import Round
from rps_gui.game.players.player import Side
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import MatchStarter
from rps_gui.storage.save.cups import CupStore
from rps_gui.storage.save.results import Results
from tests.helpers import match_store


class RunningCopy:
    """It takes players by their names."""

    def __init__(self, path, seed=1, **options):
        self.users = Users(path, **options)
        self.save = self.users.save
        self.players = self.users.players
        self.matches = match_store(self.users)
        self.cups = CupStore(self.save)
        self.results = Results(self.save)
        self.starter = MatchStarter(self.users, CATALOGUE, itertools.count(seed).__next__)

    def player(self, name):
        return self.players.find(name)

    def create(self, *names):
        return [self.players.create(name) for name in names]

    def start(self, name, setup):
        return self.starter.start(Match(setup, Side.of(self.player(name))))

    def start_two(self, left, right, rule):
        sides = Side.of(self.player(left)), Side.of(self.player(right))
        return self.starter.start(Match(Setup(PERSON, rule, mode=Mode.FRIENDS), *sides))

    def next_in_cup(self, uid):
        cup = self.cups.find(uid)
        begun = self.cups.begun_match(cup)
        return self.starter.resume(begun) if begun else self.starter.start(cup.next_match)

    def unfinished(self, name, mode=None):
        return self.matches.unfinished(self.player(name), mode)

    def resume(self, name, mode):
        [match] = self.unfinished(name, mode)
        return self.starter.resume(match)

    def past(self, name):
        return self.matches.past(self.player(name), most=10_000)

    def champions(self):
        return {player.name: won for player, won in self.cups.cups_won().items() if won}


def get(running, outcomes):
    """Give the left side these wins, ties and losses, like "WTL", while the match takes moves."""
    for outcome in outcomes:
        if running.match.takes_moves:
            theirs = Move.ROCK if running.match.right.is_person else running.right.move
            running.play(Round(theirs.shifted("TWL".index(outcome)), theirs))
    return running
