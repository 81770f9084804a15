"""Tries the packed archive as a player would: `.venv/bin/python -m tools.bundle.check`.

On Linux it also plays a round in the real window, for which it needs Xvfb, xdotool and xprop.
And it fails if any file needs a newer glibc than the README says.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rps_gui.game.words.texts import TITLE
from tools.bundle import ARCHIVE, CHECKSUM, FOLDER_NAME, LINUX, MACOS, ROOT

NAME = "Ada"
NOBODY = 65534  # the user with no rights
OLDEST_GLIBC = (2, 35)  # Ubuntu 22.04 has it; the README promises it
SECONDS = 60  # the longest that any one step may take

Options = dict[str, Any]  # for subprocess: who runs a program, where, and with what environment


def main() -> None:
    digest = hashlib.sha256(ARCHIVE.read_bytes()).hexdigest()
    expect(CHECKSUM.read_text().split() == [digest, ARCHIVE.name], "The checksum is wrong.")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        programs = unpack_read_only(folder / "Mes jeux préférés")
        if LINUX:
            check_glibc(programs)
            with virtual_display() as display:
                player = bare_account(folder, display)
                self_test(programs, player)
                play_and_kill(programs, player)
                start_without_a_library(programs, player, folder)
        else:
            self_test(programs, {"cwd": folder})


def unpack_read_only(folder: Path) -> Path:
    shutil.unpack_archive(ARCHIVE, folder)
    for path in [folder, *folder.rglob("*")]:
        path.chmod(path.stat().st_mode & 0o555)
    return folder / FOLDER_NAME / "Contents" / "MacOS" if MACOS else folder / FOLDER_NAME


def check_glibc(programs: Path) -> None:
    """The libraries that came from the building machine may need a glibc as new as its own."""
    needs = {file: glibc_needed(file) for file in programs.rglob("*") if file.is_file()}
    file = max(needs, key=needs.__getitem__)
    version = ".".join(map(str, needs[file]))
    expect(needs[file] <= OLDEST_GLIBC, f"{file.name} needs glibc {version}; build on Debian 12.")
    print(f"The download needs glibc {version}.")


def glibc_needed(file: Path) -> tuple[int, int]:
    if not file.read_bytes().startswith(b"\x7fELF"):  # how Linux's programs and libraries begin
        return (0, 0)
    headers = output_of(["objdump", "--private-headers", file], {})
    headers = headers.replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36")  # a name for that version
    versions = re.findall(r"GLIBC_(\d+)\.(\d+)", headers)
    return max(((int(major), int(minor)) for major, minor in versions), default=(0, 0))


@contextmanager
def virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout and server.stdout.readline().strip()  # comes once it is ready
            expect(number, "Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()


def bare_account(folder: Path, display: str) -> Options:
    home = folder / "home"
    home.mkdir()
    options: Options = {"cwd": "/", "env": {"DISPLAY": display, "HOME": str(home)}}
    if os.geteuid() == 0:  # no folder is read-only to root
        folder.chmod(0o755)
        os.chown(home, NOBODY, NOBODY)
        options.update(user=NOBODY, group=NOBODY, extra_groups=[])
    return options


def self_test(programs: Path, player: Options) -> None:
    for program in ("rps", "rps-gui"):
        print(f"{program}: {output_of([programs / program, 'self-test'], player)}")


def start_without_a_library(programs: Path, player: Options, folder: Path) -> None:
    (folder / "libX11-xcb.so.1").touch()  # This empty file hides the system's own.
    player = player | {"env": player["env"] | {"LD_LIBRARY_PATH": str(folder)}}
    game = subprocess.run(
        [programs / "rps-gui"], capture_output=True, text=True, timeout=SECONDS, **player
    )
    expect("install libx11-xcb1" in game.stderr, f"A missing library was not named: {game.stderr}")


def play_and_kill(programs: Path, player: Options) -> None:
    def xdotool(*arguments: str) -> str:
        return output_of(["xdotool", *arguments], player)

    def has_played() -> bool:
        last_row = output_of([programs / "rps", "scores"], player).splitlines()[-1].split()
        return NAME in last_row and sorted(last_row[-3:]) == ["0", "0", "1"]  # wins, ties, losses

    with subprocess.Popen([programs / "rps-gui"], **player) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", TITLE)
            check_window_class(window, player)
            xdotool("windowfocus", "--sync", window)  # there is no window manager to do it
            xdotool("key", "ctrl+n")
            xdotool("type", NAME)
            xdotool("key", "Return", "Return", "r")
            wait_until(has_played, "The round was not saved.")
            expect(game.poll() is None, "The game ended by itself.")
        finally:
            game.kill()
    expect(has_played(), "The round was lost when the game was killed.")
    print("A round played in the window survived SIGKILL.")


def check_window_class(window: str, player: Options) -> None:
    """A desktop finds the window's icon by this name."""
    entry = (ROOT / "resources" / "rps-gui.desktop").read_text(encoding="utf-8")
    [wanted] = re.findall(r"StartupWMClass=(.+)", entry)
    found = output_of(["xprop", "-id", window, "WM_CLASS"], player)
    expect(found.endswith(f'"{wanted}"'), f"The window's class is not {wanted}: {found}")


def output_of(command: list[str | Path], options: Options) -> str:
    return str(subprocess.check_output(command, text=True, timeout=SECONDS, **options)).strip()


def wait_until(done: Callable[[], bool], otherwise: str) -> None:
    deadline = time.monotonic() + SECONDS
    while not done():
        expect(time.monotonic() < deadline, otherwise)
        time.sleep(0.1)


def expect(fact: object, otherwise: str) -> None:
    if not fact:
        sys.exit(otherwise)


if __name__ == "__main__":
    main()
