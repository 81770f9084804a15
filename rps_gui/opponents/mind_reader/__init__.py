"""Mind Reader: it forecasts the player's next move and plays the best reply.

The modules, in the order to read them (docs/mind-reader.md is the guided tour):

    arrows      a move, or a leaning towards one, as a single number
    history     the recent rounds, seen in several ways
    predictors  simple ideas about what comes next; each gives hints
    jury        a vote among the hints, led by those that have been right
    clues       the hints and votes for one round
    mixer       a weighted sum of the clues, which learns its weights
    prior       what it knows about people before it meets this one
    forecast    the best reply to three chances, and the line that explains it
    caution     when to stop forecasting and play at random
    reader      the opponent that puts these together
"""

from rps_gui.opponents.mind_reader.reader import MindReader

__all__ = ["MindReader"]
