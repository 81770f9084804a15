"""Finds every sentence that the window can show, by reading the source."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog

ROOT = Path(__file__).parents[2]
DESKTOP_ENTRY = ROOT / "resources" / "rps-gui.desktop"

# These functions mark a sentence. This many of their first arguments are texts to translate.
_TEXTS_TAKEN = {"message": 1, "_": 1, "counted": 2, "plural": 2}
# In this file `_` passes its text on to `message`, so it has no sentences of its own.
_PASSES_ON = ROOT / "rps_gui" / "ui" / "language" / "__init__.py"


def extract(package: Path = ROOT / "rps_gui") -> Catalog:
    template = Catalog()
    for path in sorted(package.rglob("*.py")):
        if path != _PASSES_ON:
            _add_file(template, path, path.relative_to(package.parent).as_posix())
    for text in re.findall(r"(?m)^(?:Name|Comment)=(.*)", DESKTOP_ENTRY.read_text("utf-8")):
        template.add(text, locations=[("resources/rps-gui.desktop", 0)])
    for entry in template:
        entry.flags.clear()  # Babel takes "50% of" for a placeholder.
    return template


def _add_file(template: Catalog, path: Path, name: str) -> None:
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines()
    for function, call, statement_line in _calls(ast.parse(source), 1):
        texts = [_literal(text, name) for text in call.args[: _TEXTS_TAKEN[function]]]
        places = call.args[0].lineno, call.lineno, statement_line
        note = next(filter(None, (_note_above(lines, place) for place in places)), "")
        key = texts[0] if len(texts) == 1 else (texts[0], texts[1])
        template.add(key, locations=[(name, 0)], auto_comments=[note] if note else [])


def _calls(node: ast.AST, statement_line: int) -> Iterator[tuple[str, ast.Call, int]]:
    """Each call that marks a sentence, with the line on which its statement starts."""
    if isinstance(node, ast.stmt):
        statement_line = node.lineno
    if isinstance(node, ast.Call) and (function := getattr(node.func, "id", "")) in _TEXTS_TAKEN:
        yield function, node, statement_line
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, statement_line)


def _literal(node: ast.expr, file: str) -> str:
    if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
        raise ValueError(f"{file}, line {node.lineno}: only a literal text can be translated.")
    return node.value


def _note_above(lines: list[str], number: int) -> str:
    comments: list[str] = []
    for line in reversed(lines[: number - 1]):
        if not line.lstrip().startswith("#"):
            break
        comments.insert(0, line.lstrip("# "))
    return " ".join(comments).partition("Translators: ")[2]
