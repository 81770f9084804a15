"""Which of a file's functions is the bot, and in which of the three forms it is written."""

import re
from enum import Enum, auto
from typing import NamedTuple

# This finds the x in x.step, x["step"] and x.get("step").
_READS_A_KAGGLE_FIELD = re.compile(
    r"""(\w+)(?:\.|\[["']|\.get\(["'])(?:step|reward|lastOpponentAction|remainingOverageTime)\b"""
)


class Form(Enum):
    """The three ways to write a bot."""

    OURS = auto()  # It is choose(mine, theirs).
    FREECODECAMP = auto()  # It is player(prev_play).
    KAGGLE = auto()  # It is agent(observation, configuration).


class Outline(NamedTuple):
    """What can be told about a function without calling it."""

    name: str
    parameters: tuple[str, ...] = ()
    required: int = 0  # This many of the parameters have no default value.
    takes_any: bool = False  # It has *args, or its parameters are not known.
    source: str = ""
    is_imported: bool = False

    @property
    def first_parameter(self) -> str:
        return self.parameters[0] if self.parameters else ""

    @property
    def takes_one(self) -> bool:
        """Whether it is meant for one argument. Further ones with defaults are its memory."""
        return bool(self.parameters) and self.required <= 1

    @property
    def looks_like_kaggles(self) -> bool:
        names = [parameter.strip("_") for parameter in self.parameters]
        if self.first_parameter in ("mine", "prev_play"):
            return False
        if names[:1] in (["observation"], ["obs"]):
            return True
        if names[1:] in (["configuration"], ["config"], ["conf"], ["cfg"]):
            return True
        if "agent" in self.name.lower() and not self.takes_one:
            return True
        return self.first_parameter in _READS_A_KAGGLE_FIELD.findall(self.source)

    def accepts(self, count: int) -> bool:
        """Whether it can be called with that many arguments."""
        return self.required <= count and (self.takes_any or count <= len(self.parameters))


def find_bot(functions: list[Outline]) -> tuple[Outline, Form] | None:
    """The bot among a file's functions, which are given in the order of their definition."""
    own = [each for each in functions if not each.is_imported or each.looks_like_kaggles]
    last = own[-1] if own else None
    choose = _named("choose", 2, functions, last)
    player = _named("player", 1, functions, last)

    # The usual parameters are a surer sign than the usual name.
    if choose and choose.first_parameter == "mine":
        return choose, Form.OURS
    if player and player.first_parameter == "prev_play":
        return player, Form.FREECODECAMP
    if last and last.first_parameter in ("observation", "obs"):
        return last, Form.KAGGLE
    if choose and (choose.accepts(2) or not (player or choose.takes_one)):
        return choose, Form.OURS
    if player:
        return player, Form.FREECODECAMP

    if last is None or last.first_parameter == "mine":  # The name `choose` may be misspelt.
        return None
    if _is_for_kaggle(last, own) or last.required == 2 or last.takes_any:
        return last, Form.KAGGLE
    players = [each for each in own if each.takes_one and not _is_called(each, own)]
    if len(players) == 1:
        form = Form.OURS if players[0].first_parameter == "mine" else Form.FREECODECAMP
        return players[0], form
    if not players and last.accepts(0):
        return last, Form.KAGGLE
    return None


def form_of(function: Outline, functions: list[Outline]) -> Form:
    """The form of the function that FILE.py:NAME has named."""
    if function.looks_like_kaggles:
        return Form.KAGGLE
    if function.first_parameter == "mine":
        return Form.OURS
    if any(other.looks_like_kaggles and _is_called(other, [function]) for other in functions):
        return Form.KAGGLE
    if function.takes_one or function.name == "player":
        return Form.FREECODECAMP
    return Form.OURS if function.accepts(2) else Form.KAGGLE


def _named(name: str, count: int, functions: list[Outline], last: Outline | None) -> Outline | None:
    """The function of that name, unless it is only a helper of the last function."""
    found = next((each for each in functions if each.name == name), None)
    if found and last and _is_called(found, functions) and not _is_called(last, functions):
        is_helper = last.looks_like_kaggles or not found.accepts(count)
        return None if is_helper else found
    return found


def _is_for_kaggle(function: Outline, functions: list[Outline]) -> bool:
    """An agent may leave it to its helpers to look at the observation."""
    if function.first_parameter == "prev_play":
        return False
    return any(each.looks_like_kaggles or "lastOpponentAction" in each.source for each in functions)


def _is_called(function: Outline, callers: list[Outline]) -> bool:
    call = rf"\b{re.escape(function.name)}\("
    return any(re.search(call, each.source) for each in callers if each.name != function.name)
