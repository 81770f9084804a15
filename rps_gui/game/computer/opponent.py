"""What the game asks of a computer opponent."""

import hashlib
from collections.abc import Callable, Mapping
from random import SystemRandom
from typing import NamedTuple, Protocol, runtime_checkable

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.computer.voice import PLAIN_VOICE, Voice
from rps_gui.game.ladder.bout import Bout
from rps_gui.game.ladder.notebook import Notebook
from rps_gui.game.moves import Move
from rps_gui.game.players.player import Side
from rps_gui.game.rules.knockdown import Knockdowns
from rps_gui.game.rules.rule import Rule
from rps_gui.game.words.message import Message

DEFAULT_OPPONENT = "random"


class Opponent(Protocol):
    """It is handed completed rounds and nothing else, so it cannot cheat."""

    def choose(self) -> Move:
        """Its move for the coming round. Asking again gives the same move."""

    def observe(self, own_move: Move, player_move: Move) -> None:
        """Take in a completed round, which it need not have chosen: history is replayed so."""


@runtime_checkable
class Forecasts(Protocol):
    """An opponent that plays by what it expects of the player."""

    def forecast(self) -> Forecast:
        """The forecast behind the move that `choose` gives now."""


@runtime_checkable
class Remembers(Protocol):
    """An opponent that is shown earlier rounds, and wants to know where they end."""

    def begin_match(self) -> None:
        """All that it has observed so far was the past. The next round is live."""


@runtime_checkable
class ShowsNotebook(Protocol):
    """An opponent that lets the player see how it reads them."""

    def notebook(self) -> Notebook:
        """The notebook behind the move that `choose` gives now."""


@runtime_checkable
class FightsBouts(Protocol):
    """An opponent on the ladder, which gets up with a new habit after each knockdown."""

    def bouts(self) -> tuple[Bout, ...]:
        """Those that have begun. The last is behind the move that `choose` gives now."""


class Secret(NamedTuple):
    """What a player could have found out about an opponent."""

    habit: Message  # This says what it does.
    advice: Message  # This says how to beat that.
    held: frozenset[int] = frozenset()  # It kept to its habit in these rounds, counted from 0.


@runtime_checkable
class KeepsSecret(Protocol):
    """An opponent with a habit, which it gives away after the match."""

    def reveal(self) -> Secret:
        """Its secret, as of the rounds that it has observed."""


class Seal(NamedTuple):
    """A move as text. Its `digest` is shown before the round, and its `text` afterwards."""

    text: str

    @classmethod
    def of(cls, move: Move) -> "Seal":
        # Without the random part, hashing the three words would give the move away.
        return cls(f"{move.label}:{SystemRandom().randbytes(16).hex()}")

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode("ascii")).hexdigest()


class Profile(NamedTuple):
    """How an opponent is offered to players, and how the game treats it."""

    key: str
    create: Callable[[int | None], Opponent]  # This makes a fresh opponent from a seed.
    name: Message
    description: Message
    scored: bool = True  # Its rounds count for the totals and the high scores.
    stores_seed: bool = False  # It resumes as it was, though a player could look up its moves.
    asks_seed: bool = False  # The player may choose the seed, and having none has a meaning.
    memory: int = 0  # It is shown this many of the player's latest rounds, from any match.
    is_classic: bool = False  # The classic game offers it.
    voice: Voice = PLAIN_VOICE
    voice_for_seed: Callable[[int], Voice] | None = None  # Each seed has its own lines.
    side_for_seed: Callable[[int], Side] | None = None  # Each seed has its own name and face.
    create_for_ladder: Callable[[int | None], Opponent] | None = None  # It makes a FightsBouts.

    def opponent(self, rule: Rule, seed: int | None) -> Opponent:
        """A fresh opponent for a match under this rule."""
        if self.create_for_ladder and isinstance(rule, Knockdowns):
            return self.create_for_ladder(seed)
        return self.create(seed)

    def side(self, seed: int | None) -> Side:
        """Its name and face in a match with this seed."""
        if self.side_for_seed and seed is not None:
            return self.side_for_seed(seed)
        return Side(self.name, self.key)

    def voice_in_match(self, seed: int | None) -> Voice:
        if self.voice_for_seed and seed is not None:
            return self.voice_for_seed(seed)
        return self.voice


Catalogue = Mapping[str, Profile]  # Each profile is listed under its key.
