"""Mind Reader: it forecasts the player's next move and plays the best reply.

The modules, in the order to read them (docs/mind-reader.md is the guided tour):

    arrows      a move, or a leaning towards one, as a single number
    views       the recent rounds, seen in several ways
    predictors  simple ideas about what comes next; each gives hints
    advisers    two ways to turn many hints into a forecast
    prior       what it knows about people before it meets this one
    council     blends the advisers' forecasts, favouring those that would have won
    caution     when to follow the forecast, and when to play at random
    reader      the opponent that puts these together
"""

from rps_gui.opponents.mind_reader.reader import MindReader

__all__ = ["MindReader"]
