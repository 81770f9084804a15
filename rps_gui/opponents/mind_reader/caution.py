"""How far to trust a forecast. Whoever can work one out, or has learned it by rote, can beat it."""

from rps_gui.game.computer.forecast import Forecast, RandomReason
from rps_gui.game.moves import Move, net_win

LEAST_GAIN = 0.03  # For less than this a round, it is not worth being predictable.

BAD_FORM = -2.0  # At or below this, it follows no forecast.
GOOD_FORM = 1.0  # At or above this, it follows every one.
STARTING_FORM = -0.5  # This is halfway, so that no two matches open alike.
FADE = 0.92  # Form is mostly about the last dozen rounds.

STARTING_CREDIT = 18.0
MOST_CREDIT = 60.0  # This keeps a big lead from going back to a player who changes their game.
ALLOWANCE = 0.015  # This is added every round, so that it tries its forecasts again in the end.


class Caution:
    """Two scores decide between the forecast and a random move, which nobody can beat.

    *Form* is how the latest forecasts did, followed or not. It drops within a few rounds, which
    spoils a line learned by rote, and it comes back as soon as the forecasts are right again.

    A player could let the unused forecasts be right, and beat only the others. *Credit* stops
    that: it counts a forecast only as far as it was trusted. So even a player who knows every
    forecast can only expect to win the starting credit and the allowance.

    Neither score depends on Mind Reader's luck, so replaying the rounds restores both.
    """

    def __init__(self) -> None:
        self._form = STARTING_FORM
        self._credit = STARTING_CREDIT

    def begin_match(self) -> None:
        """Good form from earlier matches would let a line learned by rote win the first rounds."""
        self._form = min(self._form, STARTING_FORM)

    def trust(self, forecast: Forecast) -> float:
        """The chance, from 0 to 1, that Mind Reader follows this forecast."""
        if self.random_reason(forecast) is not RandomReason.UNSURE:
            return 0.0
        return min(max((self._form - BAD_FORM) / (GOOD_FORM - BAD_FORM), 0.0), 1.0)

    def random_reason(self, forecast: Forecast) -> RandomReason:
        """The reason to give if it does not follow this forecast."""
        if self._credit <= 0:
            return RandomReason.OUTGUESSED
        if max(forecast.gains()) < LEAST_GAIN:
            return RandomReason.NO_PATTERN
        return RandomReason.UNSURE

    def record(self, forecast: Forecast, player_move: Move) -> None:
        """Note how the best reply to a forecast did, or would have done."""
        earned = net_win(forecast.best_reply(), player_move)
        self._credit = min(self._credit + earned * self.trust(forecast) + ALLOWANCE, MOST_CREDIT)
        self._form = self._form * FADE + earned
