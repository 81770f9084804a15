"""Fit what Mind Reader knows about people, and rewrite its prior.py.

    python -m tools.prior.fit_prior CSV...

Only odd-numbered games are used. tools/prior/recorded_games.py describes the files.
A change to the predictors needs a refit. Until then, a hint that the prior does not name starts
with a weight of 0, and one test fails.
"""

import argparse
import itertools
import random
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from rps_gui.game.moves import Move
from rps_gui.opponents.mind_reader import prior
from rps_gui.opponents.mind_reader.arrows import ARROWS
from rps_gui.opponents.mind_reader.council import Mixer
from rps_gui.opponents.mind_reader.predictors import Predictors, Views, crowd_situation
from tools.prior.recorded_games import Game, GamesError, games_for_fitting

PACES = (0.02, 0.007, 0.002, 0.0005)  # Each pass over the rounds takes smaller steps.
DOUBT = 20  # A situation that is seen only this often counts half.

HEADER = '''\
"""What Mind Reader knows about people. Written by `python -m tools.prior.fit_prior`: do not edit.

Fitted to {rounds:,} rounds of {games:,} games.

The project's prior comes from the data (CC0 1.0) of Erik Brockbank and Edward Vul, "Repeated rock,
paper, scissors play reveals limits in adaptive sequential behavior", Cognitive Psychology 151
(2024), 101654.
"""
'''


def fit_usual_steps(games: Sequence[Game]) -> dict[str, complex]:
    """For each situation, the average turn from a person's last move to their next."""
    steps: defaultdict[str, list[complex]] = defaultdict(list)
    for game in games:
        history = Views()
        history.add(game[0].opponent, game[0].player)
        for player, computer in game[1:]:
            last_move, _ = history.latest
            steps[crowd_situation(history)].append(ARROWS[player] * last_move.conjugate())
            history.add(computer, player)
    return {name: sum(seen) / (len(seen) + DOUBT) for name, seen in sorted(steps.items())}


def fit_weights(games: Sequence[Game], usual_steps: Mapping[str, complex]) -> dict[str, complex]:
    """Let one mixer learn from everybody's rounds, in shuffled order."""
    examples: list[tuple[list[complex], Move]] = []
    for game in games:
        predictors = Predictors(usual_steps)
        for last, following in itertools.pairwise(game):
            examples.append((predictors.advance(last.opponent, last.player), following.player))

    names = Predictors(usual_steps).names
    weights = [0j] * len(names)
    shuffler = random.Random(0)
    for pace in PACES:
        mixer = Mixer(weights, pace)
        shuffler.shuffle(examples)
        for hints, player in examples:
            mixer.advise(hints)
            mixer.learn(player)
        weights = mixer.weights
    return dict(zip(names, weights, strict=True))


def write_source(games: Sequence[Game]) -> str:
    """The text of prior.py."""
    usual_steps = fit_usual_steps(games)
    weights = fit_weights(games, usual_steps)
    return "\n".join(
        [
            HEADER.format(rounds=sum(map(len, games)), games=len(games)),
            "# After an outcome, a step and another outcome: the average turn to the next move.",
            _table("USUAL_STEPS", usual_steps),
            "# The weight that each hint starts with.",
            _table("WEIGHTS", weights),
        ]
    )


def _table(name: str, arrows: Mapping[str, complex]) -> str:
    rows = [f'    "{key}": complex({z.real:.3f}, {z.imag:.3f}),' for key, z in arrows.items()]
    return "\n".join([f"{name}: dict[str, complex] = {{", *rows, "}", ""])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Fit Mind Reader's prior to people's games.")
    parser.add_argument("files", nargs="+", type=Path, metavar="CSV")
    parser.add_argument("--output", type=Path, default=Path(prior.__file__), metavar="FILE")
    options = parser.parse_args(arguments)
    try:
        games = [game for path in options.files for game in games_for_fitting(path)]
        options.output.write_text(write_source(games), encoding="utf-8")
    except GamesError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot write {options.output}: {error.strerror}.")
    print(f"Wrote {options.output} from {len(games)} games.")


if __name__ == "__main__":
    main()
