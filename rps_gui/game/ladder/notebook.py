"""Mind Reader's notebook, which lies open on the ladder's last rung.

A page is a table. Each of its three rows stands for something that can happen in a round, and
counts the moves that the player made next. All of these values are immutable: writing in the
notebook gives a new one.
"""

from enum import Enum, auto
from typing import NamedTuple

from rps_gui.game.moves import Move, Outcome, Round

# The page that goes by the outcome has its rows in this order. The others go by Move's order.
OUTCOME_ROWS = (Outcome.WIN, Outcome.TIE, Outcome.LOSS)


class Topic(Enum):
    """What a page goes by. The pages come in this order."""

    YOUR_MOVE = auto()
    OUTCOME = auto()
    ITS_MOVE = auto()

    def row_after(self, played: Round) -> int:
        """The index of the row that applies after this round."""
        if self is Topic.YOUR_MOVE:
            return played.player
        if self is Topic.OUTCOME:
            return OUTCOME_ROWS.index(played.outcome)
        return played.opponent


class NotebookRow(NamedTuple):
    """How often the player went on with Rock, with Paper and with Scissors."""

    marks: tuple[int, ...]
    expected: Move  # This move has the most marks. Of equals, it was marked last.

    def with_mark(self, move: Move) -> "NotebookRow":
        marks = list(self.marks)
        marks[move] += 1
        expected = move if marks[move] == max(marks) else self.expected
        return NotebookRow(tuple(marks), expected)


class NotebookPage(NamedTuple):
    """One table of the notebook."""

    topic: Topic
    rows: tuple[NotebookRow, ...]
    newest_mark: tuple[int, Move] | None = None  # This is its row's index, and its move.

    def with_mark(self, before: Round, move: Move) -> "NotebookPage":
        """The page once it has noted that `move` came after the round `before`."""
        rows = list(self.rows)
        index = self.topic.row_after(before)
        rows[index] = rows[index].with_mark(move)
        return NotebookPage(self.topic, tuple(rows), newest_mark=(index, move))


class Notebook(NamedTuple):
    """The notebook between two rounds.

    notebook = notebook.after(played)
    notebook.expected  # the move that Mind Reader will now play to beat
    """

    pages: tuple[NotebookPage, ...]
    page_index: int = 0
    rounds_on_page: int = 0  # This counts the rounds since it turned to this page.
    last_round: Round | None = None
    has_circles: bool = True  # Without them, the player has to find the most marks.

    @property
    def page(self) -> NotebookPage:
        """The page that lies open."""
        return self.pages[self.page_index]

    @property
    def is_on_last_page(self) -> bool:
        return self.page_index == len(self.pages) - 1

    @property
    def is_misty(self) -> bool:
        return self.is_on_last_page or not self.has_circles

    @property
    def lit_row(self) -> int | None:
        """The index of the row that applies now. Before the first round, none does."""
        if self.last_round is None:
            return None
        return self.page.topic.row_after(self.last_round)

    @property
    def has_just_turned(self) -> bool:
        return self.page_index > 0 and self.rounds_on_page == 0

    @property
    def hidden_row(self) -> int | None:
        """A misty page gives one free look. After that, mist hides whichever row is lit."""
        if self.is_misty and not self.has_just_turned:
            return self.lit_row
        return None

    @property
    def expected(self) -> Move | None:
        """The move that it expects of the player in the coming round."""
        if self.lit_row is None:
            return None
        return self.page.rows[self.lit_row].expected

    def is_circled(self, row: NotebookRow) -> bool:
        """Where two moves share the most marks, a circle always shows which one it expects."""
        return self.has_circles or row.marks.count(max(row.marks)) > 1

    def after(self, played: Round) -> "Notebook":
        """The notebook after one more round. Every page gets its mark, open or not."""
        pages = self.pages
        if self.last_round is not None:
            pages = tuple(page.with_mark(self.last_round, played.player) for page in pages)
        return self._replace(pages=pages, rounds_on_page=self.rounds_on_page + 1, last_round=played)

    def turned(self) -> "Notebook":
        """The notebook, open at its next page."""
        return self._replace(page_index=self.page_index + 1, rounds_on_page=0)
