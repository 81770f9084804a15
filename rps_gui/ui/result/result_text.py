"""What the result page says about a match, and where it leads."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from rps_gui.game.match import Match
from rps_gui.ui import words
from rps_gui.ui.language import _, plural
from rps_gui.ui.page import Page, PageId, Visit


class Step(NamedTuple):
    """A button that leads on. The first stands out, and Enter presses it."""

    label: str
    does: Callable[[], object]


@dataclass
class ResultText:
    """A mode starts from `usual_result`, and changes what it likes."""

    match: Match
    headline: str
    detail: str
    remark: str
    steps: list[Step]  # A past match offers none of them.
    stars: int | None = None  # None shows no stars, and 0 shows three empty ones.
    picture: QWidget | None = None  # This stands where the stars would.
    finding: QWidget | None = None  # This stands where the review's finding would.
    tinted: frozenset[int] = frozenset()  # These rounds stand out in the strip.
    must_go_on: bool = False  # With this, there is no way back, only the first step.


def usual_result(page: Page, match: Match, home: PageId) -> ResultText:
    """Who won, the score, and a rematch. `home` is where such matches are chosen."""
    ties = match.score.ties
    rematch = partial(page.controller.playing.start, match.setup, *match.players)
    return ResultText(
        match=match,
        headline=words.who_won(
            match, is_yours=page.controller.roster.is_current(match.left.player)
        ),
        detail=words.score_figures(match.score),
        # Translators: under a score like "5 : 3".
        remark=plural("with {count} tie", "with {count} ties", ties) if ties else "",
        steps=[Step(_("Rematch"), rematch), Step(_("Change Match"), partial(page.go, Visit(home)))],
    )
