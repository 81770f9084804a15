"""What a page shows when it has nothing to list."""

from PySide6.QtWidgets import QFrame

from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import STRETCH, centred, column
from rps_gui.ui.widgets.picture import Picture


class EmptyState(QFrame):
    """A picture, two lines and a button. It is hidden until `say` is called."""

    def __init__(self, theme: Theme, art: str, button: Button) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.headline = Label("", "title", centred=True)
        self.hint = Label("", "muted", centred=True)
        self.button = button
        parts = Picture(theme, art, 5), self.headline, self.hint, centred(button)
        self.setLayout(column(STRETCH, *parts, STRETCH, margins=(1, 0.8)))
        self.hide()

    def say(self, headline: str, hint: str, *, with_button: bool = True) -> None:
        self.headline.setText(headline)
        self.hint.setText(hint)
        self.button.setHidden(not with_button)
        self.show()
