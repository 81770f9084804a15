"""The recent rounds. A pattern that hides in one view of them is often plain in another."""

from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader.arrows import ARROWS

KEPT_ROUNDS = 1000  # so that a round takes no longer after hours of play

# The "shape" view leaves out which moves were played. It keeps each round's outcome, and whether
# the player stayed with their move or stepped up or down. Rock, Paper, Scissors then looks just
# like Paper, Scissors, Rock, and what is learned from one holds for the other.
VIEWS = ("player", "own", "both", "shape")


class History:
    """Each view has one byte a round, because Python slices and searches bytes very quickly."""

    def __init__(self) -> None:
        self.views = dict.fromkeys(VIEWS, b"")
        self.latest = (0j, 0j)  # the last round's arrows, which every predictor asks for

    def add(self, own: Move, player: Move) -> None:
        earlier = self.views["player"]
        step = (player - earlier[-1]) % 3 if earlier else 0
        outcome = (player - own) % 3
        symbols = (player, own, 3 * player + own, 3 * step + outcome)
        for view, symbol in zip(VIEWS, symbols, strict=True):
            self.views[view] = self.views[view][1 - KEPT_ROUNDS :] + bytes([symbol])
        self.latest = self.arrows(-1)

    def arrows(self, index: int) -> tuple[complex, complex]:
        """The player's move and Mind Reader's own in one of the kept rounds."""
        return ARROWS[self.views["player"][index]], ARROWS[self.views["own"][index]]
