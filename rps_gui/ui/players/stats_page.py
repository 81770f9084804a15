"""A player's stats: all that they have played, their habit, and their matches."""

from datetime import datetime

from PySide6.QtCore import Qt

from rps_gui.game.match import Match
from rps_gui.game.players.player import Player
from rps_gui.insight.review import habit_in, no_habit
from rps_gui.ui import words
from rps_gui.ui.language import _, date, plural, translate
from rps_gui.ui.look.painting import TONES
from rps_gui.ui.page import Context, PageId, TitledPage, Visit
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.face_widgets import Group
from rps_gui.ui.widgets.finding import FindingView
from rps_gui.ui.widgets.labels import Label, NameLabel, announce
from rps_gui.ui.widgets.layouts import STRETCH, card, centred, column, fill, panel, row
from rps_gui.ui.widgets.picture import Picture
from rps_gui.ui.widgets.table import MOST_ROWS, Row, Table

_RECENT_ROUNDS = 1000  # A habit is looked for in this many classic rounds.


class StatsPage(TitledPage):
    """It is about the visit's player, or else the current one."""

    is_detour = True
    needs_player = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Stats"), "wide")
        self._figure = Group(self.theme, 7)
        self._name = NameLabel("", "result", centred=False)
        self._rounds = NameLabel("", "muted", centred=False)
        self._lines = {mode: NameLabel(centred=False) for mode in self.modes}
        self._rows = {
            mode: panel(row(Picture(self.theme, view.art, 1.5), (self._lines[mode], 1), gap=0.5))
            for mode, view in self.modes.items()
        }
        self._habit = FindingView(self.theme)
        self._habit_card = card(self._habit)
        self._matches: list[Match] = []
        self._most_matches = MOST_ROWS
        self._table = Table(self.theme, _("Past matches"), _("No past matches yet."), main_column=2)
        self._table.setAccessibleDescription(_("Enter opens a match."))
        self._table.setObjectName("matches")
        self._older = Button(_("Older Matches"), self._show_older, "quiet")

        about = column(self._name, self._rounds, *self._rows.values(), STRETCH, gap=0.3)
        top = card(row(self._figure, (about, 1), gap=1))
        matches = column(Label(_("Past matches"), "section"), (self._table, 1), gap=0.3)
        fill(self.content, top, self._habit_card, (matches, 1), centred(self._older))
        self._table.opened.connect(self._open_match)
        self._table.clicked.connect(lambda index: self._open_match(index.row()))
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # This lets the keys scroll it.
        self.setTabOrder(self.back, self.scroller)

    def enter(self) -> None:
        if not self.returning:
            self._most_matches = MOST_ROWS
            self._matches = []
            self._table.show_rows([])
            self.scroller.verticalScrollBar().setValue(0)
            self.scroller.setFocus()

    def load(self) -> None:
        controller = self.controller
        player = controller.saved_players.reread(self.visit.player or controller.roster.player)
        self._figure.show_faces(player.face)
        self._name.setText(player.name)
        rounds = controller.results.rounds_played(player)
        played = plural("{count} round played", "{count} rounds played", rounds)
        self._rounds.setText(f"{played} · {_age(int(controller.clock() - player.created))}")
        summary = [player.name, self._rounds.text()]
        for mode, view in self.modes.items():
            achievement = view.achievement(controller, player)
            self._lines[mode].setText(_("{when}: {what}", when=view.name, what=achievement))
            self._rows[mode].setVisible(bool(achievement))
            summary.append(self._lines[mode].text() if achievement else "")
        self._show_habit(player)
        self._show_matches(player)
        if self.returning:
            self.take_focus_back()
        else:
            announce(self, "\n".join(filter(None, [*summary, self._habit.accessibleName()])))

    def _show_habit(self, player: Player) -> None:
        rounds = self.controller.saved_matches.recent_rounds(player, _RECENT_ROUNDS)
        name = "" if self.controller.roster.is_current(player) else player.name
        finding = habit_in(rounds, name) or no_habit(rounds)
        self._habit.show_finding(finding, player.face)
        self._habit_card.setVisible(finding is not None)

    def _show_matches(self, player: Player) -> None:
        found = self.controller.saved_matches.past(player, self._most_matches + 1)
        is_sitting = self.controller.playing.is_sitting
        matches = [match for match in found[: self._most_matches] if not is_sitting(match)]
        if matches != self._matches:  # Otherwise the list stays where the player left it.
            self._matches = matches
            self._table.show_rows([_row_for(match) for match in matches])
        self._older.setVisible(len(found) > self._most_matches)

    def _show_older(self) -> None:
        first_new = len(self._matches)
        self._most_matches *= 2
        self.reload()
        self._table.setFocus()
        self._table.selectRow(min(first_new, len(self._matches) - 1))

    def _open_match(self, index: int) -> None:
        self.go(Visit(PageId.RESULT, past_match=self._matches[index].id))


def _row_for(match: Match) -> Row:
    verdict = match.tally.verdict
    if verdict is not None:
        outcome = words.outcome_name(verdict)
    else:  # Free play is neither won nor lost.
        # Translators: of a match that was given up before its end. Keep it short.
        outcome = "" if match.setup.rule.is_endless else _("Unfinished")
    what = translate(match.setup.rule.title(match.right.name))
    cells = [outcome, words.standing(match), what, date(datetime.fromtimestamp(match.started))]
    return Row(cells, match.right.face, colour="muted" if verdict is None else TONES[verdict])


def _age(seconds: int) -> str:
    """How long ago a player was made, in its largest whole unit."""
    minutes = seconds // 60
    hours = minutes // 60
    if hours >= 48:
        return plural("Playing for {count} day", "Playing for {count} days", hours // 24)
    if hours >= 1:
        return plural("Playing for {count} hour", "Playing for {count} hours", hours)
    if minutes >= 1:
        return plural("Playing for {count} minute", "Playing for {count} minutes", minutes)
    return plural("Playing for {count} second", "Playing for {count} seconds", max(0, seconds))
