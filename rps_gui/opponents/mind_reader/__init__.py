"""Mind Reader: it forecasts the player's next move and plays the best reply.

The modules, in the order to read them:

    arrows      a move, or a leaning towards one, as a single number
    predictors  views of the recent rounds, and simple ideas about what comes next
    prior       what it knows about people before it meets this one
    council     advisers who turn those hints into forecasts, and the blend of these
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
