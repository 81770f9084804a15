import pytest

from rps_gui.opponents.bots.folders import find_bots

PLAYER = "def player(prev_play): return 'R'"
AGENT = "def act(observation, configuration): return 0"


@pytest.fixture
def search(tmp_path):
    def search(files):
        """What enters among these files, with any problem, and what is passed over."""
        for name, code in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(code, encoding="utf-8")
        passed_over = set()
        found = find_bots(tmp_path, passed_over)
        names = [f"{bot.path.relative_to(tmp_path).as_posix()} {bot.problem}" for bot in found]
        return [name.strip() for name in names], sorted(passed_over)

    return search


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("main.py", AGENT),
        ("test_idea.py", PLAYER),
        ("a.py", "def rock(a, b): return 0"),
        ("a.py", "def copy(last): return last or 'R'"),
        ("a.py", "choose = lambda mine, theirs: 0"),
        ("a.py", "import _shared\nplayer = _shared.make()"),
        ("a.py", "from _shared import choose"),
        ("a.py", "class A:\n  def act(self, a, b): return 0\nlast = A().act"),
        ("a.py", "def chose(mine, theirs): return 0"),
        ("a.py", "def choose(): return 0"),
        ("a.py", "def player(prev_play)"),
        ("a.py", "\0"),
        ("a.py", f"pattern = '\\d'\n{PLAYER}"),
        ("main.py", "class A:\n  def act(self, o): return o.lastOpponentAction\nact = A().act"),
        ("a.py", "def always(move, observation, _): return move\nlast = partial(always, 2)"),
        ("RPS.py", ""),
    ],
)
def test_a_bot_enters_even_if_it_is_broken(search, name, code):
    assert search({name: code}) == ([name], [])


@pytest.mark.parametrize(
    ("name", "code", "reason"),
    [
        ("main.py", "from bot import player", "a driver"),
        ("try_it.py", "from bot import player\ndef compare(a, b): pass", "a driver"),
        ("test_module.py", "from bot import player", "a test"),
        ("test_module.py", "def broken(", "a test"),
        ("tables.py", "def beats(a, b): return a > b", "a helper"),
        ("tables.py", "def choose(options): return options[0]", "a helper"),
        ("utils.py", "def counter(move): return move", "a helper"),
        ("memory.py", "class Memory:\n  def add(self, mine, theirs): pass", "only a class"),
        ("notes.txt", "", "not a .py file"),
        ("bot.ipynb", "", "not a .py file"),
        ("bot.py.bak", "", "not a .py file"),
    ],
)
def test_other_files_are_passed_over_with_a_reason(search, name, code, reason):
    files = {"bot.py": f"import tables\n{PLAYER}", name: code}
    assert search(files) == (["bot.py"], [f"{name} ({reason})"])


def test_a_bot_that_another_file_imports_still_enters(search):
    files = {
        "a.py": f"import b\n{AGENT}",
        "b.py": AGENT,
        "c.py": "def copy(last): return last",
        "main.py": "import c",
    }
    assert search(files)[0] == ["a.py", "b.py", "c.py"]


def test_a_loose_bot_does_not_hide_the_pupils_folders(search):
    files = {"ann.py": PLAYER, "ben/bot.py": PLAYER, "data/moves.txt": ""}
    assert search(files) == (["ann.py", "ben/bot.py"], ["data/ (no bot in it)"])


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("ben.zip", "ben.zip ben.zip is an archive. Unpack it"),
        ("ben.ipynb", "ben.ipynb ben.ipynb is a notebook. Export it"),
        ("ben.py.txt", "ben.py.txt ben.py.txt does not end in .py. Rename it"),
        ("ben.py", "ben.py ben.py has no bot's function"),
        ("ben/Work.ZIP", "ben Work.ZIP is an archive"),
        ("ben/work/bot.ipynb", "ben bot.ipynb is a notebook"),
        ("ben/bot.py.txt", "ben bot.py.txt does not end in .py"),
        ("ben/main.py", "ben There is no bot in it, only main.py (a driver)"),
        ("ben/essay.pdf", "ben There is no .py file in it"),
    ],
)
def test_what_cannot_play_enters_with_its_problem(search, name, said):
    [ann, ben], passed_over = search({"ann/bot.py": PLAYER, name: ""})
    assert (ann, passed_over) == ("ann/bot.py", [])
    assert ben.startswith(said)


def test_an_archive_that_has_been_unpacked_is_no_problem(search):
    files = {"ann.zip": "", "ann/work/bot.py": PLAYER}
    assert search(files) == (["ann/work/bot.py"], ["ann.zip (not a .py file)"])


def test_a_class_may_hold_the_teachers_files_too(search):
    files = {
        "RPS_game.py": "def stone(last): pass",
        "ann/RPS.py": PLAYER,
        "ann/old/RPS.py": PLAYER,
        "venv/pyvenv.cfg": "",
        "venv/bin/bot.py": PLAYER,
    }
    assert search(files) == (["ann/RPS.py"], ["RPS_game.py (a helper)"])
