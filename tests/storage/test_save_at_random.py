"""All modes, mixed at random with everything that removes, replaces or brings back.

To cover a new mode, add a function to MODES that starts a match and returns its table.
"""

import itertools
import shutil
import tempfile
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from rps_gui.game.strangers.naming import Answer, Naming
from rps_gui.storage.safety import deletion, recovery
from rps_gui.storage.safety.undo import undo

from rps_gui import Move, Users
from rps_gui.game.ladder import rungs
from rps_gui.game.matches.match import Mode, Setup
from rps_gui.game.moves import Round
from rps_gui.game.rules.classic import FirstTo, FreePlay, Series
from rps_gui.game.score import Score
from rps_gui.game.strangers.dealing import deal
from rps_gui.game.strangers.habits import REPLIES, Habit
from rps_gui.game.strangers.record import setup_for
from rps_gui.opponents import CATALOGUE
from rps_gui.play.starter import Host
from rps_gui.storage.save import backups
from rps_gui.storage.transfer.importing import import_players
from rps_gui.system.errors import SaveChanged
from tests.helpers import names, player, query

IMPORTED = Score(70, 0, 3)  # Mira comes from a table, with these counts and no matches.


def against_computer(setup):
    return lambda host, people: host.start(people[0], setup)


def between_two(match_rule):
    return lambda host, people: host.start_two(people[0], people[1], Setup.for_two(match_rule))


def answering_at_once(setup):
    """A wrong answer begins the match, before any round does."""

    def start(host, people):
        table = host.start(people[0], setup)
        answer(host, table, is_right=False)
        return table

    return start


def answer(host, table, is_right):
    puzzle = deal(table.match.setup.seed)
    habit = puzzle.habit if is_right else Habit(REPLIES[0])
    given = Answer(habit, puzzle.check(habit, table.match.rounds))
    rule = table.match.setup.rule.with_answer(given, table.match.score)
    host.strangers.change_rule(table.players[0], table.match, rule)


def in_a_cup(host, people):
    """This goes on with a cup if there is one, so that cups get as far as a champion."""
    cup = host.cups.unfinished(people[0]) or host.draw_cup(people[:4], 2)
    return host.play_in_cup(cup.next_match)


MODES = {
    "free play": against_computer(Setup("random")),
    "first to 3": against_computer(Setup("random", FirstTo(3))),
    "practice": against_computer(Setup("predictable", Series(4), seed=7)),
    "ladder": against_computer(rungs.RUNGS[0].setup),
    "last rung": against_computer(rungs.RUNGS[-1].setup),
    "stranger": against_computer(setup_for(204816)),
    "a day's stranger": against_computer(setup_for(20261225, is_daily=True)),
    "another day's": answering_at_once(setup_for(20270101, is_daily=True)),
    "two in free play": between_two(FreePlay()),
    "two to 2": between_two(FirstTo(2)),
    "cup": in_a_cup,
    "two to 4": between_two(FirstTo(4)),
}

numbers = st.integers(0, 11)
outcomes = st.text("WTL", min_size=1, max_size=3)
with_players = precondition(lambda walk: names(walk.users))
with_backups = precondition(lambda walk: backups.listed(walk.path))


def play(table, wanted):
    """Give the left side these outcomes, for as long as the match lasts."""
    for outcome in wanted:
        if table.match.takes_moves:
            if len(table.people) == 2:
                table.right.move = Move.ROCK
            table.left.move = table.right.move.shifted("TWL".index(outcome))
            table.play_round()


def press_continue(host, who):
    offer = host.next_match(who)
    if offer.name:
        return host.play_in_cup(offer)
    return host.start_next(offer) if offer.score is None else host.resume(who, offer.setup.slot)


def total(scores):
    return Score(*map(sum, zip(Score(), *scores, strict=True)))


def stored(path):
    """Everybody's matches, by the time when the player was created and the match's uid."""
    rows = query(
        path,
        """SELECT created, uid, state, details, m.wins, m.ties, m.losses
           FROM matches AS m JOIN players ON player_id = players.id""",
    )
    found = {
        (created, uid): (state, Score(*counts), details)
        for created, uid, state, details, *counts in rows
    }
    assert len(found) == len(rows), "A player has a match twice."
    return found


def counts_of(path):
    rows = query(path, "SELECT created, wins, ties, losses FROM players")
    return {created: Score(*counts) for created, *counts in rows}


def record_of(path, created):
    matches = {uid: match for (owner, uid), match in stored(path).items() if owner == created}
    cups = query(
        path,
        f"""SELECT uid, place, state FROM cups JOIN players ON player_id = id
            WHERE created = {created!r} ORDER BY uid""",
    )
    return counts_of(path).get(created), matches, cups


