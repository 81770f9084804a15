"""Meeting strangers, and naming their habits."""

from rps_gui.controller.matches import Matches
from rps_gui.controller.players import Players
from rps_gui.controller.playing import Playing
from rps_gui.game.matches.saved import StoredMatch
from rps_gui.game.players.player import Player
from rps_gui.game.strangers.draft import Draft
from rps_gui.game.strangers.habits import Habit, clues_in
from rps_gui.game.strangers.naming import Answer, Naming
from rps_gui.game.strangers.numbers import Level, numbers_to_deal
from rps_gui.game.strangers.puzzle import Puzzle
from rps_gui.game.strangers.record import Standing, StrangerRecord, setup_for
from rps_gui.opponents.strangers.dealing import deal, habit_of
from rps_gui.opponents.strangers.solver import count_suspects
from rps_gui.play.host import Host

_MOST_DEALS = 20


class Strangers:
    """Starts a match against a stranger, and takes the answers. `Playing` takes the moves."""

    def __init__(self, host: Host, players: Players, matches: Matches, playing: Playing) -> None:
        self._host = host
        self._store = host.strangers
        self._players = players
        self._matches = matches
        self._playing = playing
        self._drafts: dict[int | None, Draft] = {}  # The key is the match's uid.

    def today(self) -> int:
        """The number of today's stranger."""
        return self._store.today()

    def record(self, player: Player | None = None) -> StrangerRecord:
        """A player's record, by default the current one's. With no player, it is empty."""
        player = player or self._players.current
        return self._store.record(player) if player else StrangerRecord([])

    def board(self) -> list[tuple[Player, Standing]]:
        return self._store.board()

    def meet(self, number: int) -> None:
        """Go on with this stranger if it is unfinished, and otherwise begin."""
        record = self.record()
        for meeting in record.meetings:
            if meeting.number == number and meeting.is_open:
                self._matches.resume(meeting.setup.slot)
                return
        is_first_try_today = number == self.today() and number not in record.days
        self._matches.start(setup_for(number, is_daily=is_first_try_today))

    def meet_another(self, level: Level) -> None:
        """There are only eight easy habits, so deal again rather than repeat one of the latest."""
        latest = [habit_of(meeting.number) for meeting in self.record().meetings[-4:]]
        numbers = numbers_to_deal(level)
        for _deal in range(_MOST_DEALS):
            number = numbers[self._host.seeds() % len(numbers)]
            if habit_of(number) not in latest:
                break
        self._matches.start(setup_for(number))

    def is_learning(self) -> bool:
        """Whether the player has yet to name a first stranger."""
        return self.record().named == 0

    def puzzle(self) -> Puzzle:
        """The puzzle of the stranger on the game page."""
        return deal(self._playing.snapshot.setup.seed or 0)

    def draft(self) -> Draft:
        """What the player has built so far in this match, or else only what they are told."""
        triggers = self.puzzle().triggers
        told = Draft(trigger=triggers[0] if len(triggers) == 1 else None)
        return self._drafts.get(self._playing.table.match.uid, told)

    def keep_draft(self, draft: Draft) -> None:
        """It is kept until the window closes, and is never saved."""
        self._drafts[self._playing.table.match.uid] = draft

    def answer(self, habit: Habit) -> None:
        """Name the habit of the stranger on the game page. What came of it is in the snapshot."""
        match = self._playing.table.match
        if not match.is_over and all(habit.fits(clue) for clue in clues_in(match.rounds)):
            clue = self.puzzle().check(habit, match.rounds)
            self._change_rule(self._rule.with_answer(Answer(habit, clue), match.score))

    def count_suspects(self) -> int:
        """How many habits fit the rounds and the clues. If several do, an answer is a guess."""
        return count_suspects(self.puzzle(), self._playing.table.match.rounds, self._rule.clues)

    def pink_rounds(self, match: StoredMatch) -> frozenset[int]:
        """The places of the rounds in which a stranger used its first rule. Others have none."""
        if not isinstance(match.setup.rule, Naming):
            return frozenset()
        habit = deal(match.setup.seed or 0).habit
        return Draft(trigger=habit.trigger).triggered_rounds(match.rounds)

    def give_up(self) -> None:
        self._change_rule(self._rule.given_up())

    @property
    def _rule(self) -> Naming:
        rule = self._playing.table.match.setup.rule
        assert isinstance(rule, Naming), "Only the pages of a stranger's match ask for this."
        return rule

    def _change_rule(self, rule: Naming) -> None:
        table = self._playing.table
        self._store.change_rule(table.players[0], table.match, rule)
        self._playing.refresh()
