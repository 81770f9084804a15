"""Open Book is Mind Reader with its notebook open, so that the player can read it back."""

import random
from collections.abc import Sequence
from typing import TypeVar

from rps_gui.game.computer.opponent import Profile, Secret
from rps_gui.game.computer.voice import Voice
from rps_gui.game.ladder.notebook import Notebook, NotebookPage, Row, Topic
from rps_gui.game.moves import Move, Round
from rps_gui.game.words.message import message

Item = TypeVar("Item")

# A row starts with one of these. They are few marks, so the player's own soon outweigh them.
# A stored match holds only the seed, so a change to this table would alter it on resuming.
_FIRST_MARKS = ((2, 0, 1), (2, 1, 0), (2, 1, 1), (3, 1, 2), (3, 2, 1), (3, 2, 0))


class OpenBook:
    """It always plays to beat the move that its notebook expects, and it never slips."""

    voice = Voice(
        # Translators: a crystal ball with an open notebook says this.
        greeting=message("Look all you like. I will still read you."),
        cheers=(message("Just as it is written."), message("I have that in my notes.")),
        groans=(message("That is not what my notes say!"), message("Are you peeking?")),
        on_winning=message("I read you like a book."),
        on_losing=message("You read me like a book. Take the crown!"),
        clues=(
            message("I play what beats the circled move."),
            message("Work out my move first. Then beat that."),
        ),
        page_turns=(
            message("Wrong page! Now I will go by who won."),
            message("My last page. Soon the mist will hide my row!"),
        ),
    )

    def __init__(self, seed: int | None) -> None:
        # Only random() is promised to give the same numbers in every version of Python.
        self._draw = random.Random(seed).random
        self._first_move = self._pick(list(Move))
        self._notebook = Notebook(tuple(self._first_page(topic) for topic in Topic))
        self._held: list[bool] = []  # This says for each round whether it went by the notebook.

    @classmethod
    def profile(cls) -> Profile:
        """Its entry in the catalogue."""
        return Profile(
            "open-book",
            cls,
            # Translators: the name of an opponent, as in "to read somebody like an open book".
            message("Open Book"),
            message("Mind Reader, with its notebook open"),
            message("In the lit row, find the circled move. It will play what beats that."),
            scored=False,
            stores_seed=True,
            voice=cls.voice,
        )

    def choose(self) -> Move:
        expected = self._notebook.expected
        if expected is None:
            return self._first_move
        return expected.counter

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._held.append(self._notebook.expected is not None and own_move is self.choose())
        self._notebook = self._notebook.after(Round(player_move, own_move))

    def notebook(self) -> Notebook:
        return self._notebook

    def reveal(self) -> Secret:
        return Secret(
            message("It plays what beats the circled move in the lit row."),
            message("Play what loses to the circled move."),
            frozenset(index for index, kept in enumerate(self._held) if kept),
        )

    def _first_page(self, topic: Topic) -> NotebookPage:
        """Each row expects another move, so that it matters which row is lit."""
        first = self._pick(list(Move))
        step = self._pick((1, -1))
        rows = [self._first_row(first.shifted(step * index)) for index in range(3)]
        return NotebookPage(topic, tuple(rows))

    def _first_row(self, expected: Move) -> Row:
        most_first = self._pick(_FIRST_MARKS)
        marks = [most_first[(move - expected) % 3] for move in Move]
        return Row(tuple(marks), expected)

    def _pick(self, items: Sequence[Item]) -> Item:
        return items[int(self._draw() * len(items))]