class Walk(RuleBasedStateMachine):
    def __init__(self, parent):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp(dir=parent))
        self.path = self.folder / "rps.dat"
        self.clock = itertools.count(1_700_000_000).__next__
        self.users = Users(self.path, clock=self.clock)
        self.save = self.users.save
        self.host = Host(self.users, CATALOGUE, itertools.count(1).__next__)
        self.new_names = (f"Player {number}" for number in itertools.count(1))
        self.changes = []
        self.tables = []
        self.finished = {}
        self.reviewed = set()
        self.offers = {}

    def people(self, first=0):
        everybody = sorted(names(self.users))
        first %= len(everybody) or 1
        return [player(self.users, name) for name in everybody[first:] + everybody[:first]]

    def backup(self, number):
        found = backups.listed(self.path)
        return found[number % len(found)]

    def change_one(self, created, change):
        """Do something to one player, and see that everybody else stays as they are."""

        def the_others():
            matches = {key: it for key, it in stored(self.path).items() if key[0] != created}
            return matches, counts_of(self.path) | {created: None}

        before = the_others()
        result = change()
        assert the_others() == before
        return result

    def forget_finished(self, created):
        self.finished = {key: it for key, it in self.finished.items() if key[0] != created}

    def remove(self, who, removal, undo_at_once):
        before = record_of(self.path, who.created)
        change = self.change_one(who.created, removal)
        self.forget_finished(who.created)
        if change and undo_at_once:
            assert undo(self.save, change).was_needed
            assert record_of(self.path, who.created) == before
            assert not undo(self.save, change).was_needed
        elif change:
            self.changes.append(change)

    @initialize(brought_back=numbers)
    def begin(self, brought_back):
        (self.folder / "mira.csv").write_text("Name,Wins,Ties,Losses\nMira,70,0,3\n")
        import_players(self.save, self.folder / "mira.csv")
        self.mira = player(self.users, "Mira").created
        for number, mode in enumerate(MODES):
            self.start(mode, number, "W")
        self.back_up()
        for number in range(3):  # Now the backup's side of a match differs from the save's.
            self.play_in_a_window_that_was_left_open(number, "W")
        self.bring_back(0, brought_back, undo_at_once=False)

    @rule(mode=st.sampled_from(list(MODES)), number=numbers, wanted=outcomes)
    def start(self, mode, number, wanted):
        while len(names(self.users)) < 4:
            self.users.create_user(next(self.new_names))
        self.tables.append(MODES[mode](self.host, self.people(number)))
        play(self.tables[-1], wanted)

    @with_players
    @rule(number=numbers, wanted=outcomes)
    def go_on(self, number, wanted):
        self.tables.append(press_continue(self.host, self.people(number)[0]))
        play(self.tables[-1], wanted)

    @rule(number=numbers, wanted=outcomes)
    def play_in_a_window_that_was_left_open(self, number, wanted):
        table = self.tables[-1 - number % len(self.tables)]
        before = stored(self.path)
        try:
            play(table, wanted)
        except SaveChanged:
            assert stored(self.path) == before
        changed = stored(self.path).items() - before.items()
        assert {uid for (_created, uid), _match in changed} <= {table.match.uid}

    @rule(number=numbers, is_right=st.booleans())
    def name_a_habit(self, number, is_right):
        tables = [it for it in self.tables if isinstance(it.match.setup.rule, Naming)]
        table = tables[-1 - number % len(tables)]
        before = stored(self.path)
        try:
            if not table.match.is_over:
                answer(self.host, table, is_right)
        except SaveChanged:
            assert stored(self.path) == before
        changed = stored(self.path).items() - before.items()
        assert {uid for (_created, uid), _match in changed} <= {table.match.uid}

    @with_players
    @rule(number=numbers, what=st.sampled_from(["play", "play", "leave", "give up"]))
    def go_on_with_the_cup(self, number, what):
        who = self.people(number)[0]
        if cup := self.host.cups.unfinished(who):
            if what == "play":
                play(self.host.play_in_cup(cup.next_match), "WLL")
            elif what == "leave":
                self.host.cups.leave(cup, who)
            else:
                self.host.cups.give_up(cup)

    @with_players
    @rule(number=numbers)
    def rename(self, number):
        self.users.roster.rename(self.people(number)[0], next(self.new_names))

    @with_players
    @rule(
        number=numbers,
        removal=st.sampled_from([deletion.delete_player, deletion.start_over]),
        undo_at_once=st.booleans(),
    )
    def delete_or_start_over(self, number, removal, undo_at_once):
        who = self.people(number)[0]
        self.remove(who, lambda: removal(self.save, who), undo_at_once)

    @precondition(lambda walk: walk.changes)
    @rule()
    def press_undo(self):
        change = self.changes.pop()
        _name, created = change.before.origin
        put_in = {data.match["uid"] for data in change.after.matches}
        since = record_of(self.path, created)[1].keys() - put_in
        self.change_one(created, lambda: undo(self.save, change))
        removed = {data.match["uid"] for data in change.before.matches}
        assert record_of(self.path, created)[1].keys() >= removed | since
        if put_in:
            self.forget_finished(created)

    @rule()
    def back_up(self):
        backups.make(self.path, "manual", self.clock())

    @with_backups
    @rule(which=numbers, number=numbers, undo_at_once=st.booleans())
    def bring_back(self, which, number, undo_at_once):
        backup = self.backup(which)
        in_it = query(backup.path, "SELECT id, created FROM players")
        if not in_it:
            return
        player_id, created = in_it[number % len(in_it)]
        wanted = record_of(backup.path, created)
        result = self.change_one(created, lambda: recovery.bring_back(self.save, backup, player_id))

        def replace():
            change = recovery.replace_record(self.save, result)
            assert record_of(self.path, created) == wanted
            assert player(self.users, result.player.name).identity == result.player.identity
            return change

        if isinstance(result, recovery.Replacement):
            self.remove(result.player, replace, undo_at_once)
        else:
            assert record_of(self.path, created) == wanted

    @with_backups
    @rule(which=numbers)
    def restore(self, which):
        backup = self.backup(which)
        wanted = stored(backup.path)
        recovery.restore(self.save, backup)
        assert stored(self.path) == wanted
        self.finished = {}

    @with_backups
    @rule(which=numbers)
    def import_a_backup(self, which):
        source = self.backup(which).path
        here = counts_of(self.path)
        arriving = {key: it for key, it in stored(source).items() if key[0] not in here}
        wanted = stored(self.path) | arriving
        import_players(self.save, source)
        assert stored(self.path) == wanted

    @invariant()
    def a_finished_match_never_changes(self):
        now = stored(self.path)
        assert self.finished.items() <= now.items()
        self.finished = {key: match for key, match in now.items() if match[0] == "finished"}

    @invariant()
    def totals_agree_with_matches(self):
        for who in self.people():
            rows = query(
                self.path,
                f"""SELECT practice, mode, opponent, wins, ties, losses FROM matches
                    WHERE player_id = {who.id} AND wins + ties + losses > 0""",
            )
            scored = total(row[3:] for row in rows if not row[0])
            extra = IMPORTED if who.created == self.mira and who.score != scored else Score()
            assert who.score == total([scored, extra])
            against = {"random": extra}
            for _practice, mode, opponent, *counts in rows:
                if mode == Mode.COMPUTER:
                    against[opponent] = total([against.get(opponent, Score()), counts])
            assert {"random": Score()} | self.users.roster.records(who) == against

    @invariant()
    def a_cup_is_over_or_has_a_next_match(self):
        for (uid,) in query(self.path, "SELECT DISTINCT uid FROM cups"):
            cup = self.host.cups.find(uid)
            assert len(cup.pairings) == len(cup.sides) - 1
            if not cup.is_over:
                assert {cup.next_match.left.player, cup.next_match.right.player} <= set(cup.company)

    @invariant()
    def matches_agree_with_their_rounds(self):
        counted = {}
        for match_id, *moves in query(
            self.path, "SELECT match_id, player_move, computer_move FROM rounds"
        ):
            outcome = Round(*map(Move, moves)).outcome
            counted[match_id] = counted.get(match_id, Score()).after(outcome)
        for match_id, *counts in query(self.path, "SELECT id, wins, ties, losses FROM matches"):
            assert counted.get(match_id, Score()) == Score(*counts)

    @invariant()
    def every_match_can_be_resumed_or_reviewed(self):
        for who in self.people():
            past = self.host.history.career(who).past_matches
            for match in past:
                if match not in self.reviewed:
                    assert (
                        len(self.host.history.stored_match(match.id).rounds) == match.score.rounds
                    )
                    self.reviewed.add(match)
            matches = record_of(self.path, who.created)[1].values()
            begun = sum(score.rounds > 0 or "=" in details for _state, score, details in matches)
            assert len(past) + len(self.host.store.unfinished(who)) == begun

    @invariant()
    def what_is_offered_can_be_played(self):
        """This plays in a copy of the save, and only for those whose offers have changed."""
        copy = Host(Users(self.folder / "copy.dat", clock=self.clock), CATALOGUE)
        for who in self.people():
            offers = self.host.next_match(who), self.host.store.unfinished(who)
            if offers != self.offers.get(who.created):
                self.offers[who.created] = offers
                shutil.copy(self.path, copy.users.save.path)
                play(press_continue(copy, who), "T")
                for slot in offers[1].keys() - {offers[0].setup.slot}:
                    play(copy.resume(who, slot), "T")


def test_the_save_stays_whole_whatever_is_done_to_it(tmp_path):
    # Shrinking a failure would take minutes, and the steps that are printed are few enough.
    chosen = settings(max_examples=3, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Walk(tmp_path), settings=chosen)
