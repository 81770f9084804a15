"""How likely a count is to come about by luck."""

import math

_EXACT_UP_TO = 10_000  # With more trials, the bell curve is as good, and far quicker.


def chance_of_at_least(hits: int, trials: int, probability: float) -> float:
    """The chance of `hits` or more in `trials`, when each hits with `probability`."""
    if hits <= 0:
        return 1.0
    mean = trials * probability
    if trials > _EXACT_UP_TO:
        spread = math.sqrt(mean * (1 - probability))
        return math.erfc((hits - 0.5 - mean) / spread / math.sqrt(2)) / 2
    if hits < mean:  # Add up the other side, whose terms shrink from the first on.
        return 1 - chance_of_at_least(trials - hits + 1, trials, 1 - probability)
    total = 0.0
    term = _chance_of_exactly(hits, trials, probability)
    while term > total * 1e-12:  # The rest is too small to matter.
        total += term
        term *= (trials - hits) / (hits + 1) * probability / (1 - probability)
        hits += 1
    return total


def _chance_of_exactly(hits: int, trials: int, probability: float) -> float:
    misses = trials - hits
    log_of_ways = math.lgamma(trials + 1) - math.lgamma(hits + 1) - math.lgamma(misses + 1)
    return math.exp(log_of_ways + hits * math.log(probability) + misses * math.log(1 - probability))
