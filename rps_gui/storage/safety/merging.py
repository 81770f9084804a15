"""Joining two records of one player: an earlier one, and the one that is in the save now.

They may share nothing, as after Start Over, or nearly everything, as after a restore. Either way,
no round of either is lost.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

from rps_gui.game.match import Mode
from rps_gui.game.moves import Move, Round
from rps_gui.game.score import Score
from rps_gui.storage.save.player_data import MatchData, PlayerData, Row

# A match's id differs from save to save, so it is known by these and by its rounds.
_MATCH_KEY = ("started", "mode", "opponent", "kind", "length", "seed", "uid")


def merged(earlier: PlayerData, present: PlayerData) -> PlayerData | None:
    """None if `present` lacks nothing. Both must be in memory, as `player_data.read` has them."""
    matches, played_since = _merged_matches(earlier.matches, present.matches)
    score, against = _score(earlier.player), _totals(earlier)
    for match, gain in played_since:
        if not match["practice"]:
            score = _plus(score, gain)
        if match["mode"] == Mode.COMPUTER and gain.rounds:
            against[match["opponent"]] = _plus(against[match["opponent"]], gain)

    # Imports and `update_user` bring counts without rounds, and those must not get lost either.
    score = _at_least(score, _score(present.player))
    for opponent, counts in _totals(present).items():
        against[opponent] = _at_least(against[opponent], counts)

    if score == _score(present.player) and _rounds_in(matches) == _rounds_in(present.matches):
        return None
    totals = [{"opponent": opponent, **counts._asdict()} for opponent, counts in against.items()]
    prints = {row["fingerprint"]: row for row in (*earlier.fingerprints, *present.fingerprints)}
    return PlayerData(present.player | score._asdict(), totals, matches, list(prints.values()))


def _merged_matches(
    earlier: Iterable[MatchData], present: Iterable[MatchData]
) -> tuple[list[MatchData], list[tuple[Row, Score]]]:
    """All matches, oldest first, and what each present one has gained over its earlier self."""
    matches, played_since = list(earlier), []
    places = defaultdict(list)
    for place, data in enumerate(matches):
        places[_key(data)].append(place)

    for data in present:
        alike = places[_key(data)]
        same = next((place for place in alike if _is_same(matches[place], data)), None)
        if same is None:
            matches.append(data)
            played_since.append((data.match, _score(data.match)))
            continue
        alike.remove(same)
        then = _score(matches[same].match)
        matches[same] = _joined(matches[same], data)
        played_since.append((data.match, _minus(_score(matches[same].match), then)))
    return _with_one_open_per_mode(matches), played_since


def _joined(earlier: MatchData, present: MatchData) -> MatchData:
    """One match with the rounds of both. Usually one of the two has them all."""
    then, now = (Counter(tuple(row[1:]) for row in it.rounds) for it in (earlier, present))
    if then <= now:
        return present
    rounds, score = list(earlier.rounds), _score(earlier.match)
    for played, own, other in (now - then).elements():
        score = score.after(Round(Move(own), Move(other)).outcome)
        rounds.append((score.rounds, played, own, other))
    return earlier._replace(match=earlier.match | score._asdict(), rounds=rounds)


def _with_one_open_per_mode(matches: list[MatchData]) -> list[MatchData]:
    """As in play, a newer match takes the place of an unfinished one."""
    newest = {data.match["mode"]: data for data in matches if data.match["state"] == "open"}
    return [
        data._replace(match=data.match | {"state": "abandoned"})
        if data.match["state"] == "open" and data is not newest[data.match["mode"]]
        else data
        for data in matches
    ]


def _key(data: MatchData) -> tuple[object, ...]:
    return tuple(data.match[column] for column in _MATCH_KEY)


def _is_same(one: MatchData, other: MatchData) -> bool:
    """A match that went on in two ways, before and after a restore, counts as two matches.

    Free play has no result that more rounds could spoil, so there the first round decides.
    """
    agreeing = [a == b for a, b in zip(one.rounds, other.rounds, strict=False)]
    return all(agreeing[:1] if one.match["state"] == "free" else agreeing)


def _rounds_in(matches: Iterable[MatchData]) -> int:
    return sum(_score(data.match).rounds for data in matches)


def _totals(data: PlayerData) -> defaultdict[str, Score]:
    return defaultdict(Score, {row["opponent"]: _score(row) for row in data.totals})


def _score(row: Row) -> Score:
    return Score(row["wins"], row["ties"], row["losses"])


def _plus(one: Score, other: Score) -> Score:
    return Score(*(a + b for a, b in zip(one, other, strict=True)))


def _minus(one: Score, other: Score) -> Score:
    return Score(*(a - b for a, b in zip(one, other, strict=True)))


def _at_least(one: Score, other: Score) -> Score:
    return Score(*map(max, one, other))
