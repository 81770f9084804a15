"""Classic saves are read whole, and anything else is refused with its cause."""

import os
import pickle
import random
import time
import tracemalloc
from collections import namedtuple
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from rps_gui.game.score import MAX_COUNT, Score
from rps_gui.storage.transfer import reading
from rps_gui.storage.transfer.inert_pickle import MAX_STEPS
from rps_gui.storage.transfer.labels import MAX_PLAYERS
from rps_gui.storage.transfer.pickles import MAX_BYTES
from rps_gui.system.errors import TransferError
from tests.classic_files import classic_bytes, mutated

Read = namedtuple("Read", "name score created")

WHEN = 1425445567.5
JOHN = ("John", 1, 2, 3, WHEN)
INDIA = timezone(timedelta(hours=5, minutes=30), "IST")
every_protocol = pytest.mark.parametrize("protocol", range(6))

# Written by Python 2.7.18: an old-style and a new-style class, and three kinds of name and time.
PYTHON_2_FILES = {
    "pickle 0": (
        b"(lp0\n(i__main__\nUser\np1\n(dp2\nS'_User__losses'\np3\nI3\nsS'_User__created'\np4\n"
        b"cdatetime\ndatetime\np5\n(S'\\x07\\xdf\\x03\\x04\\x05\\x06\\x07\\x00\\x00\\x00'\np6"
        b"\ntp7\nRp8\nsS'_User__ties'\np9\nL2L\nsS'_User__wins'\np10\nI1\nsS'_User__username'"
        b"\np11\nS'Zo\\xc3\\xab'\np12\nsbaccopy_reg\n_reconstructor\np13\n(c__main__\nuser\np1"
        b"4\nc__builtin__\nobject\np15\nNtp16\nRp17\n(dp18\nS'_user__losses'\np19\nI3\nsS'_use"
        b"r__created'\np20\nctime\nstruct_time\np21\n((I2015\nI3\nI4\nI5\nI6\nI7\nI2\nI63\nI0"
        b"\ntp22\n(dp23\ntp24\nRp25\nsS'_user__ties'\np26\nL2L\nsS'_user__wins'\np27\nI1\nsS'_"
        b"user__username'\np28\nS'Zo\\xeb \\\\\\'\"'\np29\nsba(i__main__\nUser\np30\n(dp31"
        b"\ng3\nI3\nsg4\nF1425445567.5\nsg9\nL2L\nsg10\nI1\nsg11\nV\\u674e\r\np32\nsba."
    ),
    "cPickle 0": (
        b"(lp1\n(i__main__\nUser\np2\n(dp3\nS'_User__losses'\np4\nI3\nsS'_User__created'\np5\n"
        b"cdatetime\ndatetime\np6\n(S'\\x07\\xdf\\x03\\x04\\x05\\x06\\x07\\x00\\x00\\x00'\ntRp"
        b"7\nsS'_User__ties'\np8\nL2L\nsS'_User__wins'\np9\nI1\nsS'_User__username'\np10\nS'Zo"
        b"\\xc3\\xab'\np11\nsbaccopy_reg\n_reconstructor\np12\n(c__main__\nuser\np13\nc__built"
        b"in__\nobject\np14\nNtRp15\n(dp16\nS'_user__losses'\np17\nI3\nsS'_user__created'\np18"
        b"\nctime\nstruct_time\np19\n((I2015\nI3\nI4\nI5\nI6\nI7\nI2\nI63\nI0\nt(dtRp20\nsS'_u"
        b"ser__ties'\np21\nL2L\nsS'_user__wins'\np22\nI1\nsS'_user__username'\np23\nS'Zo\\xeb "
        b"\\\\\\'\"'\np24\nsba(i__main__\nUser\np25\n(dp26\ng4\nI3\nsg5\nF1425445567.5\nsg8\n"
        b"L2L\nsg9\nI1\nsg10\nV\\u674e\r\np27\nsba."
    ),
    "cPickle 1": (
        b"]q\x01((c__main__\nUser\nq\x02oq\x03}q\x04(U\r_User__lossesq\x05K\x03U\x0e_User__cre"
        b"atedq\x06cdatetime\ndatetime\nq\x07(U\n\x07\xdf\x03\x04\x05\x06\x07\x00\x00\x00tRq"
        b"\x08U\x0b_User__tiesq\tL2L\nU\x0b_User__winsq\nK\x01U\x0f_User__usernameq\x0bU\x04Zo"
        b"\xc3\xabq\x0cubccopy_reg\n_reconstructor\nq\r(c__main__\nuser\nq\x0ec__builtin__\nob"
        b"ject\nq\x0fNtRq\x10}q\x11(U\r_user__lossesq\x12K\x03U\x0e_user__createdq\x13ctime\ns"
        b"truct_time\nq\x14((M\xdf\x07K\x03K\x04K\x05K\x06K\x07K\x02K?K\x00t}tRq\x15U\x0b_user"
        b"__tiesq\x16L2L\nU\x0b_user__winsq\x17K\x01U\x0f_user__usernameq\x18U\x07Zo\xeb \\'\""
        b"q\x19ub(h\x02oq\x1a}q\x1b(h\x05K\x03h\x06GA\xd5=\xa4\xaf\xe0\x00\x00h\tL2L\nh\nK\x01"
        b"h\x0bX\x04\x00\x00\x00\xe6\x9d\x8e\rq\x1cube."
    ),
    "pickle 2": (
        b"\x80\x02]q\x00((c__main__\nUser\nq\x01oq\x02}q\x03(U\r_User__lossesq\x04K\x03U\x0e_U"
        b"ser__createdq\x05cdatetime\ndatetime\nq\x06U\n\x07\xdf\x03\x04\x05\x06\x07\x00\x00"
        b"\x00q\x07\x85q\x08Rq\tU\x0b_User__tiesq\n\x8a\x01\x02U\x0b_User__winsq\x0bK\x01U\x0f"
        b"_User__usernameq\x0cU\x04Zo\xc3\xabq\rubc__main__\nuser\nq\x0e)\x81q\x0f}q\x10(U\r_u"
        b"ser__lossesq\x11K\x03U\x0e_user__createdq\x12ctime\nstruct_time\nq\x13(M\xdf\x07K"
        b"\x03K\x04K\x05K\x06K\x07K\x02K?K\x00tq\x14}q\x15\x86q\x16Rq\x17U\x0b_user__tiesq\x18"
        b"\x8a\x01\x02U\x0b_user__winsq\x19K\x01U\x0f_user__usernameq\x1aU\x07Zo\xeb \\'\"q"
        b"\x1bub(h\x01oq\x1c}q\x1d(h\x04K\x03h\x05GA\xd5=\xa4\xaf\xe0\x00\x00h\n\x8a\x01\x02h"
        b"\x0bK\x01h\x0cX\x04\x00\x00\x00\xe6\x9d\x8e\rq\x1eube."
    ),
}


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "rps.dat"
        path.write_bytes(data)
        return [Read(*player[:3]) for player in reading.read(path).players]

    return read


