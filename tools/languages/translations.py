"""Keeps the catalogues in resources/translations in step with the source.

python -m tools.languages.translations COMMAND [CODE...]

update    add new messages, drop old ones; start a language
compile   write the .mo files, and the menu entry's names
check     list what is missing, stale or wrong
"""

import argparse
import gettext
import re
import string
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

from tools.languages.source_messages import DESKTOP_ENTRY, ROOT, extract

FOLDER = ROOT / "resources" / "translations"

_HEADER = """\
# Rock Paper Scissors, under the MIT licence.
# Translated by a language model, and not yet checked by native speakers.
# docs/languages.md says how to correct it."""


def catalogues() -> list[Path]:
    return sorted(FOLDER.glob("*.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # Babel takes "50% of" for a placeholder.
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def update(path: Path, template: Catalog) -> None:
    catalogue = read(path) if path.exists() else _new_catalogue(path.stem)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    write(path, catalogue)


def compile_catalogue(path: Path) -> None:
    with path.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, read(path))


def desktop_entry() -> str:
    """The menu entry, with a line such as Name[de]=... for each catalogue."""
    translations = {path.stem: read(path) for path in catalogues()}
    lines = []
    for line in DESKTOP_ENTRY.read_text(encoding="utf-8").splitlines():
        key, _, english = line.partition("=")
        if not re.match(r"(Name|Comment)\[", key):
            lines.append(line)
        if key in ("Name", "Comment"):
            for code, catalogue in translations.items():
                if (entry := catalogue.get(english)) and entry.string:
                    lines.append(f"{key}[{code}]={entry.string}")
    return "\n".join(lines) + "\n"


def problems(path: Path, template: Catalog) -> Iterator[str]:
    catalogue = read(path)
    wanted = {forms(entry.id) for entry in template if entry.id}
    present = {forms(entry.id): entry for entry in catalogue if entry.id}
    for english in sorted(wanted - set(present)):
        yield f"missing: {english[0]}"
    for english, entry in present.items():
        problem = _problem_with(entry, catalogue) if english in wanted else "stale"
        if problem:
            yield f"{problem}: {english[0]}"
    if _compiled(path.with_suffix(".mo")) != _in_use(catalogue):
        yield "not compiled since it last changed"


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Babel holds a message as one text, or as several if it has a plural."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def _new_catalogue(code: str) -> Catalog:
    return Catalog(
        locale=code,
        header_comment=_HEADER,
        project="rps-gui",
        version="1",
        msgid_bugs_address="none",
        last_translator="a language model",
        language_team="none",
        fuzzy=False,
    )


def _problem_with(entry: Message, catalogue: Catalog) -> str:
    texts = forms(entry.string)
    if not any(texts):
        return "missing"
    if entry.fuzzy:
        return "fuzzy"
    if not all(texts) or len(texts) != (catalogue.num_plurals if entry.pluralizable else 1):
        return "wrong number of plural forms"
    wanted = {name for english in forms(entry.id) for name in _placeholders(english)}
    for form, text in enumerate(texts):
        # A form for one number alone may spell it out, as Arabic does for two.
        spelt_out = {"{count}"} if entry.pluralizable and _is_alone(form, catalogue) else set()
        if not wanted - spelt_out <= _placeholders(text) <= wanted:
            return "placeholders differ"
    return ""


def _placeholders(text: str) -> set[str]:
    try:
        fields = [parts[1:] for parts in string.Formatter().parse(text) if parts[1] is not None]
    except ValueError:
        return {"a brace without its partner"}
    return {"{" + "".join(filter(None, field)) + "}" for field in fields}


def _is_alone(form: int, catalogue: Catalog) -> bool:
    form_for = gettext.c2py(catalogue.plural_expr)
    return sum(form_for(count) == form for count in range(200)) == 1


def _compiled(path: Path) -> object:
    if not path.exists():
        return None
    with path.open("rb") as file:
        return _in_use(mofile.read_mo(file))


def _in_use(catalogue: Catalog) -> object:
    entries = (it for it in catalogue if it.id and any(forms(it.string)) and not it.fuzzy)
    return catalogue.plural_expr, {forms(it.id): forms(it.string) for it in entries}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=("update", "compile", "check"))
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as de; by default all")
    arguments = parser.parse_args()
    template = extract()
    found = []
    for path in [FOLDER / f"{code}.po" for code in arguments.codes] or catalogues():
        if arguments.command == "update":
            FOLDER.mkdir(exist_ok=True)
            update(path, template)
        elif not path.exists():
            parser.error(f"there is no {path.name}; `update {path.stem}` starts it")
        elif arguments.command == "compile":
            compile_catalogue(path)
        else:
            found += [f"{path.name}: {problem}" for problem in problems(path, template)]
    if arguments.command == "compile":
        DESKTOP_ENTRY.write_text(desktop_entry(), encoding="utf-8", newline="\n")
    for line in found:
        print(line)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
