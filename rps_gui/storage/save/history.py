"""Looking back: a player's record, their past matches, and their progress on the ladder."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rps_gui.game.computer.forecast import Forecast, RandomReason
from rps_gui.game.computer.opponent import Catalogue
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import PERSON, Mode
from rps_gui.game.matches.saved import (
    RECENT_ROUNDS,
    REVIEWED_ROUNDS,
    Career,
    PastMatch,
    Rivalry,
    StoredMatch,
    age_in_words,
)
from rps_gui.game.matches.side import Side
from rps_gui.game.moves import ROUNDS, Round
from rps_gui.game.players.player import Player
from rps_gui.game.score import Score
from rps_gui.game.words.message import message
from rps_gui.storage.save import match_store, players
from rps_gui.storage.save.matches import (
    HAS_BEGUN,
    HAS_ROUNDS,
    SETUP_COLUMNS,
    WITH_RIVAL,
    setup_from,
)
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveChanged

_LOOK_BACK = 10  # A review remembers the habits of this many earlier matches.
_FEWEST_ROUNDS = 7  # No habit can show in a shorter match.
_WAS_GIVEN_UP = "m.state IN ('abandoned', 'open')"


class History(NamedTuple):
    """The matches that have been played. Each method is one transaction."""

    save: SaveFile
    catalogue: Catalogue

    def career(self, player: Player, most_matches: int | None = None) -> Career:
        """It has all the past matches, or only the latest `most_matches` of them."""
        with self.save.reading() as db:
            player = players.reread(db, player)
            past_matches = _PastMatches(db, self.catalogue, player, most_matches)
            return Career(
                player=player,
                age=age_in_words(int(self.save.clock() - player.created)),
                all_rounds=player.score.rounds + _unscored_rounds(db, player.id),
                score=player.score,
                against=players.against(db, player.id),
                past_matches=past_matches,
                match_count=past_matches.total,
                recent_rounds=match_store.recent_rounds(db, player.id, RECENT_ROUNDS),
            )

    def rivals(self, player: Player) -> list[Rivalry]:
        """The people whom the player has met, the latest first."""
        with self.save.reading() as db:
            rows = db.execute(
                f"""SELECT rival.id, sum(m.wins), sum(m.ties), sum(m.losses),
                        sum(state = 'finished' AND m.wins > m.losses),
                        sum(state = 'finished' AND m.wins = m.losses),
                        sum(state = 'finished' AND m.wins < m.losses)
                    FROM matches AS m {WITH_RIVAL}
                    WHERE player_id = ? AND m.opponent = ? AND {HAS_ROUNDS}
                    GROUP BY rival_created, rival_name ORDER BY max(m.id) DESC""",
                (player.id, PERSON),
            ).fetchall()
            return [
                Rivalry(
                    match_store.person_side(db, rival_id),
                    matches=Score(*counts[3:]),
                    rounds=Score(*counts[:3]),
                )
                for rival_id, *counts in rows
            ]

    def stored_match(self, match_id: int) -> StoredMatch:
        with self.save.reading() as db:
            row = db.execute(
                f"""SELECT player_id, rival.id, started, {_WAS_GIVEN_UP}, practice,
                        m.wins, m.ties, m.losses, {SETUP_COLUMNS}
                    FROM matches AS m {WITH_RIVAL} WHERE m.id = ?""",
                (match_id,),
            ).fetchone()
            if row is None:
                raise SaveChanged(message("This match is no longer in the save."))
            player_id, rival_id, started, abandoned, practice = row[:5]
            setup = setup_from(*row[8:])
            rounds = db.execute(
                """SELECT player_move * 3 + computer_move, rock, paper, scissors, excuse
                   FROM rounds LEFT JOIN forecasts USING (match_id, number)
                   WHERE match_id = ? ORDER BY number DESC LIMIT ?""",
                (match_id, REVIEWED_ROUNDS),
            ).fetchall()[::-1]
            return StoredMatch(
                id=match_id,
                left=match_store.person_side(db, player_id),
                right=match_store.other_side(db, self.catalogue, setup, rival_id),
                setup=setup,
                score=Score(*row[5:8]),
                started=started,
                abandoned=bool(abandoned),
                scored=not practice,
                rounds=[ROUNDS[moves] for moves, *_forecast in rounds],
                forecasts=[_forecast_from(*forecast) for _moves, *forecast in rounds],
            )

    def earlier_rounds(
        self, match_id: int, player: Player, opponents: Sequence[str]
    ) -> list[list[Round]]:
        """The rounds of the player's last few matches before this one, the oldest match first.

        Only matches against people, and against these opponents, are taken.
        """
        marks = ", ".join("?" for _opponent in opponents)
        with self.save.reading() as db:
            newest_first = db.execute(
                f"""SELECT id FROM matches WHERE player_id = ? AND opponent IN (?, {marks})
                    AND wins + ties + losses >= ? AND id < (SELECT max(id) FROM matches
                        WHERE player_id = ? AND uid = (SELECT uid FROM matches WHERE id = ?))
                    ORDER BY id DESC LIMIT ?""",
                (player.id, PERSON, *opponents, _FEWEST_ROUNDS, player.id, match_id, _LOOK_BACK),
            ).fetchall()
            return [_last_rounds(db, earlier) for (earlier,) in reversed(newest_first)]

    def ladder_progress(self, player: Player) -> rungs.LadderProgress:
        """Progress is never stored. It is worked out from the matches that were won."""
        with self.save.reading() as db:
            best = _best_wins(db, f"AND player_id = {player.id}")
        return rungs.LadderProgress(best[player.id])

    def stars(self) -> dict[int, int]:
        """How many stars each player has, by their id. Those with none are left out."""
        with self.save.reading() as db:
            best = _best_wins(db)
        return {key: rungs.LadderProgress(wins).all_stars for key, wins in best.items()}

    def ladder_board(self) -> list[rungs.Climber]:
        with self.save.reading() as db:
            best = _best_wins(db)
            climbers = players.by_ids(db, best)
        return rungs.board((player, rungs.LadderProgress(best[player.id])) for player in climbers)


class _PastMatches(Sequence[PastMatch]):
    """All of a player's matches that cannot be resumed, the newest first.

    One that can is left out, because its review would give the opponent's habit away. There can
    be thousands, so a row becomes a PastMatch only when somebody looks at it.
    """

    def __init__(
        self, db: sqlite3.Connection, catalogue: Catalogue, player: Player, most: int | None
    ) -> None:
        resumable = ", ".join(map(str, match_store.unfinished(db, catalogue, player.id)))
        is_past = f"player_id = {player.id} AND {HAS_BEGUN} AND m.id NOT IN ({resumable})"
        (self.total,) = db.execute(f"SELECT count(*) FROM matches AS m WHERE {is_past}").fetchone()
        self._rows: list[Any] = db.execute(
            f"""SELECT m.id, rival.id, started, {_WAS_GIVEN_UP}, m.wins, m.ties, m.losses,
                    {SETUP_COLUMNS}
                FROM matches AS m {WITH_RIVAL} WHERE {is_past} ORDER BY m.id DESC LIMIT ?""",
            (most or self.total,),
        ).fetchall()
        self._catalogue = catalogue
        self._own = Side.of(player)
        rival_ids = {row[1] for row in self._rows}
        self._rivals = {rival_id: match_store.person_side(db, rival_id) for rival_id in rival_ids}

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> PastMatch:  # type: ignore[override]  # It takes no slices.
        match_id, rival_id, started, abandoned, wins, ties, losses, *values = self._rows[index]
        setup = setup_from(*values)
        if setup.opponent == PERSON:
            other = self._rivals[rival_id]
        else:
            other = match_store.computer_side(self._catalogue, setup)
        score = Score(wins, ties, losses)
        return PastMatch(match_id, self._own, other, setup, score, started, bool(abandoned))


def _last_rounds(db: sqlite3.Connection, match_id: int) -> list[Round]:
    query = """SELECT player_move * 3 + computer_move FROM rounds WHERE match_id = ?
               ORDER BY number DESC LIMIT ?"""
    newest_first = db.execute(query, (match_id, REVIEWED_ROUNDS)).fetchall()
    return [ROUNDS[moves] for (moves,) in reversed(newest_first)]


def _unscored_rounds(db: sqlite3.Connection, player_id: int) -> int:
    """How many rounds are not in the player's own counts, such as those on the ladder."""
    query = "SELECT total(wins + ties + losses) FROM matches WHERE player_id = ? AND practice"
    (rounds,) = db.execute(query, (player_id,)).fetchone()
    return int(rounds)


