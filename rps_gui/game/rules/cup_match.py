"""The rule of a match in a cup. It is first to N, and it knows where it stands in the bracket."""

import re
from dataclasses import dataclass

from rps_gui.game.rules.classic import FirstTo
from rps_gui.game.words.message import Message, message

# Translators: the last match of a cup, and the two stages before it.
STAGES = (message("Final"), message("Semi-final"), message("Quarter-final"))


@dataclass(frozen=True)
class CupMatch(FirstTo):
    """One match of a cup."""

    kind = "cup match"

    length: int = 3
    cup: int = 0  # This is the cup's uid.
    stage: int = 0  # This is an index into STAGES.
    positions: tuple[int, int] = (0, 1)  # The two players have these positions in the draw.

    @classmethod
    def restore(cls, length: int, details: str) -> "CupMatch":
        found = re.fullmatch(r"(-?[0-9]{1,19}) ([0-2]) ([0-7]) ([0-7])", details)
        if found is None:  # The save was edited, so the match belongs to no cup.
            return cls(length)
        cup, stage, left, right = map(int, found.groups())
        return cls(length, cup, stage, (left, right))

    @property
    def details(self) -> str:
        return f"{self.cup} {self.stage} {self.positions[0]} {self.positions[1]}"

    def slot(self, seed: int | None) -> str:
        return "cup"

    @property
    def aim(self) -> Message:
        # Translators: like "Semi-final: First to 3".
        return message("{stage}: {rule}", stage=STAGES[self.stage], rule=self.name)

    def title(self, opponent: str | Message) -> Message:
        # Translators: {stage} is Final, Semi-final or Quarter-final.
        return message("{stage} against {name}", stage=STAGES[self.stage], name=opponent)
