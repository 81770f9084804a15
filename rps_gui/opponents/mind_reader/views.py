"""The recent rounds. A pattern that hides in one view of them is often plain in another."""

from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader.arrows import ARROWS

KEPT_ROUNDS = 1000  # With a limit, a round takes no longer after hours of play.

# A round's "outcome" is a tie, a win or a loss for the player. Its "shape" is the outcome and
# whether the player stayed with their move, or stepped up or down. These two views are relative:
# Rock, Paper, Scissors looks just like Paper, Scissors, Rock, so one teaches about the other.
VIEWS = ("player", "own", "both", "outcome", "shape")
RELATIVE_VIEWS = ("outcome", "shape")


class Views:
    """Each view has one byte a round, because Python slices and searches bytes very quickly."""

    def __init__(self) -> None:
        self.by_name = dict.fromkeys(VIEWS, b"")
        self.latest = (0j, 0j)  # These are the last round's arrows, which every predictor asks for.

    def add(self, own: Move, player: Move) -> None:
        earlier = self.by_name["player"]
        step = (player - earlier[-1]) % 3 if earlier else 0
        outcome = (player - own) % 3
        symbols = (player, own, 3 * player + own, outcome, 3 * step + outcome)
        for view, symbol in zip(VIEWS, symbols, strict=True):
            self.by_name[view] = self.by_name[view][1 - KEPT_ROUNDS :] + bytes([symbol])
        self.latest = self.arrows(-1)

    def arrows(self, index: int) -> tuple[complex, complex]:
        """The player's move and Mind Reader's own in one of the kept rounds."""
        return ARROWS[self.by_name["player"][index]], ARROWS[self.by_name["own"][index]]
