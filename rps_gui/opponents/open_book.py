"""Open Book is Mind Reader with its notebook open, so that the player can read it back."""

import random

from rps_gui.game.computer.opponent import Profile, Secret
from rps_gui.game.computer.voice import Voice
from rps_gui.game.ladder.bout import Bout
from rps_gui.game.ladder.notebook import Notebook, NotebookPage, NotebookRow, Topic
from rps_gui.game.moves import Move, Round, net_win
from rps_gui.game.rules.knockdown import is_knockdown, streak_of
from rps_gui.game.words.message import message
from rps_gui.opponents.characters.habit import pick

# A row starts with one of these. They are few marks, so the player's own soon outweigh them.
# A stored match holds only the seed, so a change to this table would alter it on resuming.
_FIRST_MARKS = ((2, 0, 1), (2, 1, 0), (2, 1, 1), (3, 1, 2), (3, 2, 1), (3, 2, 0))
# Off the ladder, it turns to the second page and to the third when the player is this far ahead.
_LEADS_THAT_TURN_THE_PAGE = (3, 6)

# Each page has a clue, a hint, and its habit in its own words.
_PAGE_WORDS = (
    (
        message("It expects the circled move in the lit row, and plays what beats that."),
        message("Work out its move first. Then beat that."),
        message("I beat what you usually play after your last move."),
    ),
    (
        message("It expects the move with the highest number. If equal, the newest. Keep count!"),
        message("Each of your moves adds one to a number under the mist. Count in your head."),
        message("I beat what you usually play after a win, tie or loss."),
    ),
    (
        message("Plan ahead: the move that it plays now will light the next row."),
        message("Its coming move lights the next row. Remember that row before you play."),
        message("I beat what you usually play after my last move."),
    ),
)


class OpenBook:
    """It always plays to beat the move that its notebook expects, and it never slips."""

    steps: tuple[int, ...] = (1, -1)  # A new page's rows expect moves that are this far apart.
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
    )

    def __init__(self, seed: int | None) -> None:
        self._chance = random.Random(seed)
        self._rounds: list[Round] = []
        self._first_move = pick(self._chance, list(Move))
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
            scored=False,
            stores_seed=True,
            voice=cls.voice,
            create_for_ladder=LadderBook,
        )

    def choose(self) -> Move:
        expected = self._notebook.expected
        if expected is None:
            return self._first_move
        return expected.counter

    def observe(self, own_move: Move, player_move: Move) -> None:
        self._held.append(self._notebook.expected is not None and own_move is self.choose())
        self._rounds.append(Round(player_move, own_move))
        self._notebook = self._notebook.after(self._rounds[-1])
        if not self._notebook.is_on_last_page:
            self._turn_page_if_due()

    def notebook(self) -> Notebook:
        return self._notebook

    def reveal(self) -> Secret:
        return Secret(
            message("It plays what beats the circled move in the lit row."),
            message("Play what loses to the circled move."),
            frozenset(index for index, kept in enumerate(self._held) if kept),
        )

    def _turn_page_if_due(self) -> None:
        lead = sum(net_win(*played) for played in self._rounds)
        if lead >= _LEADS_THAT_TURN_THE_PAGE[self._notebook.page_index]:
            self._notebook = self._notebook.turned()

    def _first_page(self, topic: Topic) -> NotebookPage:
        """Each row expects another move, so that it matters which row is lit."""
        first = pick(self._chance, list(Move))
        step = pick(self._chance, self.steps)
        rows = [self._first_row(first.shifted(step * index)) for index in range(3)]
        return NotebookPage(topic, tuple(rows))

    def _first_row(self, expected: Move) -> NotebookRow:
        most_first = pick(self._chance, _FIRST_MARKS)
        marks = [most_first[(move - expected) % 3] for move in Move]
        return NotebookRow(tuple(marks), expected)


class LadderBook(OpenBook):
    """Open Book on the ladder. A knockdown turns the page, and mist replaces the circles."""

    steps = (-1,)  # With the other, a loop of three moves could win the first two pages.

    def __init__(self, seed: int | None) -> None:
        super().__init__(seed)
        self._starts = [0]

    def bouts(self) -> tuple[Bout, ...]:
        pages = zip(self._starts, _PAGE_WORDS, strict=False)
        return tuple(Bout(start, *words, self.choose().counter) for start, words in pages)

    def _turn_page_if_due(self) -> None:
        """A new page has few marks, and the old answer does not win its first round."""
        if not is_knockdown(streak_of(self._rounds)):
            return
        self._starts.append(len(self._rounds))
        old_move = self.choose()
        turned = self._notebook.turned()._replace(has_circles=False)
        while self.choose() is old_move:
            self._notebook = turned._replace(pages=tuple(map(self._first_page, Topic)))
