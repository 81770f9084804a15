"""The words of one finding, as the result and the stats show them."""

from PySide6.QtWidgets import QWidget

from rps_gui.game.players.face import Face
from rps_gui.insight.review import Finding
from rps_gui.ui.language import in_a_row, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.face_widgets import Avatar
from rps_gui.ui.widgets.labels import NameLabel
from rps_gui.ui.widgets.layouts import STRETCH, column, row


class FindingView(QWidget):
    """A face, what was found, the count behind it, and what to do about it."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._face = Avatar(theme, 3)
        self._lines = [NameLabel("", role, centred=False) for role in ("strong", "small", "advice")]
        lines = column(STRETCH, *self._lines, STRETCH, gap=0.05)
        self.setLayout(row(self._face, (lines, 1)))

    def show_finding(self, finding: Finding | None, face: str | Face) -> None:
        sentences = (finding.text, finding.evidence, finding.advice) if finding else (None,) * 3
        for line, sentence in zip(self._lines, sentences, strict=True):
            line.say(translate(sentence) if sentence else "")
        self._face.show_face(face)
        self._face.setVisible(finding is not None)
        self.setAccessibleName(in_a_row(*(line.text() for line in self._lines if line.text())))
