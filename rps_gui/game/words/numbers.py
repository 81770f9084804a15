"""Whole numbers as people type them."""

import re

from rps_gui.game.words.message import message


def parse_number(text: str, allowed: range) -> int:
    """The number in `text`, or a ValueError that names the range."""
    # On its own, int() would also take "1_0", and is slow to refuse thousands of digits.
    plain = re.fullmatch(r"[+-]?([0-9]{1,18}|[1-9][0-9]{0,2}(,[0-9]{3}){1,5})", text.strip())
    if plain and (number := int(plain[0].replace(",", ""))) in allowed:
        return number
    raise ValueError(
        message("Use a whole number from {least} to {most}.", least=allowed[0], most=allowed[-1])
    )
