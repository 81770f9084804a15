"""What an opponent can say, and when it says it."""

from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from rps_gui.game.moves import Outcome, Round
from rps_gui.game.words.message import Message, message

SHORTEST_PAUSE = 3  # Two lines are this many rounds apart, and more as a match goes on.
LONGEST_PAUSE = 12
STUCK_ROUNDS = 8  # A player is stuck who has won fewer than half of this many latest rounds.

# Translators: an opponent says this when a match has ended in a tie.
_ON_A_TIE = message("A tie! We must play again.")


class Voice(NamedTuple):
    """An opponent's lines. Each list needs two or more, so that none is said twice in a row."""

    greeting: Message
    cheers: tuple[Message, ...]  # It has won a round.
    groans: tuple[Message, ...]  # It has lost a round.
    on_winning: Message
    on_losing: Message
    clues: tuple[Message, ...] = ()  # These give its habit away, each more than the one before.
    pink_cry: Message | None = None  # On the ladder, this stands over it before a pink round.

    def closing_word(self, verdict: Outcome) -> Message:
        """`verdict` is as the player sees it."""
        if verdict is Outcome.TIE:
            return _ON_A_TIE
        return self.on_losing if verdict is Outcome.WIN else self.on_winning


# This is the voice of every opponent that has none of its own.
PLAIN_VOICE = Voice(
    greeting=message("Hello! Can you work me out?"),
    cheers=(message("That one is mine!"), message("Surprised?")),
    groans=(message("Oh! Nicely done."), message("Are you on to me?")),
    on_winning=message("I fooled you! Here is my secret."),
    on_losing=message("You found me out. Well played!"),
)


class Talker:
    """Chooses a line now and then. It hears completed rounds only, so it cannot spoil a move.

    talker = Talker(PLAIN_VOICE)
    talker.line  # This is the greeting.
    talker.hear(Round(Move.ROCK, Move.PAPER))
    talker.line  # This is None, as it has only just spoken.
    """

    def __init__(self, voice: Voice, rounds: Iterable[Round] = ()) -> None:
        self.voice = voice
        self.line: Message | None = voice.greeting
        self._reactions = {Outcome.LOSS: cycle(voice.cheers), Outcome.WIN: cycle(voice.groans)}
        self._clues = cycle(voice.clues)
        self._outcomes: list[Outcome] = []
        self._lines_said = 0
        self._quiet_until = SHORTEST_PAUSE
        self._no_clue_until = STUCK_ROUNDS
        for played in rounds:
            self.hear(played)

    def hear(self, played: Round) -> None:
        self._outcomes.append(played.outcome)
        self.line = self._choose_line(played.outcome)
        if self.line:
            self._lines_said += 1
            pause = min(SHORTEST_PAUSE + self._lines_said // 3, LONGEST_PAUSE)
            self._quiet_until = len(self._outcomes) + pause

    def _choose_line(self, outcome: Outcome) -> Message | None:
        round_number = len(self._outcomes)
        if round_number < self._quiet_until:
            return None
        if self.voice.clues and round_number >= self._no_clue_until and self._player_is_stuck():
            self._no_clue_until = round_number + STUCK_ROUNDS
            return next(self._clues)
        if outcome is Outcome.TIE:
            return None
        return next(self._reactions[outcome])

    def _player_is_stuck(self) -> bool:
        """Whoever has just won twice has probably found the habit, and needs no help."""
        if self._outcomes[-2:] == [Outcome.WIN, Outcome.WIN]:
            return False
        return self._outcomes[-STUCK_ROUNDS:].count(Outcome.WIN) < STUCK_ROUNDS / 2