@every_protocol
@pytest.mark.parametrize("module", ["User", "user", "__main__"])
@pytest.mark.parametrize("cls", ["User", "user"])
def test_players_are_read_in_order(read, protocol, module, cls):
    data = classic_bytes([JOHN, ("Ann", MAX_COUNT, 300, 70_000, 0)], protocol, module, cls)
    assert read(data) == [
        ("John", Score(1, 2, 3), WHEN),
        ("Ann", Score(MAX_COUNT, 300, 70_000), 0.0),
    ]


@every_protocol
def test_an_empty_list_is_no_players(read, protocol):
    assert read(classic_bytes([], protocol)) == []


@every_protocol
def test_names_come_exactly_as_they_are(read, protocol):
    names = ["", " Zoë ", "李😀", "a\r\nb\r", "\\u0041\\", "\0\x1b", "\udc80", "x" * 100_000]
    players = read(classic_bytes([(name, 0, 0, 0, WHEN) for name in names], protocol))
    assert [player.name for player in players] == names


@every_protocol
@pytest.mark.parametrize(
    ("created", "seconds"),
    [
        (datetime.fromtimestamp(WHEN), WHEN),
        (datetime.fromtimestamp(WHEN, UTC), WHEN),
        (datetime.fromtimestamp(WHEN, INDIA), WHEN),
        (datetime.fromtimestamp(WHEN, timezone(timedelta(hours=-8))), WHEN),
        (time.localtime(WHEN), int(WHEN)),
        (time.gmtime(WHEN), int(WHEN)),
        (time.struct_time(tuple(time.localtime(WHEN))), int(WHEN)),
    ],
)
def test_every_kind_of_time_is_understood_even_when_shared(read, protocol, created, seconds):
    players = read(classic_bytes([("Ann", 0, 0, 0, created), ("Bo", 0, 0, 0, created)], protocol))
    assert [player.created for player in players] == [seconds, seconds]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to change the time zone")
