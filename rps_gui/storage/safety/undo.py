"""Undo puts back exactly what was removed, beside what was played since.

A match keeps its `uid` wherever it goes. That tells whether it is back already, as it is after a
backup was restored. Two matches are never joined into one.
"""

from collections import Counter
from typing import NamedTuple

from rps_gui.game.matches.match import Mode
from rps_gui.game.players.player import Player
from rps_gui.game.score import Score
from rps_gui.storage.save import player_data, players
from rps_gui.storage.save.player_data import MatchData, PlayerData, Row
from rps_gui.storage.save.save_file import SaveFile

# Wins, ties and losses are counted against each opponent's key, and under None for all together.
_Counts = Counter[tuple[str | None, str]]


class Change(NamedTuple):
    """One player before and after a deletion, Start Over or Bring Back Player."""

    before: PlayerData
    after: PlayerData

    @property
    def name(self) -> str:
        return str(self.before.player["name"])


class Undone(NamedTuple):
    """What Undo did. The name has a number added, if somebody else has taken it meanwhile."""

    name: str
    was_needed: bool


def undo(save: SaveFile, change: Change, playing: Player | None = None) -> Undone:
    with save.writing(create=True) as db:
        player = players.by_origin(db, *change.before.origin)
        if player is None:
            name = player_data.add_again(db, change.before, playing)
            return Undone(name, was_needed=True)
        now = player_data.read(db, player.id)
        wanted = _record_after_undo(change, now)
        if is_same_record(wanted, now):
            return Undone(player.name, was_needed=False)
        player_data.set_record(db, player.id, wanted)
        return Undone(player.name, was_needed=True)


def is_same_record(one: PlayerData, other: PlayerData) -> bool:
    return (
        _counts(one) == _counts(other)
        and _results(one) == _results(other)
        and _states(one) == _states(other)
        and _cups(one) == _cups(other)
    )


def _record_after_undo(change: Change, now: PlayerData) -> PlayerData:
    matches = _matches_after_undo(change, now)
    counts = _counts_of_matches(matches)

    # Imports and `update_user` bring counts without matches, which have no uid to know them by.
    extra = _counts_without_matches(now)
    if extra == _counts_without_matches(change.after):
        counts.update(_counts_without_matches(change.before))
    else:
        counts.update(extra | _counts_without_matches(change.before))  # | takes the larger.

    def row_for(opponent: str | None) -> Row:
        return {column: max(0, counts[opponent, column]) for column in Score._fields}

    opponents = sorted({opponent for opponent, _column in counts if opponent is not None})
    totals = [{"opponent": opponent, **row_for(opponent)} for opponent in opponents]
    cups_since = _cups(now).items() - _cups(change.after).items()
    cups = {row["uid"]: row for row in change.before.cups}
    cups |= {row["uid"]: row for row in now.cups if (row["uid"], row["state"]) in cups_since}
    return PlayerData(now.player | row_for(None), totals, matches, cups=list(cups.values()))


def _matches_after_undo(change: Change, now: PlayerData) -> list[MatchData]:
    # What the change itself put in goes again, unless it has been played on.
    put_in = _results(change.after)
    since = [data for data in now.matches if _result(data) not in put_in]
    matches = {data.match["uid"]: data for data in since}
    for removed in change.before.matches:
        here = matches.get(removed.match["uid"])
        if here is None or _has_got_further(removed, here):
            matches[removed.match["uid"]] = removed

    # A player has one unfinished match in a mode. The newest stays open, if it has begun at all.
    unfinished = [data for data in matches.values() if data.match["state"] == "open"]
    unfinished.sort(key=lambda data: (any(_progress(data)), data in since))
    newest = {data.match["mode"]: data for data in unfinished}
    for data in unfinished:
        if data is not newest[data.match["mode"]]:
            matches[data.match["uid"]] = data._replace(match=data.match | {"state": "abandoned"})
    return list(matches.values())


def _has_got_further(removed: MatchData, here: MatchData) -> bool:
    """Compare two copies of one match. A finished one never changes."""
    if here.match["state"] == "finished":
        return False
    return removed.match["state"] == "finished" or _progress(removed) > _progress(here)


def _progress(data: MatchData) -> tuple[int, int]:
    """The details grow with each answer that a stranger is given."""
    return _rounds(data), len(data.match["details"])


def _score(row: Row) -> Score:
    return Score(row["wins"], row["ties"], row["losses"])


def _rounds(data: MatchData) -> int:
    return _score(data.match).rounds


def _result(data: MatchData) -> tuple[int, Score, str]:
    """This changes whenever a match is played on."""
    return data.match["uid"], _score(data.match), data.match["details"]


def _results(data: PlayerData) -> set[tuple[int, Score, str]]:
    return {_result(match) for match in data.matches}


def _states(data: PlayerData) -> dict[int, str]:
    return {each.match["uid"]: each.match["state"] for each in data.matches}


def _cups(data: PlayerData) -> dict[int, str]:
    return {row["uid"]: row["state"] for row in data.cups}


def _counts_in(row: Row, opponent: str | None) -> _Counts:
    return Counter({(opponent, column): row[column] for column in Score._fields})


def _counts(data: PlayerData) -> _Counts:
    counts = _counts_in(data.player, None)
    for row in data.totals:
        counts.update(_counts_in(row, row["opponent"]))
    return counts


def _counts_of_matches(matches: list[MatchData]) -> _Counts:
    counts: _Counts = Counter()
    for data in matches:
        if not data.match["practice"]:
            counts.update(_counts_in(data.match, None))
        if data.match["mode"] == Mode.COMPUTER and _rounds(data):
            counts.update(_counts_in(data.match, data.match["opponent"]))
    return counts


def _counts_without_matches(data: PlayerData) -> _Counts:
    counts = _counts(data)
    counts.subtract(_counts_of_matches(list(data.matches)))
    return counts
