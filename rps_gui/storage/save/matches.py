"""The table of matches. A sitting of free play is a match too.

A match between two people is stored once for each, as they see it, with the same `uid`. So each
one's history is whole by itself, whoever is deleted or imported.

Each method of `MatchStore` is one transaction. The functions below it work inside a transaction
that their caller has opened. In all the SQL here, `m` is a row of `matches`.
"""

import sqlite3

from rps_gui.game.computer.forecast import Forecast
from rps_gui.game.computer.opponent import Catalogue
from rps_gui.game.match import PERSON, RULES, Match, Mode, Setup, Turn
from rps_gui.game.moves import Outcome, Round
from rps_gui.game.players.player import DELETED_PLAYER, Player, Side
from rps_gui.game.rules.knockdown import streak_of
from rps_gui.game.rules.rule import Rule, Tally
from rps_gui.game.score import Score
from rps_gui.game.strangers.answers import read_answers, write_answers
from rps_gui.game.words import texts
from rps_gui.game.words.message import message
from rps_gui.storage.save import players, rounds
from rps_gui.storage.save.connection import insert
from rps_gui.storage.save.save_file import SaveFile
from rps_gui.system.errors import SaveChanged

_LONGEST_SITTING = 1000  # Of a sitting of free play, only this many rounds are read.

# A stranger can be given an answer before any round is played.
HAS_BEGUN = "(m.wins + m.ties + m.losses > 0 OR m.answers != '')"
# This joins a match to the other person in it, unless they have been deleted.
WITH_RIVAL = """LEFT JOIN players AS rival ON rival.created = m.rival_created
    AND rival.original_name = m.rival_name AND NOT rival.deleted"""
# This is the id of the other person's side, as long as it is open and has the very same rounds.
# After an import from a copy of the save, the two can differ.
_AGREEING_SIDE = """(SELECT other.id FROM matches AS other
    WHERE other.uid = m.uid AND other.side != m.side AND other.state = 'open'
    AND (other.losses, other.ties, other.wins) = (m.wins, m.ties, m.losses)
    AND NOT EXISTS (SELECT 1 FROM rounds AS mine JOIN rounds AS theirs USING (number)
        WHERE mine.match_id = m.id AND theirs.match_id = other.id
        AND (mine.player_move, mine.computer_move)
            != (theirs.computer_move, theirs.player_move)))"""
_CAN_GO_ON = f"""(m.state = 'open'
    AND (m.opponent != '{PERSON}' OR (rival.id IS NOT NULL AND {_AGREEING_SIDE} IS NOT NULL)))"""


