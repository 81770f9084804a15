"""Two running copies play all modes at random, mixed with all that removes or brings back.

To cover a new mode, add a function to MODES that starts a match.
"""

import itertools
import random
import shutil

import pytest

from rps_gui import Move
from rps_gui.game.ladder import rungs
from rps_gui.game.match import Mode, Setup
from rps_gui.game.moves import Round
from rps_gui.game.rules.classic import FirstTo, FreePlay, Series
from rps_gui.game.score import Score
from rps_gui.game.strangers import record
from rps_gui.game.strangers.answers import Answer
from rps_gui.game.strangers.dealing import habit_of
from rps_gui.storage.save import backups, restoring
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveChanged
from tests.helpers import R, S, find, query
from tests.storage.running_copy import RunningCopy, get

IMPORTED = Score(70, 0, 3)  # Mira comes from a table, with these counts and no matches.
TODAY = 20270101


def alone(setup):
    return lambda game, one, _other: game.start(one.name, setup)


def between_two(rule):
    return lambda game, one, other: game.start_two(one.name, other.name, rule)


MODES = [
    alone(Setup("random")),
    alone(Setup("mind-reader", FirstTo(3))),
    alone(Setup("predictable", Series(4), seed=7)),
    alone(rungs.setup_for(rungs.RUNGS[0])),
    alone(rungs.setup_for(rungs.RUNGS[-1])),
    alone(record.setup_for(204816, TODAY)),
    alone(record.setup_for(TODAY, TODAY)),
    between_two(FreePlay()),
    between_two(FirstTo(2)),
    between_two(FirstTo(4)),
]


def total(scores):
    return Score(*map(sum, zip(Score(), *scores, strict=True)))


def stored(path):
    """Everybody's matches, by the time when the player was created and the match's uid."""
    rows = query(
        path,
        """SELECT created, uid, state, m.wins, m.ties, m.losses, answers, verdict, stars, hearts
           FROM matches AS m JOIN players ON player_id = players.id""",
    )
    found = {row[:2]: row[2:] for row in rows}
    assert len(found) == len(rows), "A player has a match twice."
    return found


def created_in(path, condition="TRUE"):
    return {created for (created,) in query(path, f"SELECT created FROM players WHERE {condition}")}


