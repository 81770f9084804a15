"""What a player has seen of a stranger, which habits still fit that, and how to find out more."""

from functools import lru_cache

from rps_gui.game.match import Match
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.game.rules.naming import Naming
from rps_gui.game.strangers.answers import Answer, Hint
from rps_gui.game.strangers.dealing import NextMoves, deal, different_habits
from rps_gui.game.strangers.habits import (
    Clue,
    Habit,
    Source,
    Trigger,
    clues_in,
    situations_in_reach,
)
from rps_gui.game.words.message import Message, message

_COST_OF_A_ROUND = 1
_COST_OF_A_LOST_ROUND = 6
_LOOK_AHEAD = 3  # Every situation that is in reach at all can be reached in this many rounds.


class Evidence:
    """All that follows from a match against a stranger, as far as it has gone.

    evidence = Evidence(match)
    evidence.narrowing  # This may be [45, 15, 3], if three habits still fit.
    controller.playing.answer(evidence.answer(habit))
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self.number = match.setup.seed or 0
        self.rule = match.setup.rule if isinstance(match.setup.rule, Naming) else Naming()
        self.level = self.rule.level(self.number)
        self.puzzle = deal(self.number, self.level)
        # This has the number of habits that fitted after no round, after one, after two, ...
        self.counts = [len(self._suspects_after(at)) for at in range(len(match.rounds) + 1)]
        self.suspects = self._suspects_after(len(match.rounds))

    @property
    def narrowing(self) -> list[int]:
        """How many habits fitted at first, and after each time that some were ruled out."""
        at_first = _suspects(self.puzzle.triggers, self.puzzle.start_after(()), ())
        return sorted({len(at_first), *self.counts}, reverse=True)

    def answer(self, habit: Habit) -> Answer:
        rounds = self.match.rounds
        return Answer(habit, self.puzzle.check(habit, rounds), rounds=len(rounds))

    def refutation(self, clue: Clue) -> Message:
        """Why an answer is wrong: by a round that was played, or else by one that could be."""
        yours, its = (move.word for move in clue.last)
        seen = clues_in(self.match.rounds)
        if clue not in seen:
            return message(
                "After you play {yours} and it plays {its}, it would play {move}.",
                yours=yours,
                its=its,
                move=clue.move.word,
            )
        return message(
            "In round {number} it played {move}, after your {yours} and its {its}.",
            number=seen.index(clue) + 2,  # The first clue is in the second round.
            move=clue.move.word,
            yours=yours,
            its=its,
        )

    @property
    def hints(self) -> list[Message]:
        """Those that were taken, and still help. An experiment goes on until the count falls."""
        answers = self.match.answers
        if len(self.suspects) == 1:
            taken = sum(answer.hint is Hint.POINTER for answer in answers)
            return [_pointer(when, reply.source) for when, reply in self.puzzle.habit.halves][
                :taken
            ]
        begun_at = [self.counts[it.rounds] for it in answers if it.hint is Hint.EXPERIMENT]
        is_going_on = len(self.suspects) in begun_at and self.match.takes_moves
        return [self._experiment()] if is_going_on else []

    @property
    def next_hint(self) -> Answer | None:
        """None if a hint would say nothing new, or would cost the last heart."""
        match = self.match
        if not match.rounds or match.tally.hearts <= 1:
            return None
        if len(self.suspects) == 1 and len(self.hints) < len(self.puzzle.habit.halves):
            return Answer(hint=Hint.POINTER, rounds=len(match.rounds))
        if len(self.suspects) > 1 and not self.hints and match.takes_moves:
            return Answer(hint=Hint.EXPERIMENT, rounds=len(match.rounds))
        return None

    def best_move(self, last: Round) -> Move:
        """The move that risks least, and leads soonest to a round that shows something new."""
        suspects = [different_habits(self.puzzle.triggers)[habit] for habit in self.suspects]
        costs = dict.fromkeys(Move, 0)
        for its_move in {suspect[last] for suspect in suspects}:
            remaining = [suspect for suspect in suspects if suspect[last] is its_move]
            for move in Move:
                played = Round(move, its_move)
                later = _cost_of_news(remaining, played, _LOOK_AHEAD) or 0
                costs[move] += len(remaining) * (_cost(played) + later)
        return min(Move, key=lambda move: costs[move])

    def _experiment(self) -> Message:
        """Two theories that both fit, and the coming situation on which they disagree."""
        situation = self.match.rounds[-1]
        first = self.suspects[0]
        while len({habit.move_after(situation) for habit in self.suspects}) == 1:
            situation = Round(self.best_move(situation), first.move_after(situation))
        expected = Clue(situation, first.move_after(situation))
        second = next(habit for habit in self.suspects if not habit.fits(expected))
        return message(
            # Translators: {first} and {second} are sentences like "It copies your last move."
            "What comes after your {yours} and its {its}? Here are two ideas that fit: “{first}” "
            "and “{second}” Play on to tell them apart.",
            yours=situation.player.word,
            its=situation.opponent.word,
            first=first.reply_after(situation).sentence,
            second=second.reply_after(situation).sentence,
        )

    def _suspects_after(self, count: int) -> list[Habit]:
        rounds = self.match.rounds[:count]
        earned = [it.clue for it in self.match.answers if it.clue and it.rounds <= count]
        clues = (*clues_in(rounds), *earned)
        return _suspects(self.puzzle.triggers, self.puzzle.start_after(rounds), clues)


def _pointer(when: Message, source: Source) -> Message:
    if source is Source.ITS_MOVE:
        # Translators: a hint. {when} is like "After a tie", and "it" is the stranger.
        return message("{when}, it looks at its last move. What does it play then?", when=when)
    if source is Source.YOUR_MOVE:
        return message("{when}, it looks at your last move. What does it play then?", when=when)
    return message("{when}, it looks at nothing. Which move does it always play?", when=when)


@lru_cache(maxsize=1000)
def _suspects(
    triggers: tuple[Trigger, ...], start: tuple[Round, ...], clues: tuple[Clue, ...]
) -> list[Habit]:
    """The habits that fit. Of those that play alike from `start` on, only the simplest is kept."""
    by_play: dict[tuple[Move, ...], Habit] = {}
    for habit, moves in different_habits(triggers).items():
        is_too_simple = triggers and not habit.trigger
        if not is_too_simple and all(moves[clue.last] is clue.move for clue in clues):
            situations = situations_in_reach(habit, start)
            by_play.setdefault(tuple(moves[last] for last in situations), habit)
    return list(by_play.values())


def _cost_of_news(suspects: list[NextMoves], last: Round, rounds_left: int) -> int | None:
    """The cheapest way to a situation on which the suspects disagree; None if there is no way."""
    its_move = suspects[0][last]
    if any(suspect[last] is not its_move for suspect in suspects):
        return 0
    if rounds_left == 0:
        return None
    costs = []
    for move in Move:
        played = Round(move, its_move)
        later = _cost_of_news(suspects, played, rounds_left - 1)
        if later is not None:
            costs.append(_cost(played) + later)
    return min(costs, default=None)


def _cost(played: Round) -> int:
    return _COST_OF_A_LOST_ROUND if played.outcome is Outcome.LOSS else _COST_OF_A_ROUND
