"""The words of one finding, as the review and the stats show them."""

from PySide6.QtWidgets import QWidget

from rps_gui.insight.review import Finding
from rps_gui.ui.language import in_a_row, translate
from rps_gui.ui.widgets.layouts import column
from rps_gui.ui.widgets.name_label import NameLabel


class FindingText(QWidget):
    """A heading, what was found, the count behind it, and what to do about it."""

    def __init__(self) -> None:
        super().__init__()
        self._lines = [
            NameLabel("", role, centred=False) for role in ("section", "strong", "muted", "remark")
        ]
        self.setLayout(column(*self._lines, gap=0.15))

    def show_finding(self, finding: Finding) -> None:
        sentences = finding.heading, finding.text, finding.evidence, finding.advice
        for line, sentence in zip(self._lines, sentences, strict=True):
            line.say(translate(sentence) if sentence else "")

    def in_words(self) -> str:
        heading, *rest = (line.text() for line in self._lines if line.text())
        return f"{heading}\n{in_a_row(*rest)}"
