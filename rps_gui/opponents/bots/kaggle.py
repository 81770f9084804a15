"""What a bot written for Kaggle expects to find, without Kaggle's package."""

import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec

from rps_gui.game.moves import Move, net_win

_HELPER_MODULE = "kaggle_environments.envs.rps.utils"


class Fields(dict[str, object]):
    """Kaggle's bots write either `observation["step"]` or `observation.step`."""

    def __getattr__(self, name: str) -> object:
        if name not in self:
            raise AttributeError(f"there is no {name!r} in this round, only {', '.join(self)}")
        return self[name]

    def __setattr__(self, name: str, value: object) -> None:
        self[name] = value


def observation(theirs: list[Move], net_wins: int) -> Fields:
    fields = Fields(remainingOverageTime=60, step=len(theirs), reward=net_wins)
    if theirs:
        fields["lastOpponentAction"] = int(theirs[-1])
    return fields


def configuration(rounds: int, path: str) -> Fields:
    return Fields(
        episodeSteps=rounds,
        actTimeout=1,
        runTimeout=1200,
        signs=3,
        tieRewardThreshold=20,
        agentTimeout=60,
        __raw_path__=path,
    )


def get_score(left_move: int, right_move: int) -> float:
    """1.0 if the left move wins, -1.0 if it loses, and 0 for a tie, as Kaggle's gives them."""
    return float(net_win(Move(left_move % 3), Move(right_move % 3))) or 0


def provide_helper_module() -> None:
    """Let a bot import `get_score` from Kaggle's package, even where that is not installed."""
    if find_spec("kaggle_environments"):
        return
    name = _HELPER_MODULE
    contents: dict[str, object] = {"get_score": get_score}
    while name:  # Make the module, and then each package around it.
        module = module_from_spec(ModuleSpec(name, None, is_package=True))
        vars(module).update(contents)
        sys.modules[name] = module
        name, _, last_word = name.rpartition(".")
        contents = {last_word: module}
