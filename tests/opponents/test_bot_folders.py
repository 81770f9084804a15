import pytest

from rps_gui.opponents.bots.folders import find_bots

PLAYER = "def player(prev_play): return 'R'"
AGENT = "def act(observation, configuration): return 0"


@pytest.fixture
def search(tmp_path):
    def search(files):
        """The names of the bots among these files, and what is said about the others."""
        for name, code in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(code, encoding="utf-8")
        found = find_bots(tmp_path)
        names = [bot.path.relative_to(tmp_path).as_posix() for bot in found.bots]
        return names, found.passed_over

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
        ("game.py", "def stone(last): pass\ndef shears(last): pass", "no bot's function"),
        ("game.py", "player = input('Your move? ')\ndef main(): pass", "no bot's function"),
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


def test_folders_beside_bots_do_not_enter_but_are_named(search):
    files = {"bot.py": PLAYER, "old/bot.py": PLAYER, "data/moves.txt": ""}
    assert search(files) == (["bot.py"], ["old/ (beside bots; name it to enter it)"])


def test_a_class_may_hold_the_teachers_files_too(search):
    files = {
        "RPS_game.py": "def stone(last): pass",
        "ann/RPS.py": PLAYER,
        "ann/old/RPS.py": PLAYER,
        "venv/pyvenv.cfg": "",
        "venv/bin/bot.py": PLAYER,
    }
    assert search(files) == (["ann/RPS.py"], ["RPS_game.py (a helper)"])