def test_the_hour_that_comes_twice_is_told_apart(read):
    first = datetime(2021, 11, 7, 5, 30, tzinfo=UTC).timestamp()
    times = [datetime(2021, 11, 7, 1, 30, fold=fold) for fold in (0, 1)]
    times += [time.struct_time((2021, 11, 7, 1, 30, 0, 6, 311, dst)) for dst in (1, 0)]
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
            time.tzset()
            players = read(classic_bytes([("Ann", 0, 0, 0, created) for created in times]))
    finally:
        time.tzset()
    assert [player.created for player in players] == [first, first + 3600] * 2


@every_protocol
def test_harmless_extra_attributes_are_ignored(read, protocol):
    loop = []
    loop.append(loop)
    extra = {
        "moves": {0: 1, (1, 2): [None, True, -1.5, 10**30], "rock": {1, 2}},
        "other": (frozenset("ab"), b"", b"\xff", bytearray(b"x"), date(2020, 1, 1), loop),
    }
    assert read(classic_bytes([JOHN], protocol, extra=extra)) == [("John", (1, 2, 3), WHEN)]


@pytest.mark.parametrize("writer", PYTHON_2_FILES)
def test_python_2_files_are_read(read, writer):
    local = datetime(2015, 3, 4, 5, 6, 7).timestamp()
    assert read(PYTHON_2_FILES[writer]) == [
        ("Zoë", (1, 2, 3), local),
        ("Zoë \\'\"", (1, 2, 3), local),
        ("李\r", (1, 2, 3), WHEN),
    ]


@pytest.mark.parametrize("writer", ["pickle 0", "cPickle 0"])
def test_windows_line_ends_make_no_difference(read, writer):
    data = PYTHON_2_FILES[writer]
    assert read(data.replace(b"\n", b"\r\n")) == read(data)


def test_ten_thousand_players_fit_in_the_wordiest_form(read):
    players = [
        (f"P{n}", n, n, n, datetime.fromtimestamp(WHEN + n).astimezone()) for n in range(10_000)
    ]
    assert len(read(classic_bytes(players, protocol=0))) == 10_000


def test_the_most_players_fit_with_plain_times(read):
    players = [(f"P{n}", n, n, n, WHEN + n) for n in range(MAX_PLAYERS)]
    assert len(read(classic_bytes(players))) == MAX_PLAYERS


@every_protocol
def test_nothing_in_the_file_is_run(read, tmp_path, protocol):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    assert read(classic_bytes([JOHN], protocol, extra={"trap": Trap()}))[0].name == "John"
    with pytest.raises(TransferError, match="labels are missing from the file"):
        read(pickle.dumps([Trap()], protocol))
    assert not (tmp_path / "sprung").exists()


