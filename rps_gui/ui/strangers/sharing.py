"""Copy Result: a few lines for a chat."""

from PySide6.QtGui import QGuiApplication, QHideEvent

from rps_gui.game.strangers.numbers import level_of
from rps_gui.game.strangers.puzzle import HEARTS
from rps_gui.game.strangers.record import Meeting
from rps_gui.ui.language import _, plural, translate
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.labels import announce


def result_to_share(meeting: Meeting) -> str:
    """The rounds are only counted. Their order would tell a friend something of the habit."""
    # The number goes in as it is, so that it has no separators, and can be pasted back.
    heading = f"{_('Rock Paper Scissors')} · {_('Stranger')} #{meeting.number}"
    hearts = "❤️" * meeting.hearts + "🖤" * (HEARTS - meeting.hearts)
    if meeting.is_named:
        verdict = plural(
            "I named its habit with {count} heart left.",
            "I named its habit with {count} hearts left.",
            meeting.hearts,
        )
    else:
        verdict = _("It kept its secret")
    level = translate(level_of(meeting.number).word)
    return "\n".join([f"{heading} · {level}", hearts, verdict])


class CopyButton(Button):
    """It says Copied until its page is left."""

    def __init__(self) -> None:
        super().__init__(_("Copy Result"), self._copy)
        self.meeting: Meeting | None = None

    def _copy(self) -> None:
        assert self.meeting
        QGuiApplication.clipboard().setText(result_to_share(self.meeting))
        self.setText(_("Copied"))
        announce(self, _("Copied"))

    def hideEvent(self, event: QHideEvent) -> None:
        self.setText(_("Copy Result"))
