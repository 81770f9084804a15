"""What is done with the unpacked zip, and what must come of it.

The scenes use only the keys, commands and files that the manual promises, and no page's layout.
"""

import sys

from tools.bundle.check import expect, wait_until
from tools.wine.player import Player


def self_tests(player: Player) -> None:
    for program in ("rps.exe", "rps-gui.exe"):
        player.prefix.run(player.programs / program, "self-test")


def play(player: Player, names: list[str]) -> None:
    """Each scene begins with no players. One that fails does not stop the others."""
    failed = []
    for name in names or SCENES:
        print(f"\n== {name}", flush=True)
        player.forget_players()
        try:
            SCENES[name](player)
        except SystemExit as failure:
            print(failure)
            failed.append(name)
    if failed:
        sys.exit(f"These scenes failed: {', '.join(failed)}.")
    print("Every scene passed.")


def free_play(player: Player) -> None:
    with player.window():
        player.press("picture:menu", "ctrl+n", "type:Ada", "Return", "Return")
        player.press("r", "wait:3", "picture:free-play")
    moves = [row["Player"] for row in player.saved_rounds()]
    expect(moves == ["Rock"], f"One round of Rock was played, but the save has {moves}.")


def first_start(player: Player) -> None:
    with player.window():
        player.press("Return", "Return", "Return", "p", "wait:3", "picture:first-start")
    _expect_opponents(player, ["boulder"])


def ladder(player: Player) -> None:
    player.switch_animation_off()
    with player.window():
        player.press("ctrl+n", "type:Ada", "Return", "Return", "ctrl+g", "picture:ladder")
        player.press("Return", "p", "p", "wait:1", "picture:challenge")
    _expect_opponents(player, ["boulder", "boulder"])


def two_players(player: Player) -> None:
    with player.window():
        player.press("ctrl+j", "type:Ada", "Return", "type:Bob", "Return", "Return")
        player.press("a", "k", "wait:3", "picture:two-players")
    moves = sorted((row["Name"], row["Player"]) for row in player.saved_rounds())
    expect(moves == [("Ada", "Rock"), ("Bob", "Paper")], f"The save has the moves {moves}.")


def stranger(player: Player) -> None:
    player.switch_animation_off()
    with player.window():
        player.press("ctrl+n", "type:Ada", "Return", "Return", "ctrl+d", "picture:strangers")
        player.press("Return", "r", "picture:todays-stranger", "n", "picture:name-it")
    _expect_opponents(player, ["stranger"])


def cup(player: Player) -> None:
    """The game is killed after the first of the two matches."""
    player.switch_animation_off()
    left_wins = ("Return", *["s", "j"] * 3, "wait:3", "Return")
    with player.window():
        player.press("ctrl+k", "type:Ada", "Return", "type:Bob", "Return", "type:Cy", "Return")
        player.press("Return", "picture:cup", *left_wins)
    with player.window():
        player.press("Return", *left_wins, "wait:1", "picture:champion")
    moves = sorted(row["Player"] for row in player.saved_rounds())
    expect(moves == ["Paper"] * 6 + ["Rock"] * 6, f"The cup's two matches have the moves {moves}.")


def arena(player: Player) -> None:
    example = player.rps("arena", "--example")
    (player.prefix.drive_c / "starter.py").write_text(example, encoding="utf-8")
    table = player.rps("arena", "starter.py", "boulder", "--rounds=100", "--seed=1")
    expect("starter" in table.partition("Rank")[2], "The bot is not in the arena's table.")


def terminal(player: Player) -> None:
    name = "Björn ひらがな"
    player.rps("classic", typed=f"1\n{name}\n1\nr\n")
    expect(name in player.rps("scores"), "A name did not come through the pipes whole.")


def missing_file(player: Player) -> None:
    """A message box must appear, and the program must end once it is dismissed."""
    for name in ("Qt6Gui.dll", "qwindows.dll"):
        [library] = player.programs.rglob(name)
        hidden = library.rename(library.with_suffix(".hidden"))
        try:
            with player.window():
                player.press(f"picture:without-{library.stem}", "Return")
                wait_until(lambda: not player.has_window(), "The message box did not close.")
        finally:
            hidden.rename(library)


def _expect_opponents(player: Player, expected: list[str]) -> None:
    opponents = [row["Opponent"] for row in player.saved_rounds()]
    expect(opponents == expected, f"The save has rounds against {opponents}, not {expected}.")


SCENES = {
    "first-start": first_start,
    "free-play": free_play,
    "ladder": ladder,
    "two-players": two_players,
    "stranger": stranger,
    "cup": cup,
    "arena": arena,
    "terminal": terminal,
    "missing-file": missing_file,
}