def _best_wins(db: sqlite3.Connection, whose: str = "") -> defaultdict[int, dict[str, rungs.Best]]:
    """The best win on each rung, by the player's id and then by the opponent's key."""
    best: defaultdict[int, dict[str, rungs.Best]] = defaultdict(dict)
    rows = db.execute(
        f"""SELECT player_id, opponent, kind, length, wins, ties, losses
            FROM matches INDEXED BY ladder_matches
            WHERE mode = 'ladder' AND state = 'finished' {whose}"""
    )
    for player_id, opponent, *result in rows:
        win = _as_a_win(*result)
        if win.stars:
            key = rungs.rung_of(opponent).opponent
            earlier = best[player_id].get(key)
            if earlier is None or win.is_better_than(earlier):
                best[player_id][key] = win
    return best


@lru_cache(maxsize=1024)
def _as_a_win(kind: str, length: int, wins: int, ties: int, losses: int) -> rungs.Best:
    """It has no stars if the match was lost. Many matches on a board have the same result."""
    score = Score(wins, ties, losses)
    rule = setup_from("", kind, length, None, Mode.LADDER, "").rule
    return rungs.Best(rule.stars(score), score.rounds)


def _forecast_from(
    rock: float | None, paper: float, scissors: float, reason: str | None
) -> Forecast | None:
    if rock is None:
        return None
    chances = (rock, paper, scissors)
    if not reason:
        return Forecast(chances)
    # A later version of the game may know more reasons.
    is_known = reason in list(RandomReason)
    return Forecast(chances, RandomReason(reason) if is_known else RandomReason.UNSURE)
