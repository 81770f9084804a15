"""The first page."""

from rps_gui.game import texts
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.page import Context, Page, Place
from rps_gui.ui.widgets.basic.buttons import Button
from rps_gui.ui.widgets.basic.labels import Label, restyle
from rps_gui.ui.widgets.basic.layouts import STRETCH, centred, column, fill
from rps_gui.ui.widgets.basic.picture import Logo, Strut


class MenuPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "wide")
        self.resume = Button(
            "", lambda: self.start_match(self.controller.matches.go_on), "primary", "large"
        )
        self.new_game = self.link(Action.NEW_GAME.label, Place.NEW_GAME, size="large")
        main = column(
            Strut(self.theme, width=19),
            self.resume,
            self.new_game,
            self.link(Action.LOAD_GAME.label, Place.LOAD_GAME, size="large"),
            self.link(Action.HIGH_SCORES.label, Place.HIGH_SCORES, size="large"),
            gap=0.6,
        )
        self.resume.hide()
        logo = Logo(self.theme)
        logo.setObjectName("logo")
        words = column(
            Label(texts.TITLE, "logo", centred=True),
            Label("Can you be unpredictable?", "muted", centred=True),
            gap=0.1,
        )
        minor = centred(
            self.link(Action.SETTINGS.label, Place.SETTINGS, "quiet"),
            self.link(Action.HELP.label, Place.HELP, "quiet"),
            Button(Action.EXIT.label, lambda: self.window().close(), "quiet"),
        )
        fill(self.content, STRETCH, (logo, 4), words, centred(main), minor, STRETCH)
        self.controller.players.list_changed.connect(self._refresh)

    def enter(self) -> None:
        self._offer(self.controller.players.name)  # stands if the save cannot be read just now
        self.attempt(self._look_up)

    def _look_up(self) -> None:
        self.controller.players.refresh()
        self._offer(self.controller.players.name)

    def _refresh(self) -> None:
        if not self.isHidden():
            self.enter()

    def _offer(self, name: str) -> None:
        self.resume.setText(f"Continue as {name}")
        self.resume.setVisible(bool(name))
        restyle(self.new_game, "role", "" if name else "primary")
        (self.resume if name else self.new_game).setFocus()