class MatchStore:
    """Starts and finds the matches of one save.

    A match is given as its player sees it, so they are its left side. The catalogue gives the
    computer's side its name and face.
    """

    def __init__(self, save: SaveFile, catalogue: Catalogue) -> None:
        self._save = save
        self._catalogue = catalogue

    def start(self, match: Match) -> Match:
        """Store a new match, and return it as it was stored. Those in its way are abandoned."""
        with self._save.writing() as db:
            people = [players.reread(db, player) for player in match.players]
            if not match.setup.rule.is_endless:
                for player in people:
                    abandon(db, "m.player_id = ? AND mode = ? AND slot = ?", *_slot(player, match))
            match_id = _insert(db, people, match, self._save.clock())
            (stored,) = select(db, self._catalogue, "m.id = ?", match_id)
        return stored._replace(is_open=True)

    def in_the_way_of(self, match: Match) -> list[Match]:
        """The begun matches that starting this one would abandon."""
        if match.setup.rule.is_endless:
            return []
        condition = f"m.player_id = ? AND mode = ? AND slot = ? AND {HAS_BEGUN} AND {_CAN_GO_ON}"
        found = [self._find(condition, *_slot(player, match)) for player in match.players]
        return [other for others in found for other in others if other.is_open]

    def unfinished(self, player: Player, mode: Mode | None = None) -> list[Match]:
        """The begun matches that the player can go on with, the newest first.

        A cup's matches are left out, because its bracket says who plays when.
        """
        condition = f"m.player_id = ? AND slot != 'cup' AND {HAS_BEGUN} AND {_CAN_GO_ON}"
        found = self._find(f"{condition} ORDER BY m.id DESC", player.id)
        return [match for match in found if match.is_open and mode in (None, match.setup.mode)]

    def past(self, player: Player, most: int) -> list[Match]:
        """The latest that cannot go on. One that can would give its opponent's habit away."""
        condition = f"m.player_id = ? AND {HAS_BEGUN} AND NOT {_CAN_GO_ON}"
        return self._find(f"{condition} ORDER BY m.id DESC LIMIT ?", player.id, most)

    def last_played(self, player: Player) -> Match | None:
        found = self._find("m.id = (SELECT last_match FROM players WHERE id = ?)", player.id)
        return found[0] if found else None

    def last_started(self, mode: Mode, player: Player | None = None) -> Match | None:
        """The latest of this mode: the player's, or else anybody's. Cups are left out."""
        whose = f"m.player_id = {player.id}" if player else "side = 0"
        condition = f"mode = ? AND {whose} AND slot != 'cup' ORDER BY m.id DESC LIMIT 1"
        found = self._find(condition, mode)
        return found[0] if found else None

    def read(self, match_id: int) -> Match:
        """One match, with its rounds."""
        return self._read("m.id = ?", match_id)

    def read_as_seated(self, uid: int) -> Match:
        """Like `read`, but as the match was seen by whoever sat on the left."""
        return self._read("m.uid = ? AND side = 0 ORDER BY m.id DESC", uid)

    def forecasts(self, match: Match) -> dict[int, Forecast]:
        """What the opponent expected in the match's `rounds`, by their numbers."""
        with self._save.reading() as db:
            return rounds.forecasts(db, match.id, match.first_number)

    def recent_rounds(self, player: Player, most: int, but_match: int = 0) -> list[Round]:
        with self._save.reading() as db:
            return rounds.of_player(db, player.id, most, but_match)

    def _find(self, condition: str, *values: object) -> list[Match]:
        with self._save.reading() as db:
            return select(db, self._catalogue, condition, *values)

    def _read(self, condition: str, value: int) -> Match:
        with self._save.reading() as db:
            found = select(db, self._catalogue, condition, value)
            if not found:
                raise SaveChanged(message("This match is no longer in the save."))
            match = found[0]
            most = _LONGEST_SITTING if match.setup.rule.is_endless else -1
            played = rounds.of_match(db, match.id, most)
        return match._replace(rounds=played, tally=match.tally._replace(streak=streak_of(played)))


def select(
    db: sqlite3.Connection, catalogue: Catalogue, condition: str, *values: object
) -> list[Match]:
    """The matches that meet an SQL condition, without their rounds."""
    cursor = db.cursor()
    cursor.row_factory = sqlite3.Row  # This lets a column be asked for by its name.
    rows = cursor.execute(
        f"""SELECT m.*, rival.id AS rival_id, {_CAN_GO_ON} AS can_go_on
            FROM matches AS m {WITH_RIVAL} WHERE {condition}""",
        values,
    ).fetchall()
    people = players.by_ids(db, [row[key] for row in rows for key in ("player_id", "rival_id")])
    sides = {player.id: Side.of(player) for player in people.values()}
    return [_match_from(row, sides, catalogue) for row in rows]


def free_sitting(db: sqlite3.Connection, player: Player, now: float) -> Match:
    """Where a round outside any match goes: free play against Random, continued if it is last."""
    match = Match(Setup(), Side.of(player))
    last = db.execute(
        """SELECT id FROM matches WHERE opponent = ? AND state = 'free'
           AND id = (SELECT max(id) FROM matches WHERE player_id = ?)""",
        (match.setup.opponent, player.id),
    ).fetchone()
    match_id = last[0] if last else _insert(db, [player], match, now)
    (uid,) = db.execute("SELECT uid FROM matches WHERE id = ?", (match_id,)).fetchone()
    return match._replace(id=match_id, uid=uid)


def add_turn(
    db: sqlite3.Connection, match: Match, turn: Turn, forecast: Forecast | None, now: float
) -> None:
    """Store a round or an answer for each person in the match, with what it has led to."""
    after = match.after(turn)
    for side, player in enumerate(match.players):
        match_id, score = _check_side(db, match, side, players.reread(db, player))
        verdict = after.tally.verdict
        if side == 1 and verdict is not None:
            verdict = verdict.opposite
        if isinstance(turn, Round):
            played = turn.mirrored if side == 1 else turn
            score = score.after(played.outcome)
            rounds.add(db, match_id, score.rounds, played, forecast, now)
        results = (verdict, after.tally.stars, after.tally.hearts, write_answers(after.answers))
        db.execute(
            """UPDATE matches SET state = ?, wins = ?, ties = ?, losses = ?,
               verdict = ?, stars = ?, hearts = ?, answers = ? WHERE id = ?""",
            (_state_of(after), *score, *results, match_id),
        )
        players.note_match(db, player, match_id)


