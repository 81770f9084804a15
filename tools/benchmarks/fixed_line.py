"""The search for a line of moves that beats Mind Reader by rote, whatever it plays."""

from collections.abc import Iterable, Sequence

from rps_gui.game.computer.opponent import Opponent
from rps_gui.game.moves import Move, net_win

LINE_LENGTH = 30


def find_line(first_move: Move, readers: Sequence[Opponent]) -> list[Move]:
    """Play all the readers at once, each round with the one move that does best against them."""
    line = [first_move]
    while len(line) < LINE_LENGTH:
        for reader in readers:
            reader.observe(reader.choose(), line[-1])
        net_wins = [sum(net_win(move, reader.choose()) for reader in readers) for move in Move]
        line.append(Move(net_wins.index(max(net_wins))))
    return line


def play_line(line: Iterable[Move], reader: Opponent) -> list[int]:
    """The line's result in each round: 1 for a win, 0 for a tie and -1 for a loss."""
    results = []
    for move in line:
        results.append(net_win(move, reader.choose()))
        reader.observe(reader.choose(), move)
    return results


def is_first_to_five(results: Iterable[int]) -> bool:
    """Whether five wins come before five losses, which is so if five of the first nine are wins."""
    decided = [result for result in results if result]
    return decided[:9].count(1) >= 5
