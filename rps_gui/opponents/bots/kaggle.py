"""What a bot written for Kaggle expects to find, without Kaggle's package."""

from importlib.machinery import ModuleSpec
from types import ModuleType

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


class HelperImporter:
    """Makes Kaggle's helper module, and empty packages around it, when a bot imports them.

    Python asks it last, so the real package is used where it is installed.
    """

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if f"{_HELPER_MODULE}.".startswith(f"{name}."):
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Python then creates an ordinary, empty module."""

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ == _HELPER_MODULE:
            vars(module)["get_score"] = get_score
