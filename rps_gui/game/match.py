"""A match: how it is set up, who plays it, and how it stands."""

from enum import StrEnum
from typing import NamedTuple

from rps_gui.game.computer.opponent import DEFAULT_OPPONENT
from rps_gui.game.moves import Outcome, Round
from rps_gui.game.players.player import NOBODY, Player, Side
from rps_gui.game.rules.classic import FirstTo, FreePlay, Series
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.rules.knockdown import Knockdowns
from rps_gui.game.rules.naming import Naming
from rps_gui.game.rules.older import OLDER_RULES
from rps_gui.game.rules.rule import Rule, Tally
from rps_gui.game.score import Score
from rps_gui.game.strangers.answers import Answer

SEEDS = range(-(2**31), 2**31)
PERSON = "person"  # This stands for the opponent's key in a match between two people.

# These are all the rules that a saved match can have, by the word that the save knows them by.
RULES = {
    rule.kind: rule
    for rule in (FreePlay, FirstTo, Series, CupMatch, Knockdowns, Naming, *OLDER_RULES)
}

Turn = Round | Answer  # A match goes on by one of these at a time.


class Mode(StrEnum):
    """A way to play. Each has a card on the menu, and a board in the high scores."""

    CLASSIC = "classic"
    LADDER = "ladder"
    STRANGERS = "strangers"
    FRIENDS = "friends"


class Setup(NamedTuple):
    """What is settled before a match begins."""

    opponent: str = DEFAULT_OPPONENT
    rule: Rule = FreePlay()
    seed: int | None = None
    mode: Mode = Mode.CLASSIC
    on_time: bool = False  # This is True for a day's stranger that was not met late.

    @property
    def slot(self) -> str:
        return self.rule.slot(self.seed)


class Match(NamedTuple):
    """One match, or one sitting of free play, as its left side sees it. It never changes.

    match = Match(Setup("random", FirstTo(1)))
    match = match.after(Round(Move.ROCK, Move.SCISSORS))
    match.tally.verdict  # Outcome.WIN
    """

    setup: Setup
    left: Side = NOBODY
    right: Side = NOBODY
    tally: Tally = Tally()
    rounds: tuple[Round, ...] = ()  # A list of matches leaves these out.
    answers: tuple[Answer, ...] = ()
    is_open: bool = True  # It can go on.
    scored: bool = True  # Its rounds count for the classic high scores.
    id: int = 0  # This is 0 until it is in the save.
    uid: int = 0  # After a restore an id is used again, but this is not.
    started: float = 0

    @property
    def score(self) -> Score:
        return self.tally.score

    @property
    def outcome(self) -> Outcome:
        """How it went. A match without a verdict, such as free play, goes by its score."""
        return self.score.outcome if self.tally.verdict is None else self.tally.verdict

    @property
    def players(self) -> list[Player]:
        """The saved players in it, the left one first."""
        return [side.player for side in (self.left, self.right) if side.player]

    @property
    def first_number(self) -> int:
        """The number of the first of `rounds`. A long sitting is not read from its start."""
        return self.score.rounds - len(self.rounds) + 1

    @property
    def takes_moves(self) -> bool:
        return self.is_open and self.setup.rule.has_rounds_left(self.tally)

    def after(self, turn: Turn) -> "Match":
        """The match with one more round, or with one more answer."""
        rule = self.setup.rule
        if isinstance(turn, Round) and self.takes_moves:
            tally = rule.after_round(self.tally, turn.outcome)
            match = self._replace(rounds=(*self.rounds, turn))
        elif isinstance(turn, Answer) and self.is_open:
            tally = rule.after_answer(self.tally, turn)
            match = self._replace(answers=(*self.answers, turn))
        else:
            raise ValueError("The match is over.")
        return match._replace(tally=tally, is_open=tally.verdict is None)