class Walk:
    """Each step is taken in one of the two copies, by whoever is drawn for it."""

    def __init__(self, folder, seed):
        self.random = random.Random(seed)
        self.path = folder / "rps.dat"
        self.clock = itertools.count(1_700_000_000).__next__
        self.copies = [RunningCopy(self.path, number, clock=self.clock) for number in (1, 1000)]
        self.game = self.copies[0]
        self.new_names = (f"Player {number}" for number in itertools.count(1))
        self.left_open = []
        self.ended = {}
        self.champions = {}
        self.tried = set()
        (folder / "mira.csv").write_text("Name,Wins,Ties,Losses\nMira,70,0,3\n")
        import_players(self.game.save, folder / "mira.csv")
        self.mira = self.game.player("Mira").created
        self.back_up()

    def step(self, action):
        self.game = self.random.choice(self.copies)
        while len(self.game.players.listed()) < 5:
            self.game.create(next(self.new_names))
        self.people = sorted(self.game.players.listed(), key=lambda player: player.created)
        self.random.shuffle(self.people)
        self.who = self.people[0]
        self.before = stored(self.path)
        action(self)
        self.check_that_nothing_that_has_ended_changes()
        self.check_that_totals_agree_with_matches()
        self.check_that_what_is_offered_can_be_played()

    def changed(self):
        return {key for key, _match in stored(self.path).items() ^ self.before.items()}

    def play(self, running):
        """Only this match may change, and not even that if the turn is refused."""
        self.left_open.append(running)
        is_stranger = running.match.setup.mode is Mode.STRANGERS
        for turn in self.random.choices("WWWWTLA", k=self.random.choice([0, 1, 2, 3, 3, 14])):
            self.before = stored(self.path)
            try:
                if turn != "A":
                    get(running, turn)
                elif is_stranger and running.match.is_open:
                    habit = habit_of(running.match.setup.seed)
                    running.play(self.random.choice([Answer(habit), Answer()]))
            except SaveChanged:
                assert not self.changed()
                return
            assert {uid for _created, uid in self.changed()} <= {running.match.uid}

    def start(self):
        running = self.random.choice(MODES)(self.game, *self.people[:2])
        theirs = {player.created for player in running.match.players}
        uids = {uid for created, uid in stored(self.path) if created in theirs}
        assert {uid for _created, uid in self.changed()} <= uids
        self.play(running)

    def go_on(self):
        if offers := self.game.matches.unfinished(self.who):
            self.play(self.game.starter.resume(self.random.choice(offers)))

    def play_in_a_window_that_was_left_open(self):
        if self.left_open:
            self.play(self.random.choice(self.left_open[-6:]))

    def play_in_the_terminal(self):
        self.game.users.record_round(find(self.game.users, self.who.name), R, S)
        assert {created for created, _uid in self.changed()} == {self.who.created}

    def draw_a_cup(self):
        return self.game.cups.start(self.people[: self.random.randint(3, 5)], 2)

    def play_in_a_cup(self):
        cup = self.game.cups.unfinished(*self.people) or self.draw_a_cup()
        self.play(self.game.next_in_cup(cup.uid))

    def leave_a_cup(self):
        if cup := self.game.cups.unfinished(self.who):
            self.game.cups.leave(cup, self.who)
            assert self.game.cups.unfinished(self.who) is None

    def give_up_a_cup(self):
        if cup := self.game.cups.unfinished(self.who):
            self.game.cups.give_up(cup)
            assert self.game.cups.find(cup.uid).is_over

    def rename(self):
        self.game.players.rename(self.who, next(self.new_names))
        assert not self.changed()

    def delete(self):
        cup = self.game.cups.unfinished(self.who)
        self.game.users.delete(self.who)
        assert not self.changed() or self.game.cups.find(cup.uid).champion

    def bring_back(self):
        if deleted := self.game.players.listed(deleted=True):
            self.game.players.bring_back(self.random.choice(deleted))
            assert not self.changed()

    def delete_for_good(self):
        if deleted := self.game.players.listed(deleted=True):
            gone = self.random.choice(deleted)
            self.game.players.delete_for_good(gone)
            assert self.changed() == {key for key in self.before if key[0] == gone.created}
            self.ended = {key: it for key, it in self.ended.items() if key[0] != gone.created}

    def back_up(self):
        backups.make_manual(self.path, self.clock())

    def restore(self):
        backup = self.random.choice(backups.listed(self.path)[:3])
        wanted = stored(backup.path)
        restoring.restore(self.game.save, backup)
        assert stored(self.path) == wanted
        self.ended = {}
        self.champions = {}

    def import_a_backup(self):
        source = self.random.choice(backups.listed(self.path)).path
        newcomers = created_in(source, "NOT deleted") - created_in(self.path)
        arriving = {key for key in stored(source) if key[0] in newcomers}
        import_players(self.game.save, source)
        assert self.changed() == arriving

    def check_that_nothing_that_has_ended_changes(self):
        now = stored(self.path)
        assert self.ended.items() <= now.items()
        self.ended = {key: it for key, it in now.items() if it[0] in ("finished", "abandoned")}
        champions = query(self.path, "SELECT DISTINCT uid, champion FROM cups")
        assert len(champions) == len(dict(champions))
        for uid, position in champions:
            if position is not None or uid in self.champions:
                assert self.champions.setdefault(uid, position) == position
            cup = self.game.cups.find(uid)
            assert cup.is_given_up or cup.pairings[-1].winner == position
        self.champions = {uid: it for uid, it in self.champions.items() if uid in dict(champions)}

    def check_that_totals_agree_with_matches(self):
        counted = {}
        for match_id, *moves in query(
            self.path, "SELECT match_id, player_move, computer_move FROM rounds"
        ):
            outcome = Round(*map(Move, moves)).outcome
            counted[match_id] = counted.get(match_id, Score()).after(outcome)
        rows = query(self.path, "SELECT id, player_id, practice, wins, ties, losses FROM matches")
        assert all(counted.get(row[0], Score()) == row[3:] for row in rows)
        for who in self.game.players.listed() + self.game.players.listed(deleted=True):
            scored = [row[3:] for row in rows if row[1] == who.id and not row[2]]
            extra = IMPORTED if who.created == self.mira else Score()
            assert who.score == total([*scored, extra])

    def check_that_what_is_offered_can_be_played(self):
        """Each begun match is either offered or past. A new offer is tried in a copy."""
        everything = stored(self.path)
        for who in self.game.players.listed():
            offers = self.game.matches.unfinished(who)
            cup = self.game.cups.unfinished(who)
            shown = {match.uid for match in offers + self.game.past(who.name)}
            for (created, uid), (_state, *score, answers, _, _, _) in everything.items():
                if created == who.created and uid not in shown and (sum(score) or answers):
                    assert self.game.matches.read_as_seated(uid).setup.rule.cup == cup.uid
            for offer in {*offers, cup and cup.next_match} - {None} - self.tried:
                self.tried.add(offer)
                copy = RunningCopy(shutil.copy(self.path, self.path.with_name("copy.dat")))
                running = copy.starter.resume(offer) if offer.id else copy.next_in_cup(cup.uid)
                assert running.match.score in (offer.score, offer.score.mirrored)
                assert get(running, "T").match.score.ties == offer.score.ties + 1


WEIGHTS = {
    Walk.start: 5,
    Walk.go_on: 2,
    Walk.play_in_a_window_that_was_left_open: 3,
    Walk.play_in_the_terminal: 1,
    Walk.draw_a_cup: 1,
    Walk.play_in_a_cup: 6,
    Walk.leave_a_cup: 2,
    Walk.give_up_a_cup: 1,
    Walk.rename: 1,
    Walk.delete: 4,
    Walk.bring_back: 2,
    Walk.delete_for_good: 2,
    Walk.back_up: 2,
    Walk.restore: 1,
    Walk.import_a_backup: 2,
}


@pytest.mark.parametrize("seed", range(3))
def test_the_save_stays_whole_whatever_is_done_to_it(tmp_path, seed):
    walk = Walk(tmp_path, seed)
    actions = [action for action, weight in WEIGHTS.items() for _ in range(2 * weight)]
    walk.random.shuffle(actions)
    for action in actions:
        print(action.__name__)  # After a failure, pytest shows the steps that led to it.
        walk.step(action)
