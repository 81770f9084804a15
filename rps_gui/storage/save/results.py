"""What the matches add up to in each mode: for one player, or for a whole board."""

from collections import defaultdict

from rps_gui.game.ladder.rungs import Best, LadderProgress, rung_of
from rps_gui.game.match import Mode
from rps_gui.game.players.player import Player
from rps_gui.game.score import Score
from rps_gui.game.strangers.record import Meeting, StrangerRecord
from rps_gui.storage.save import players
from rps_gui.storage.save.matches import HAS_BEGUN, WITH_RIVAL
from rps_gui.storage.save.save_file import SaveFile

_ROUNDS = "m.wins + m.ties + m.losses"
_MATCHES_WON_TIED_AND_LOST = "sum(verdict IS 1), sum(verdict IS 0), sum(verdict IS 2)"


class Results:
    """Adds up the matches of one save. Each method is one transaction.

    A method that gives a dictionary of players has everybody who has played that mode, the oldest
    first. Given a player, it has only them, and is empty if they have not.
    """

    def __init__(self, save: SaveFile) -> None:
        self._save = save

    def rounds_played(self, player: Player) -> int:
        """In every mode. Imported counts have no matches, and are in the player's own score."""
        query = f"SELECT total({_ROUNDS}) FROM matches AS m WHERE player_id = ? AND practice"
        with self._save.reading() as db:
            (others,) = db.execute(query, (player.id,)).fetchone()
        return player.score.rounds + int(others)

    def classic(self, player: Player) -> dict[str, Score]:
        """The player's rounds against each classic opponent, by its key."""
        with self._save.reading() as db:
            rows = db.execute(
                f"""SELECT opponent, sum(wins), sum(ties), sum(losses) FROM matches AS m
                    WHERE {_begun(Mode.CLASSIC, player)} GROUP BY opponent"""
            )
            return {opponent: Score(*counts) for opponent, *counts in rows}

    def ladder(self, player: Player | None = None) -> dict[Player, LadderProgress]:
        best: defaultdict[int, dict[str, Best]] = defaultdict(dict)
        beaten: defaultdict[int, set[str]] = defaultdict(set)
        with self._save.reading() as db:
            # The better matches come later, and so they replace the worse ones.
            for player_id, opponent, stars, rounds, has_beaten in db.execute(
                f"""SELECT player_id, opponent, stars, min({_ROUNDS}) AS rounds,
                        max({players.BEATS_THE_RUNG})
                    FROM matches AS m WHERE {_begun(Mode.LADDER, player)}
                    GROUP BY player_id, opponent, stars ORDER BY stars, rounds DESC"""
            ):
                best[player_id][rung_of(opponent)] = Best(stars, rounds)
                if has_beaten:
                    beaten[player_id].add(rung_of(opponent))
            people = players.by_ids(db, best).values()
        return {each: LadderProgress(best[each.id], frozenset(beaten[each.id])) for each in people}

    def ladder_of(self, player: Player | None) -> LadderProgress:
        found = self.ladder(player) if player else {}
        return next(iter(found.values()), LadderProgress({}))

    def strangers(self, player: Player | None = None) -> dict[Player, StrangerRecord]:
        meetings: defaultdict[int, list[Meeting]] = defaultdict(list)
        with self._save.reading() as db:
            # Ids give the order, so a wrong clock cannot upset it.
            for player_id, match_id, number, on_time, hearts, verdict, state in db.execute(
                f"""SELECT player_id, id, coalesce(seed, 0), on_time, hearts, verdict, state
                    FROM matches AS m WHERE {_begun(Mode.STRANGERS, player)}
                    ORDER BY player_id, id"""
            ):
                meeting = Meeting(match_id, number, on_time, hearts, verdict == 1, state == "open")
                meetings[player_id].append(meeting)
            people = players.by_ids(db, meetings).values()
        return {each: StrangerRecord(meetings[each.id]) for each in people}

    def strangers_of(self, player: Player | None) -> StrangerRecord:
        found = self.strangers(player) if player else {}
        return next(iter(found.values()), StrangerRecord([]))

    def friends(self, player: Player | None = None) -> dict[Player, Score]:
        """The scores count matches, not rounds. Free play is neither won nor lost."""
        with self._save.reading() as db:
            rows = db.execute(
                f"""SELECT player_id, {_MATCHES_WON_TIED_AND_LOST} FROM matches AS m
                    WHERE {_begun(Mode.FRIENDS, player)} GROUP BY player_id"""
            )
            scores = {player_id: Score(*counts) for player_id, *counts in rows}
            return {each: scores[each.id] for each in players.by_ids(db, scores).values()}

    def between(self, player: Player, rival: Player) -> Score:
        """The matches that the player has won, tied and lost against one other."""
        with self._save.reading() as db:
            counts = db.execute(
                f"""SELECT {_MATCHES_WON_TIED_AND_LOST} FROM matches AS m {WITH_RIVAL}
                    WHERE {_begun(Mode.FRIENDS, player)} AND rival.id = ? GROUP BY rival.id""",
                (rival.id,),
            ).fetchone()
        return Score(*counts) if counts else Score()


def _begun(mode: Mode, player: Player | None) -> str:
    whose = f"AND player_id = {player.id}" if player else ""
    return f"mode = '{mode}' {whose} AND {HAS_BEGUN}"
