"""A limit on what can be won from Mind Reader by outguessing it."""

STARTING_CREDIT = 18
MOST_CREDIT = 60  # so that a big lead is not all handed back to a player who changes their game
ALLOWANCE = 0.015  # added every round, so that it always tries its forecasts again in the end


class Caution:
    """Forecasts play on credit: a win earns a point and a loss costs one.

    With no credit left, Mind Reader plays at random, which nobody can beat. So even a player who
    knows every forecast can only expect to win the starting credit and the allowance.
    """

    def __init__(self) -> None:
        self._credit: float = STARTING_CREDIT

    @property
    def trusts_forecast(self) -> bool:
        return self._credit > 0

    def record(self, earned: int) -> None:
        """Note a round, with what the forecast earned in it: nothing, if it was not used."""
        self._credit = min(self._credit + earned + ALLOWANCE, MOST_CREDIT)
