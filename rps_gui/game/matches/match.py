"""A match: how it is set up, its rounds, and how it is offered to a player."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rps_gui.game.computer.opponent import DEFAULT_OPPONENT
from rps_gui.game.matches.side import Side
from rps_gui.game.moves import Outcome, Round
from rps_gui.game.rules.classic import FirstTo, FreePlay, Rule, Series
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.rules.older import Challenge, Final
from rps_gui.game.score import Score
from rps_gui.game.strangers.naming import Naming
from rps_gui.game.words.message import Message

SEEDS = range(-(2**31), 2**31)
PERSON = "person"  # This takes the place of an opponent's key in a match between two people.

# These are all the rules that a stored match can have, by the word that the save knows them by.
RULES = {
    rule.kind: rule for rule in (FreePlay, FirstTo, Series, Challenge, Final, Naming, CupMatch)
}


class Mode(StrEnum):
    """Where a match belongs."""

    COMPUTER = "computer"
    LADDER = "ladder"
    TWO_PLAYERS = "two players"
    STRANGER = "stranger"
    DAILY = "daily"  # This is the first try at a day's stranger, begun on that day.
    CUP = "cup"


class Setup(NamedTuple):
    """What is settled before a match begins."""

    opponent: str = DEFAULT_OPPONENT
    rule: Rule = FreePlay()
    seed: int | None = None
    mode: Mode = Mode.COMPUTER

    @classmethod
    def for_two(cls, rule: Rule) -> "Setup":
        return cls(PERSON, rule, mode=Mode.TWO_PLAYERS)

    @property
    def slot(self) -> str:
        """A player can have one unfinished match in each slot. It is the mode, but for the days.

        Each day's stranger has a slot of its own, so that today's never ends yesterday's.
        """
        return f"{self.mode} #{self.seed}" if self.mode is Mode.DAILY else self.mode

    @property
    def is_classic(self) -> bool:
        """Only a classic match adds to the totals, and is remembered by the setup page."""
        return self.mode is Mode.COMPUTER


class Match:
    """The rounds of one match, or of one sitting of free play, as the left side sees them.

    match = Match(Setup("random", FirstTo(1)))
    match.add(Round(Move.ROCK, Move.SCISSORS))
    match.is_over  # True
    """

    def __init__(self, setup: Setup, scored: bool = True, rounds: Iterable[Round] = ()) -> None:
        self.setup = setup
        self.scored = scored  # This says whether its rounds count for the high scores.
        self.saved_id: int | None = None
        self.uid: int | None = None  # After a restore an id is used again, but this is not.
        self.is_finished = False  # Free play ends only when the player says so.
        self.rounds: list[Round] = []
        self.score = Score()
        self.streak = 0  # This counts the left side's wins in a row, up to now.
        for played in rounds:
            self.add(played)

    @property
    def is_over(self) -> bool:
        return self.is_finished or self.setup.rule.is_over(self.score)

    @property
    def takes_moves(self) -> bool:
        return not self.is_over and self.setup.rule.has_rounds_left(self.score)

    def add(self, played: Round) -> None:
        if not self.takes_moves:
            raise ValueError("The match is over.")
        self.rounds.append(played)
        self.score = self.score.after(played.outcome)
        self.streak = self.streak + 1 if played.outcome is Outcome.WIN else 0


class NextMatch(NamedTuple):
    """A match that one player can go on with, or begin."""

    setup: Setup
    left: Side
    right: Side
    score: Score | None = None  # This is as that player sees it, or None before the match begins.
    sits_right: bool = False  # This says whether that player is the right side.
    name: Message | None = None  # This is given if that player need not be one of the two.

    @property
    def other(self) -> Side:
        return self.left if self.sits_right else self.right
