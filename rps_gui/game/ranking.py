"""The classic high scores."""

from collections.abc import Iterable

from rps_gui.game.players.player import Player

COLUMNS = ("Rank", "Name", "Win%", "Wins", "Ties", "Losses")


def ranked(players: Iterable[Player]) -> list[Player]:
    """The best win rate comes first. Among equals, the player who was created first does."""
    return sorted(players, key=lambda player: (-_exact_win_rate(player), player.created, player.id))


def cells(rank: int, player: Player) -> tuple[int, str, str, int, int, int]:
    """The values under COLUMNS."""
    return (rank, player.name, f"{player.score.win_rate:.2f}", *player.score)


def _exact_win_rate(player: Player) -> int:
    """Floats could call two different rates equal, so this is the rate to 40 decimals."""
    score = player.score
    return score.wins * 10**40 // score.rounds if score.rounds else -1
