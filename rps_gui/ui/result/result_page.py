"""The screen that ends every match: who won, one thing worth knowing, and what to do next."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from rps_gui.game.matches.match import Mode
from rps_gui.game.moves import Outcome
from rps_gui.insight.review import Review
from rps_gui.ui import words
from rps_gui.ui.keyboard.actions import Action
from rps_gui.ui.language import _, in_a_row, translate
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.page import Context, Place
from rps_gui.ui.result.friends_stories import CupStory, FriendsStory
from rps_gui.ui.result.podium import Podium
from rps_gui.ui.result.stories import Fact, LadderStory, Step, Story
from rps_gui.ui.scene_page import ScenePage
from rps_gui.ui.strangers.story import StrangerStory
from rps_gui.ui.widgets.avatar import Avatar
from rps_gui.ui.widgets.buttons import Button
from rps_gui.ui.widgets.confetti import Confetti
from rps_gui.ui.widgets.labels import announce
from rps_gui.ui.widgets.layouts import STRETCH, centred, column, fill, panel, row, scale_layouts
from rps_gui.ui.widgets.name_label import NameLabel

# A mode that is not listed here gets the plain Story.
_STORIES: dict[Mode, type[Story]] = {
    Mode.LADDER: LadderStory,
    Mode.STRANGER: StrangerStory,
    Mode.DAILY: StrangerStory,
    Mode.TWO_PLAYERS: FriendsStory,
    Mode.CUP: CupStory,
}
_SOUNDS = {Outcome.WIN: "match-won", Outcome.TIE: "match-drawn", Outcome.LOSS: "match-lost"}


class ResultPage(ScenePage):
    """It is about the match that was last on the game page, and shows that match's `Story`."""

    scene: Podium
    _story: Story

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Result"), Podium(context.theme))
        self.stats = self.link(Action.STATS.label, Place.STATS, "chip")
        self.confetti = Confetti(self.theme, self)
        self._below: QWidget | None = None  # This holds the card and the buttons.
        fill(self.content, row(self.back, STRETCH, self.stats), (self.scene, 1))
        self.scene.star_landed.connect(lambda count: self.sound(f"star-{count}"))

    def leave(self) -> None:
        self.controller.reviews.cancel()
        self.scene.clock.stop()
        self.confetti.hide()
        super().leave()

    def step_back(self) -> None:
        if self.loaded and self._story.must_go_on:
            self._story.steps[0].does()
        else:
            super().step_back()

    def load(self) -> None:
        snapshot = self.controller.playing.snapshot
        match_id = snapshot.match_id
        match = self.controller.reviews.stored_match(match_id)
        story = _STORIES.get(match.setup.mode, Story)(self, match)
        self._story = story
        self.back.setHidden(story.must_go_on)
        self.scene.show_story(story)
        self.scene.bubble.say(translate(snapshot.line) if snapshot.line else "")
        self.stats.setVisible(match.setup.is_classic)
        steps = list(story.steps)
        if match.rounds:
            steps.append(Step(_("Review"), partial(self.go_about.emit, Place.REVIEW, match_id)))
        card = story.card
        if card is None:
            card = FactCard(self.theme)
            self.controller.reviews.review(match, partial(self._show_fact, card, story))
        self._show_below(card, steps)
        if not self.returning:
            self._celebrate(words.as_news(story.outcome, match.right))

    def _show_below(self, card: QWidget, steps: list[Step]) -> None:
        if self._below:
            self.setFocus()  # Without this, Qt moves the focus to another button.
            self._below.hide()
            self._below.deleteLater()
        first = Button(steps[0].label, steps[0].does, "primary", "large")
        others = [Button(step.label, step.does, size="large") for step in steps[1:]]
        card.setProperty("span", "medium")
        card_row = centred((card, 1000), gap=0)
        self._below = panel(column(card_row, centred(first, *others), gap=0.8, margins=(0, 0.4)))
        scale_layouts(self._below, self.theme.unit)
        self.content.addWidget(self._below)
        self._below.show()
        first.setFocus()

    def _celebrate(self, news: Outcome) -> None:
        self.sound(_SOUNDS[news])
        self.scene.celebrate()
        announce(self, in_a_row(*filter(None, self.scene.in_words())))
        if news is Outcome.WIN:  # This waits until the layout has put the headline in place.
            QTimer.singleShot(0, self, lambda: self.confetti.burst(self.scene.headline, 110))

    def _show_fact(self, card: "FactCard", story: Story, review: Review) -> None:
        fact = story.fact(review)
        card.show_fact(fact)
        if not self.returning:
            announce(self, in_a_row(fact.sentence, fact.more))


class FactCard(QFrame):
    """A face and a sentence or two. It has its height from the start, so that nothing jumps."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._face = Avatar(theme, 4)
        self._sentence = NameLabel("", "heading", centred=False)
        self._more = NameLabel("", "muted", centred=False)
        lines = column(STRETCH, self._sentence, self._more, STRETCH, gap=0.15)
        self.setLayout(row(self._face, (lines, 1), gap=0.9, margins=(1, 0.6)))

    def show_fact(self, fact: Fact) -> None:
        self._face.show_face(fact.about.face)
        self._sentence.setText(fact.sentence)
        self._more.say(fact.more)
