"""Getting a saved match ready for its next move: a new one, or one that was left."""

from collections.abc import Callable
from random import SystemRandom

from rps_gui.game.computer.opponent import Catalogue, FightsBouts, Remembers
from rps_gui.game.computer.voice import Talker
from rps_gui.game.match import SEEDS, Match, Mode, Setup
from rps_gui.game.words import texts
from rps_gui.game.words.message import message
from rps_gui.play.running_match import RunningMatch
from rps_gui.play.seats import ComputerSeat, Seat
from rps_gui.storage.save.matches import MatchStore
from rps_gui.storage.users import Users
from rps_gui.system.errors import SaveChanged

Seeds = Callable[[], int]

# On the ladder these take the place of an opponent's clues, which do not fit all of its habits.
_NUDGES = (message("Stuck? Press Hint. I do not mind."), message("Psst. Try Hint."))


def fresh_seed() -> int:
    return SystemRandom().getrandbits(128)


class MatchStarter:
    """Turns a match into a RunningMatch.

    running = starter.start(Match(Setup("random", FirstTo(3)), Side.of(ann)))
    """

    def __init__(self, users: Users, catalogue: Catalogue, seeds: Seeds = fresh_seed) -> None:
        self._users = users
        self._catalogue = catalogue
        self._seeds = seeds
        self._matches = MatchStore(users.save, catalogue)

    def start(self, match: Match) -> RunningMatch:
        """Store a new match. It needs only its setup, and a side for each person."""
        setup = match.setup
        scored = False
        if not match.right.is_person:
            scored = self._catalogue[setup.opponent].scored and setup.mode is Mode.CLASSIC
            setup = setup._replace(seed=self._seed_to_store(setup))
        stored = self._matches.start(Match(setup, match.left, match.right, scored=scored))
        return self._seat(stored)

    def resume(self, match: Match) -> RunningMatch:
        stored = self._matches.read_as_seated(match.uid)
        if not (stored.is_open and stored.left.player):
            raise SaveChanged(texts.MATCH_CHANGED)
        return self._seat(stored)

    def _seed_to_store(self, setup: Setup) -> int | None:
        profile = self._catalogue[setup.opponent]
        if profile.asks_seed:
            return setup.seed
        if not profile.stores_seed:
            return None
        return SEEDS[self._seeds() % len(SEEDS)]

    def _seat(self, match: Match) -> RunningMatch:
        """An opponent goes by completed rounds alone, so replaying them resumes it."""
        if match.right.is_person:
            return RunningMatch(match, Seat(), self._users)
        setup = match.setup
        profile = self._catalogue[setup.opponent]
        opponent = profile.opponent(
            setup.rule, setup.seed if profile.stores_seed else self._seeds()
        )
        past = list(match.rounds)
        if profile.memory:
            earlier = self._matches.recent_rounds(match.players[0], profile.memory, match.id)
            past = (earlier + past)[-profile.memory :]
        for played in past:
            opponent.observe(played.opponent, played.player)
        if isinstance(opponent, Remembers):
            opponent.begin_match()
        voice = profile.voice_in_match(setup.seed)
        if isinstance(opponent, FightsBouts):
            voice = voice._replace(clues=_NUDGES)
        talker = Talker(voice, match.rounds)
        return RunningMatch(match, ComputerSeat(opponent, talker), self._users)
