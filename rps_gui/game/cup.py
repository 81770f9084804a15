"""A knockout cup. Only its draw is stored: the bracket follows from the matches that were played.

The draw gives each player a place, from 0 at the top of the bracket. The places are halved again
and again, and the winners of two halves meet. So a bye only ever skips the first match.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from rps_gui.game.matches.match import PERSON, Mode, NextMatch, Setup
from rps_gui.game.matches.side import Side
from rps_gui.game.players.player import Player
from rps_gui.game.rules.cup_match import CupMatch
from rps_gui.game.score import Score
from rps_gui.game.words.message import message

SIZES = range(3, 9)


class Played(NamedTuple):
    """A stored match of the cup, with its score as the left side sees it."""

    rule: CupMatch
    score: Score


class Pairing(NamedTuple):
    """One box of the bracket. `left`, `right` and `winner` are places, or None if not yet known."""

    places: range  # The winner is the best of all these.
    stage: int  # It is 0 for the final, 1 for a semi-final, and 2 for a quarter-final.
    left: int | None
    right: int | None
    score: Score
    winner: int | None
    is_walkover: bool


class Cup:
    """Works out who has won what, and who is next.

    cup = Cup(uid=1, wins_needed=3, sides=[ann, bo, cy])
    cup.next_pairing  # Ann against Bo. Cy has a bye.
    """

    def __init__(
        self,
        uid: int,
        wins_needed: int,
        sides: Sequence[Side],
        played: Sequence[Played] = (),
        absent: frozenset[int] = frozenset(),
        is_given_up: bool = False,
    ) -> None:
        """`played` has the oldest match first. `absent` has the places of those who have gone."""
        self.uid = uid
        self.wins_needed = wins_needed
        self.sides = tuple(sides)
        self.absent = absent
        self.is_given_up = is_given_up
        self._played = tuple(played)

    @cached_property
    def pairings(self) -> list[Pairing]:
        """Stage by stage and from the top down, so the final comes last."""
        found: list[Pairing] = []
        self._find_winner(range(len(self.sides)), 0, self.absent, found)
        return sorted(found, key=lambda pairing: -pairing.stage)

    @property
    def champion(self) -> Side | None:
        place = self.pairings[-1].winner
        return None if place is None or self.is_given_up else self.sides[place]

    @property
    def has_byes(self) -> bool:
        """Whether somebody skips the first stage, because there are too few players to fill it."""
        return len(self.sides) not in (4, 8)

    @property
    def is_over(self) -> bool:
        return self.is_given_up or self.champion is not None

    @property
    def company(self) -> list[Player]:
        """Everybody who has not left, whether or not they can still win."""
        staying = [side for place, side in enumerate(self.sides) if place not in self.absent]
        return [side.player for side in staying if side.player]

    @property
    def contenders(self) -> list[int]:
        """The places of those who can still win."""
        out = set(self.absent)
        for pairing in self.pairings:
            if pairing.winner is not None:
                out.update(place for place in pairing.places if place != pairing.winner)
        return [place for place in range(len(self.sides)) if place not in out]

    @property
    def next_pairing(self) -> Pairing | None:
        """A match that has begun comes first. Otherwise, whoever has just played gets a rest."""
        if self.is_over:
            return None
        undecided = [pair for pair in self.pairings if pair.winner is None]
        ready = [pair for pair in undecided if pair.left is not None and pair.right is not None]
        begun = [pair for pair in ready if pair.score.rounds]
        tired = self._played[-1].rule.places if self._played else ()
        rested = [pair for pair in ready if pair.left not in tired and pair.right not in tired]
        return (begun or rested or ready)[0]

    @property
    def next_match(self) -> NextMatch | None:
        pairing = self.next_pairing
        if pairing is None or pairing.left is None or pairing.right is None:
            return None
        rule = CupMatch(self.wins_needed, self.uid, pairing.stage, (pairing.left, pairing.right))
        setup = Setup(PERSON, rule, mode=Mode.CUP)
        score = pairing.score if pairing.score.rounds else None
        left = self.sides[pairing.left]
        right = self.sides[pairing.right]
        name = message("Cup: {left} against {right}", left=left.name, right=right.name)
        return NextMatch(setup, left, right, score, name=name)

    def _find_winner(
        self, places: range, stage: int, absent: frozenset[int], found: list[Pairing]
    ) -> int | None:
        """Return the winner among `places`, if there is one yet. Their pairings go into `found`."""
        if len(places) == 1:
            return places[0]
        upper, lower = halves(places)

        # Once a match has begun here, its two players are through and all the others are out.
        # So it is too late for somebody whom Undo has brought back.
        absent_earlier = absent
        for match in self._played:
            if match.rule.places[0] in upper and match.rule.places[1] in lower:
                absent_earlier = frozenset(places) - set(match.rule.places)
        left = self._find_winner(upper, stage + 1, absent_earlier, found)
        right = self._find_winner(lower, stage + 1, absent_earlier, found)

        score = self._score_between(left, right)
        winner = None
        is_walkover = False
        if max(score.wins, score.losses) >= self.wins_needed:
            winner = left if score.lead > 0 else right
        elif left is not None and right is not None and (left in absent or right in absent):
            winner = left if right in absent else right
            is_walkover = True
        found.append(Pairing(places, stage, left, right, score, winner, is_walkover))
        return winner

    def _score_between(self, left: int | None, right: int | None) -> Score:
        """After a restore two copies of a match can differ. The one that got further counts."""
        scores = [match.score for match in self._played if match.rule.places == (left, right)]
        return max(scores, key=lambda one: (max(one.wins, one.losses), one.rounds), default=Score())


def halves(places: range) -> tuple[range, range]:
    middle = (len(places) + 1) // 2
    return places[:middle], places[middle:]


class FriendRecord(NamedTuple):
    """How somebody has done against other people. `matches` are won, tied and lost."""

    player: Player
    cups_won: int
    matches: Score
