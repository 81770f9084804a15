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

from rps_gui.game.computer.voice import Voice
from rps_gui.game.words.message import message

VOICE = Voice(
    # Translators: a crystal ball says this.
    greeting=message("Come in. I knew that you would come."),
    cheers=(
        message("I saw that coming."),
        message("The mist clears!"),
    ),
    groans=(
        message("Strange. My glass has fogged up."),
        message("I did not see that coming!"),
        message("Could you think a little louder?"),
    ),
    on_winning=message("Just as I foretold. I also see a rematch."),
    on_losing=message("You are a mystery, even to me!"),
)
