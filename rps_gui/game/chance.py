"""How likely a count is to come about by luck."""

import math

_EXACT_UP_TO = 10_000  # beyond this many trials the bell curve is as good, and far quicker


def chance_of_at_least(hits: int, trials: int, probability: float) -> float:
    """The chance of `hits` or more in `trials`, when each hits with `probability`."""
    if hits <= 0:
        return 1.0
    mean = trials * probability
    if trials > _EXACT_UP_TO:
        spread = math.sqrt(mean * (1 - probability))
        return math.erfc((hits - 0.5 - mean) / spread / math.sqrt(2)) / 2
    total = 0.0
    for count in range(hits, trials + 1):
        term = _chance_of_exactly(count, trials, probability)
        total += term
        if count > mean and term <= total * 1e-12:  # the rest is too small to matter
            break
    return min(total, 1.0)


def _chance_of_exactly(hits: int, trials: int, probability: float) -> float:
    misses = trials - hits
    ways = math.lgamma(trials + 1) - math.lgamma(hits + 1) - math.lgamma(misses + 1)
    return math.exp(ways + hits * math.log(probability) + misses * math.log(1 - probability))