@every_protocol
def test_a_file_cut_anywhere_is_cut_short(read, protocol):
    data = classic_bytes([JOHN], protocol)
    for length in range(1, len(data)):
        with pytest.raises(TransferError, match="is cut short"):
            read(data[:length])


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ((None, 0, 0, 0, WHEN), "Name"),
        (("Ann", -1, 0, 0, WHEN), "Wins"),
        (("Ann", 0, MAX_COUNT + 1, 0, WHEN), "Ties"),
        *((("Ann", 0, 0, count, WHEN), "Losses") for count in (True, 1.0, "1", None)),
        *(
            (("Ann", 0, 0, 0, created), "Created")
            for created in (float("nan"), float("inf"), -1, 10**50, True, [], datetime.max)
        ),
    ],
)
@every_protocol
def test_bad_values_are_refused(read, protocol, player, cause):
    with pytest.raises(TransferError, match=f"Player 2 .* makes no sense for {cause}"):
        read(classic_bytes([JOHN, player], protocol))


REFUSALS = {
    "numbers": (pickle.dumps([1]), "without labels"),
    "no ties": (
        classic_bytes([JOHN]).replace(b"ties", b"tees"),
        "labels are missing from the file: Ties",
    ),
    "later protocol": (b"\x80\x06].", "damaged"),
    "something after the end": (b"].!!", "damaged"),
    "unknown escape": (b"(S'\\q'\nl.", "damaged"),
    "huge length": (b"]B\xff\xff\xff\x7f.", "cut short"),
    "impossible length": (b"]\x8e" + b"\xff" * 8 + b".", "damaged"),
    "huge memo index": (b"]r\xff\xff\xff\x7f.", "damaged"),
    "endless opcodes": (b"]" + b"N0" * MAX_STEPS + b".", "more than can be"),
    "deep key": (b"]})" + b"\x85" * 200_000 + b"Nsa.", "labels are missing from the file"),
    "doubling key": (b"]})" + b"2\x86" * 200 + b"Nsa.", "labels are missing from the file"),
    "too many players": (b"(N" + b"2" * MAX_PLAYERS + b"l.", f"more than {MAX_PLAYERS:,} players"),
    "one name often": (classic_bytes([("x" * 10**6, 0, 0, 0, 0)] * 20), "more than can be"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_other_files_are_refused_with_the_cause(read, case):
    data, cause = REFUSALS[case]
    with pytest.raises(TransferError, match=cause):
        read(data)


@pytest.mark.parametrize("case", ["huge length", "huge memo index"])
def test_a_claim_of_size_takes_no_memory(read, case):
    tracemalloc.start()
    try:
        with pytest.raises(TransferError):
            read(REFUSALS[case][0])
        assert tracemalloc.get_traced_memory()[1] < 10**6
    finally:
        tracemalloc.stop()


def test_a_large_file_is_refused(read):
    with pytest.raises(TransferError, match="is larger than 16 MB"):
        read(b"]." + b" " * (MAX_BYTES - 1))


def test_mutated_files_give_only_clean_players_or_clean_refusals(read):
    times = [WHEN, datetime(2015, 3, 4), datetime(2015, 3, 4, tzinfo=INDIA), time.gmtime(WHEN)]
    originals = [
        classic_bytes([("Zoë", 1, 300, 70_000, created)], protocol)
        for protocol in range(6)
        for created in times
    ]
    originals += PYTHON_2_FILES.values()
    rng = random.Random(1)
    accepted = 0
    for _ in range(3000):
        try:
            players = read(mutated(rng.choice(originals), rng))
        except TransferError as error:
            assert str(error).isprintable() and len(str(error)) < 200
            continue
        accepted += 1
        for name, score, created in players:
            assert type(name) is str
            assert all(type(count) is int and 0 <= count <= MAX_COUNT for count in score)
            assert created is None or datetime.fromtimestamp(created, UTC).year >= 1970
    assert accepted > 100  # or the faults would be too coarse to reach the checks of the values
