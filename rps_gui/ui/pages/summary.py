"""How a finished match went."""

from PySide6.QtCore import QTimer

from rps_gui.game import texts
from rps_gui.game.moves import Outcome
from rps_gui.ui.language import translate
from rps_gui.ui.look.painting import TONES
from rps_gui.ui.page import Context, Place
from rps_gui.ui.titled_page import TitledPage
from rps_gui.ui.widgets.basic.announcing import announce
from rps_gui.ui.widgets.basic.buttons import Button
from rps_gui.ui.widgets.basic.labels import Label, restyle
from rps_gui.ui.widgets.basic.layouts import STRETCH, card, centred, fill, row
from rps_gui.ui.widgets.basic.name_label import NameLabel
from rps_gui.ui.widgets.basic.picture import Picture
from rps_gui.ui.widgets.match.confetti import Confetti
from rps_gui.ui.widgets.match.round_list import RoundList

_ART = {Outcome.WIN: "trophy", Outcome.TIE: "scales", Outcome.LOSS: "computer"}
_SOUNDS = {Outcome.WIN: "match-won", Outcome.TIE: "match-drawn", Outcome.LOSS: "match-lost"}
_ONE_ROW = 16  # about as many rounds as fit side by side


class SummaryPage(TitledPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "Summary")
        self.offer_stats()
        self.picture = Picture(self.theme, "trophy", 3)
        self.picture.setObjectName("logo")
        self.verdict = NameLabel("", "result")
        self.counts = [NameLabel("", "strong") for _ in range(3)]
        self._tiles = row(*((card(count, margins=(0.3, 0.55)), 1) for count in self.counts))
        self.rounds = RoundList(self.theme)
        self.secret = Label("", "small", centred=True)
        self.rematch = Button(
            "Rematch", lambda: self.start_match(self.controller.matches.rematch), "primary", "large"
        )
        self.confetti = Confetti(self.theme, self)
        key = Label("Your moves are above, the computer's below.", "small")
        fill(
            self.content,
            STRETCH,
            (self.picture, 6),
            self.verdict,
            self._tiles,
            self.rounds,
            row((key, 1), self.link("Last Seal", Place.SEAL, "quiet", "small")),
            self.secret,
            centred(
                self.rematch,
                self.link("Change Match", Place.SETUP, size="large"),
                self.link("Menu", Place.MENU, size="large"),
            ),
            STRETCH,
        )

    def enter(self) -> None:
        match, kept = self.controller.playing.snapshot, self.controller.playing.secret()
        name, rounds = match.name, self.controller.matches.rounds()
        secret = translate(kept.tell, kept.advice) if kept else ""
        verdict, opponent = (
            match.score.verdict,
            self.controller.catalogue[match.setup.opponent].name,
        )
        self.title.setText(f"{match.setup.format.label} against {opponent}")
        self.subtitle.say(texts.PRACTICE_NOTE if not match.scored else "")
        self.picture.show_art(_ART[verdict])
        self.verdict.setText(texts.verdict_line(name, match.score))
        restyle(self.verdict, "tone", TONES[verdict])
        counts = texts.summary_counts(name, match.score)
        for label, count in zip(self.counts, counts, strict=True):
            label.setText(count)
        self._tiles.setStretch(0, 2 if len(name) > 12 else 1)
        self.rounds.show_rounds(rounds)
        self.content.setStretchFactor(self.rounds, 8 if len(rounds) > _ONE_ROW else 0)
        self.secret.say(secret)
        self.rematch.setFocus()
        if not self.returning:
            self.sound(_SOUNDS[verdict])
            announce(self.verdict, f"{self.verdict.text()} {'. '.join(counts)}. {secret}")
            if verdict is Outcome.WIN:  # once the layout has put the trophy in its place
                QTimer.singleShot(0, self, lambda: self.confetti.burst(self.picture, 0.5, 70))
