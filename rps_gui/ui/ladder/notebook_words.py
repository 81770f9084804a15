"""What is written in Open Book's notebook, and what a screen reader says of it."""

from rps_gui.game.ladder.notebook import Notebook, Topic
from rps_gui.game.moves import Move
from rps_gui.ui.language import _, in_a_row


def title(notebook: Notebook) -> str:
    return _("Page {number} of {pages}", number=notebook.page_index + 1, pages=len(notebook.pages))


def heading() -> str:
    # Translators: the heading of a table that counts the player's moves.
    return _("What you played next")


def row_labels(topic: Topic) -> list[str]:
    if topic is Topic.YOUR_MOVE:
        # Translators: a short label of a table's row: after the player has played this move.
        return [_("After your {move}", move=move.word) for move in Move]
    if topic is Topic.OUTCOME:
        return [_("After you won"), _("After a tie"), _("After you lost")]
    # Translators: a short label of a table's row: after the opponent has played this move.
    return [_("After its {move}", move=move.word) for move in Move]


def note(notebook: Notebook) -> str:
    """The line under the table, which says what to do with it."""
    if notebook.lit_row is None:
        return _("Play any move, and a row lights up.")
    if notebook.hidden_row is not None:
        return _("Mist! Which move is circled?")
    if notebook.is_on_last_page:
        return _("Remember the circles. Mist is coming!")
    return _("It will try to beat the circled move.")


def whole_page(notebook: Notebook) -> str:
    """All that can be seen, a row to a line."""
    rows = [_row(notebook, index) for index in range(len(notebook.page.rows))]
    return "\n".join([title(notebook), heading(), *rows, note(notebook)])


def news(notebook: Notebook) -> str:
    """What is said after a round. On the last page that is every circle, to be remembered."""
    if notebook.lit_row is None:
        return note(notebook)
    parts = [f"{title(notebook)}."] if notebook.has_just_turned else []
    parts.append(_circle(notebook, notebook.lit_row))
    if notebook.is_on_last_page:
        others = [index for index in range(len(notebook.page.rows)) if index != notebook.lit_row]
        parts += [_circle(notebook, index) for index in others]
    if notebook.rounds_on_page <= 1:
        parts.append(note(notebook))
    return in_a_row(*parts)


def _row(notebook: Notebook, index: int) -> str:
    if index == notebook.hidden_row:
        return _circle(notebook, index)
    rock, paper, scissors = notebook.page.rows[index].marks
    marks = _(
        # Translators: how often the player has played each move.
        "Rock {rock}, Paper {paper}, Scissors {scissors}.",
        rock=rock,
        paper=paper,
        scissors=scissors,
    )
    return in_a_row(_circle(notebook, index), marks)


def _circle(notebook: Notebook, index: int) -> str:
    label = row_labels(notebook.page.topic)[index]
    if index == notebook.lit_row:
        # Translators: for a screen reader. {row} is a label such as "After a tie".
        label = _("{row}, the lit row", row=label)
    if index == notebook.hidden_row:
        return _("{row}: hidden by mist.", row=label)
    return _("{row}: {move} is circled.", row=label, move=notebook.page.rows[index].expected.word)
