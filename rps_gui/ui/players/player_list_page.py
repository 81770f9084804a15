"""A page that lists players, to be searched, renamed and deleted."""

from rps_gui.ui.page import Context
from rps_gui.ui.players.player_actions import PlayerActions
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.fields import Field


class PlayerListPage(TitledPage):
    """A subclass builds these two widgets, and implements `reload`."""

    search: Field
    actions_row: PlayerActions

    def __init__(self, context: Context, title: str, span: str = "medium") -> None:
        super().__init__(context, title, span)
        self.controller.players.list_changed.connect(self._reload_if_shown)

    def reload(self) -> None:
        """Fetch the players, and show them."""
        raise NotImplementedError

    def enter(self) -> None:
        self.search.clear()
        self.actions_row.stop_renaming()
        self.search.setFocus()
        self.reload()

    def step_back(self) -> None:
        if not self.actions_row.stop_renaming():
            super().step_back()

    def _reload_if_shown(self) -> None:
        if not self.isHidden():
            self.reload()
