"""Grudge, a character of the ladder."""

from collections.abc import Sequence

from rps_gui.game.message import Message, message
from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.opponents.characters.character import Character, Tell
from rps_gui.opponents.characters.clockwork import STEPS_BACK, STEPS_FORWARD
from rps_gui.opponents.characters.parrot import COPIES_YOU, COUNTERS_YOU, TRAILS_YOU

STAYS = Tell(
    message("It plays its last move again."),
    message("Play what beats its last move."),
    lambda rounds: rounds[-1].opponent,
)


def _in_words(after_win: Message, otherwise: Message) -> Message:
    # Translators: both placeholders are whole sentences, such as "It copies your last move."
    return message(
        "After it wins: {after_win}\nAfter it loses or ties: {otherwise}",
        after_win=after_win,
        otherwise=otherwise,
    )


def _two_sided(after_win: Tell, otherwise: Tell) -> Tell:
    def next_move(rounds: Sequence[Round]) -> Move:
        it_won = rounds[-1].outcome is Outcome.LOSS
        return (after_win if it_won else otherwise).next_move(rounds)

    return Tell(
        _in_words(after_win.does, otherwise.does),
        _in_words(after_win.beat_it, otherwise.beat_it),
        next_move,
    )


class Grudge(Character):
    """Grudge does one thing after it wins, and another after a loss or a tie."""

    key = "grudge"
    # Translators: the name of an opponent.
    name = message("Grudge")
    description = message("Never forgets a loss")
    hint = message(
        "Watch what it does after it wins a round. After a loss or a tie it does something else."
    )
    # Some go by its own move and some by the player's, or one loop of moves would beat most.
    tells = (
        _two_sided(STAYS, STEPS_FORWARD),
        _two_sided(STAYS, STEPS_BACK),
        _two_sided(STAYS, COPIES_YOU),
        _two_sided(STEPS_FORWARD, STAYS),
        _two_sided(STEPS_FORWARD, COUNTERS_YOU),
        _two_sided(STEPS_BACK, TRAILS_YOU),
    )
