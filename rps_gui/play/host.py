"""The host seats saved players at a table: for a new match, or for one that they left."""

from collections.abc import Callable, Sequence
from random import Random, SystemRandom

from rps_gui.game.computer.opponent import Catalogue, Remembers
from rps_gui.game.computer.voice import Talker
from rps_gui.game.cup import Cup
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import SEEDS, Match, Mode, NextMatch, Setup
from rps_gui.game.matches.side import Side
from rps_gui.game.players.player import Player
from rps_gui.opponents.dealing import deal
from rps_gui.play.seats import ComputerSeat, PersonSeat
from rps_gui.play.table import Table
from rps_gui.storage.save.cup_store import CupStore
from rps_gui.storage.save.history import History
from rps_gui.storage.save.match_store import MatchStore
from rps_gui.storage.save.stranger_store import StrangerStore
from rps_gui.storage.users import Users

Seeds = Callable[[], int]


def fresh_seed() -> int:
    return SystemRandom().getrandbits(128)


class Host:
    """Turns a setup, or a match in the save, into a Table that is ready for a move.

    host = Host(users, CATALOGUE)
    table = host.start(ann, Setup("random", FirstTo(3)))
    table.left.move = Move.ROCK
    table.play_round()
    """

    def __init__(self, users: Users, catalogue: Catalogue, seeds: Seeds = fresh_seed) -> None:
        self.users = users
        self.catalogue = catalogue
        self.seeds = seeds
        self.store = MatchStore(users.save, catalogue)
        self.history = History(users.save, catalogue)
        self.strangers = StrangerStore(users.save)
        self.cups = CupStore(users.save)

    def start(self, player: Player, setup: Setup) -> Table:
        """Begin a match against the computer, in place of the unfinished one of its mode."""
        if setup == rungs.OLD_FINAL.setup:
            setup = rungs.rung_of(setup.opponent).setup  # Try Again leads to today's last rung.
        scored = self.catalogue[setup.opponent].scored and setup.is_classic
        match = Match(setup._replace(seed=self._seed_to_store(setup)), scored)
        table = self._against_computer(self.users.roster.reread(player), match)
        self.store.start(player, match)
        return table

    def start_two(self, left: Player, right: Player, setup: Setup) -> Table:
        match = Match(setup, scored=False)
        left, right = self.store.start_shared(left, right, match)
        return Table(match, self._seat(left), self._seat(right), self.users)

    def start_next(self, offer: NextMatch) -> Table:
        assert offer.left.player
        if offer.right.player:
            return self.start_two(offer.left.player, offer.right.player, offer.setup)
        return self.start(offer.left.player, offer.setup)

    def resume(self, player: Player, slot: str) -> Table | None:
        offer = self.store.unfinished(player).get(slot)
        match = self.store.reopen(player, offer) if offer else None
        if offer is None or match is None:
            return None
        left = offer.left.player
        assert left
        if offer.right.player:
            return Table(match, self._seat(left), self._seat(offer.right.player), self.users)
        return self._against_computer(left, match)

    def draw_cup(self, company: Sequence[Player], wins_needed: int) -> Cup:
        draw = Random(self.seeds()).sample(company, len(company))
        return self.cups.start(draw, wins_needed)

    def play_in_cup(self, offer: NextMatch) -> Table:
        """Begin a cup's next match, or go on with it."""
        assert offer.left.player
        table = self.resume(offer.left.player, Mode.CUP) if offer.score else None
        return table or self.start_next(offer)

    def next_match(self, player: Player) -> NextMatch:
        """What Continue offers: an unfinished match, or else one like the last."""
        unfinished = self.store.unfinished(player)
        if cup_match := self._next_in_cup(player):
            unfinished[Mode.CUP] = cup_match
        mode = self.store.last_mode(player)
        if mode in unfinished:
            return unfinished[mode]
        like_the_last = self._like_the_last(player, mode)
        if like_the_last.setup.slot in unfinished:
            return unfinished[like_the_last.setup.slot]
        # Free play is never finished, so whoever played it last is still in the middle of it.
        if unfinished and not like_the_last.setup.rule.is_endless:
            return next(iter(unfinished.values()))
        return like_the_last

    def check(self, table: Table) -> None:
        """Bring the people up to date. It raises SaveChanged if the save has moved on."""
        people = self.store.check(table.players, table.match)
        for seat, player in zip(table.people, people, strict=True):
            seat.side = Side.of(player)
            self.users.user_for(player)

    def _like_the_last(self, player: Player, mode: Mode) -> NextMatch:
        """A mode that is not listed here is followed by the player's last classic setup."""
        what_follows: dict[Mode, Callable[[Player], NextMatch | None]] = {
            Mode.LADDER: self._next_rung,
            Mode.TWO_PLAYERS: self.store.last_pair,
            Mode.STRANGER: self._next_stranger,
            Mode.DAILY: self._next_stranger,
            Mode.CUP: self._next_in_cup,
        }
        if follow := what_follows.get(mode):
            if offer := follow(player):
                return offer
            if not self._has_played_classic(player):
                return self._next_rung(player)
        return self._offer(player, self.store.last_setup(player))

    def _has_played_classic(self, player: Player) -> bool:
        records = self.users.roster.records(player)
        return any(score.rounds for score in (player.score, *records.values()))

    def _next_in_cup(self, player: Player) -> NextMatch | None:
        cup = self.cups.unfinished(player)
        return cup.next_match if cup else None

    def _next_rung(self, player: Player) -> NextMatch:
        rung = self.history.ladder_progress(player).next_rung or rungs.RUNGS[-1]
        return self._offer(player, rung.setup)

    def _next_stranger(self, player: Player) -> NextMatch:
        setup = self.strangers.record(player).next_setup(self.strangers.today())
        return self._offer(player, setup)

    def _offer(self, player: Player, setup: Setup) -> NextMatch:
        return NextMatch(setup, Side.of(player), self.catalogue[setup.opponent].side(setup.seed))

    def _seed_to_store(self, setup: Setup) -> int | None:
        profile = self.catalogue[setup.opponent]
        if profile.asks_seed:
            return setup.seed
        if not profile.stores_seed:
            return None
        seed = SEEDS[self.seeds() % 2**32]
        # Stars are for skill, so an attempt that can earn them has to be a fair one.
        return deal(profile, seed) if setup.rule.has_stars else seed

    def _seat(self, player: Player) -> PersonSeat:
        return PersonSeat(self.users.user_for(player), Side.of(player))

    def _against_computer(self, player: Player, match: Match) -> Table:
        setup = match.setup
        profile = self.catalogue[setup.opponent]
        opponent = profile.create(setup.seed if profile.stores_seed else self.seeds())
        past = match.rounds
        if profile.memory:
            earlier = self.store.recent_rounds(player, profile.memory, match.saved_id)
            past = (earlier + past)[-profile.memory :]
        for played in past:
            opponent.observe(played.opponent, played.player)
        if isinstance(opponent, Remembers):
            opponent.begin_match()
        talker = Talker(profile.voice_in_match(setup.seed), match.rounds)
        computer = ComputerSeat(opponent, profile.side(setup.seed), talker)
        return Table(match, self._seat(player), computer, self.users)
