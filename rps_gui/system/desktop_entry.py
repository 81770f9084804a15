"""A .desktop file and an icon for this user, as freedesktop.org specifies them."""

import re
import sys
from pathlib import Path

import platformdirs

from rps_gui.system.errors import file_errors
from rps_gui.system.files import APP_ID, default_folder


class DesktopEntry:
    """The game's entry in the applications menu of a Linux desktop."""

    def __init__(self) -> None:
        share = platformdirs.user_data_path()
        self.entry = share / "applications" / f"{APP_ID}.desktop"
        self.icon = share / "icons/hicolor/scalable/apps" / f"{APP_ID}.svg"

    def add(self, resources: Path, data_folder: Path) -> None:
        command = _own_command()
        if re.search("[%=]", command[0]):  # Desktops allow these in an argument, but not here.
            command = ["sh", "-c", 'exec "$0" "$@"', *command]
        if data_folder != default_folder():
            command += ["--data-dir", str(data_folder)]
        template = (resources / f"{APP_ID}.desktop").read_text(encoding="utf-8")
        text = template.replace(f"Exec={APP_ID}", "Exec=" + " ".join(map(_quoted, command)))
        with file_errors(self.entry):
            for path in (self.icon, self.entry):
                path.parent.mkdir(parents=True, exist_ok=True)
            self.icon.write_bytes((resources / "art" / "icon.svg").read_bytes())
            self.entry.write_text(text, encoding="utf-8", errors="surrogateescape")

    def remove(self) -> None:
        with file_errors(self.entry):
            self.entry.unlink(missing_ok=True)
            self.icon.unlink(missing_ok=True)


def _own_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_name(APP_ID))]
    checkout = Path(__file__).parents[2] / "main.py"
    if checkout.with_name("pyproject.toml").exists():
        return [sys.executable, str(checkout)]
    # Without -P, a file such as random.py in the working folder would replace Python's own.
    return [sys.executable, "-P", "-m", "rps_gui"]


def _quoted(argument: str) -> str:
    # It is escaped twice: once as an argument of Exec, and again as any value in the file.
    quoted = '"' + re.sub(r'(["`$\\])', r"\\\1", argument) + '"'
    return quoted.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