def abandon(db: sqlite3.Connection, condition: str, *values: object) -> None:
    """Abandon the open matches that meet an SQL condition, for both people in them."""
    query = f"SELECT m.id, {_AGREEING_SIDE} FROM matches AS m WHERE state = 'open' AND {condition}"
    for sides in db.execute(query, values).fetchall():
        db.execute("UPDATE matches SET state = 'abandoned' WHERE id IN (?, ?)", sides)


def _check_side(
    db: sqlite3.Connection, match: Match, side: int, player: Player
) -> tuple[int, Score]:
    """The id and score of one stored side. It raises SaveChanged if the save has moved on."""
    row = db.execute(
        """SELECT id, state, answers, wins, ties, losses FROM matches
           WHERE uid = ? AND side = ? AND player_id = ? ORDER BY id DESC""",
        (match.uid, side, player.id),
    ).fetchone()
    if row:
        match_id, state, answers, *counts = row
        score = Score(*counts)
        expected = match.score.mirrored if side == 1 else match.score
        is_same = score == expected and read_answers(answers) == match.answers
        # Two windows may add to the same sitting of free play against the computer.
        may_have_grown = state == "free" and not match.right.is_person
        if state == _state_of(match) and (is_same or may_have_grown):
            return match_id, score
    raise SaveChanged(texts.MATCH_CHANGED)


def _state_of(match: Match) -> str:
    if match.setup.rule.is_endless:
        return "free"
    return "open" if match.tally.verdict is None else "finished"


def _slot(player: Player, match: Match) -> tuple[int, Mode, str]:
    return player.id, match.setup.mode, match.setup.slot


def _insert(db: sqlite3.Connection, people: list[Player], match: Match, now: float) -> int:
    """Add a row for each person, and return the id of the left one's."""
    setup = match.setup
    (uid,) = db.execute("SELECT random()").fetchone()
    ids = []
    for side, player in enumerate(people):
        rival = people[1 - side] if len(people) == 2 else None
        row = {
            "player_id": player.id,
            "started": int(now),
            "practice": not match.scored,
            "state": _state_of(match),
            "opponent": setup.opponent,
            "kind": setup.rule.kind,
            "length": setup.rule.length,
            "details": setup.rule.details,
            "seed": setup.seed,
            "mode": setup.mode,
            "slot": setup.slot,
            "on_time": setup.on_time,
            "hearts": setup.rule.first_tally().hearts,
            "uid": uid,
            "side": side,
            "rival_name": players.original_name(db, rival) if rival else None,
            "rival_created": rival.created if rival else None,
        }
        ids.append(insert(db, "matches", row))
        players.note_match(db, player, ids[-1])
    return ids[0]


def _match_from(row: sqlite3.Row, sides: dict[int, Side], catalogue: Catalogue) -> Match:
    """A rule, mode or opponent that this version does not know can be looked at, but not played."""
    opponent = row["opponent"]
    is_known = row["kind"] in RULES and row["mode"] in list(Mode)
    setup = Setup(opponent, Rule(row["length"]), row["seed"])
    if is_known:
        rule = RULES[row["kind"]].restore(row["length"], row["details"])
        setup = Setup(opponent, rule, row["seed"], Mode(row["mode"]), bool(row["on_time"]))
    if opponent == PERSON:
        right = sides.get(row["rival_id"], DELETED_PLAYER)
    elif opponent in catalogue:
        right = catalogue[opponent].side(setup.seed)
    else:
        right = Side(opponent, opponent)
        is_known = False
    score = Score(row["wins"], row["ties"], row["losses"])
    verdict = None if row["verdict"] is None else Outcome(row["verdict"])
    return Match(
        setup=setup,
        left=sides.get(row["player_id"], DELETED_PLAYER),
        right=right,
        tally=Tally(score, stars=row["stars"], hearts=row["hearts"], verdict=verdict),
        answers=read_answers(row["answers"]),
        is_open=is_known and bool(row["can_go_on"]),
        scored=not row["practice"],
        id=row["id"],
        uid=row["uid"],
        started=row["started"],
    )
