"""A knockout cup. Its bracket follows from the draw, and from the matches that were played.

The draw gives each player a position, from 0 at the top of the bracket. The positions are halved
again and again, and the winners of two halves meet. So a bye only ever skips the first match.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rps_gui.game.match import PERSON, Match, Mode, Setup
from rps_gui.game.players.player import Player, Side
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.rules.rule import Tally
from rps_gui.game.score import Score

SIZES = range(3, 9)
VACANT = -1  # This position goes through when both players of a match have left.


class Played(NamedTuple):
    """A match of the cup that has begun, with its score as the left side sees it."""

    positions: tuple[int, int]
    score: Score


class Pairing(NamedTuple):
    """One box of the bracket. `left`, `right` and `winner` are positions, or None until known."""

    positions: range  # The winner is the best of all these.
    stage: int  # It is 0 for the final, 1 for a semi-final, and 2 for a quarter-final.
    left: int | None
    right: int | None
    score: Score
    winner: int | None
    is_walkover: bool


@dataclass(frozen=True)
class Cup:
    """Works out who has won what, and who is next.

    cup = Cup(uid=1, wins_needed=3, sides=(ann, bo, cy))
    cup.next_pairing  # Ann against Bo. Cy has a bye.
    """

    uid: int
    wins_needed: int
    sides: tuple[Side, ...]
    played: tuple[Played, ...] = ()  # The oldest match comes first.
    absent: frozenset[int] = frozenset()  # These have left the cup, or have been deleted.
    is_given_up: bool = False
    winner: int | None = None  # The save keeps the champion's position, so it never changes.

    @cached_property
    def pairings(self) -> list[Pairing]:
        """Stage by stage and from the top down, so the final comes last."""
        everybody = range(len(self.sides))
        out = set(self.absent) if self.winner is None else set(everybody) - {self.winner}
        found: list[Pairing] = []
        self._find_winner(everybody, 0, out | {VACANT}, found)
        return sorted(found, key=lambda pairing: -pairing.stage)

    @property
    def champion(self) -> Side | None:
        return None if self.winner is None else self.sides[self.winner]

    @property
    def has_byes(self) -> bool:
        """Whether somebody skips the first stage, because there are too few players to fill it."""
        return len(self.sides) not in (4, 8)

    @property
    def is_over(self) -> bool:
        return self.is_given_up or self.pairings[-1].winner is not None

    @property
    def players(self) -> list[Player]:
        """Everybody who has not left, whether or not they can still win."""
        staying = [side for index, side in enumerate(self.sides) if index not in self.absent]
        return [side.player for side in staying if side.player]

    @property
    def contenders(self) -> list[Player]:
        """Those who can still win."""
        out = set(self.absent)
        for pairing in self.pairings:
            if pairing.winner is not None:
                out.update(set(pairing.positions) - {pairing.winner})
        sides = [side for position, side in enumerate(self.sides) if position not in out]
        return [side.player for side in sides if side.player]

    @property
    def next_pairing(self) -> Pairing | None:
        """A match that has begun comes first. Otherwise, whoever has just played gets a rest."""
        if self.is_over:
            return None
        undecided = [pair for pair in self.pairings if pair.winner is None]
        ready = [pair for pair in undecided if pair.left is not None and pair.right is not None]
        begun = [pair for pair in ready if pair.score.rounds]
        tired = self.played[-1].positions if self.played else ()
        rested = [pair for pair in ready if pair.left not in tired and pair.right not in tired]
        return (begun or rested or ready)[0]

    @property
    def next_match(self) -> Match | None:
        pairing = self.next_pairing
        if pairing is None or pairing.left is None or pairing.right is None:
            return None
        rule = CupMatch(self.wins_needed, self.uid, pairing.stage, (pairing.left, pairing.right))
        setup = Setup(PERSON, rule, mode=Mode.FRIENDS)
        left = self.sides[pairing.left]
        right = self.sides[pairing.right]
        return Match(setup, left, right, Tally(pairing.score))

    def _find_winner(
        self, positions: range, stage: int, out: set[int], found: list[Pairing]
    ) -> int | None:
        """Return the winner among `positions`, if there is one yet. Pairings go into `found`."""
        if len(positions) == 1:
            return positions[0]
        middle = (len(positions) + 1) // 2
        upper = positions[:middle]
        lower = positions[middle:]

        # Once a match has begun here, its two players are through and all the others are out.
        # So it is too late for a deleted player who is brought back.
        out_earlier = out
        for match in self.played:
            if match.positions[0] in upper and match.positions[1] in lower:
                out_earlier = {VACANT, *positions} - set(match.positions)
        left = self._find_winner(upper, stage + 1, out_earlier, found)
        right = self._find_winner(lower, stage + 1, out_earlier, found)

        score = self._score_between(left, right)
        winner = None
        is_walkover = False
        if max(score.wins, score.losses) >= self.wins_needed:
            winner = left if score.lead > 0 else right
        elif left is not None and right is not None and (left in out or right in out):
            staying = {left, right} - out
            winner = staying.pop() if staying else VACANT
            is_walkover = True
        found.append(Pairing(positions, stage, left, right, score, winner, is_walkover))
        return winner

    def _score_between(self, left: int | None, right: int | None) -> Score:
        """After an import two copies of a match can differ. The one that got further counts."""
        scores = [match.score for match in self.played if match.positions == (left, right)]
        return max(scores, key=lambda one: (max(one.wins, one.losses), one.rounds), default=Score())
