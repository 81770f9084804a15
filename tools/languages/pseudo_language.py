"""A made-up language that shows what is untranslated or has no room: Rock is [Řööçķ].

It has no plain Latin letter, and is about as much longer than English as German is.
"""

import re
import string
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from babel.messages import Catalog, mofile

from rps_gui.ui.language.languages import LANGUAGES, Language
from tools.languages.source_messages import extract
from tools.languages.translations import forms

CODE = "pseudo"
MIRRORED = "pseudo-mirrored"

# Every common font has these letters.
_ACCENTED = str.maketrans(
    string.ascii_letters, "áþçđéƒğĥíĵķĺŵñöþģřšŧüγŵχýžÁßÇĎÉΓĞĤÍĴĶĹŴÑÖÞØŘŠŤÜЏŴЖÝŽ"
)


def disguised(english: str) -> str:
    pieces = re.split(r"(\{\w+\})", english)  # Every second piece is a placeholder.
    longer = [re.sub("[aeiou]", r"\g<0>\g<0>", piece) for piece in pieces[::2]]
    pieces[::2] = [piece.translate(_ACCENTED) for piece in longer]
    return f"[{''.join(pieces)}]"


@contextmanager
def installed() -> Iterator[None]:
    """Inside this block, the two codes are languages like any other."""
    catalogue = Catalog(locale="en", fuzzy=False)
    for entry in extract():
        if entry.id:
            texts = tuple(map(disguised, forms(entry.id)))
            catalogue.add(entry.id, texts if entry.pluralizable else texts[0])
    with tempfile.TemporaryDirectory(prefix="rps-") as folder:
        # With these locales, the months have no Latin letters either.
        added = [
            Language(code, disguised(code), locale, folder=Path(folder))
            for code, locale in ((CODE, "el_GR"), (MIRRORED, "ar_AE"))
        ]
        for language in added:
            with language.catalogue.open("wb") as file:
                mofile.write_mo(file, catalogue)
        LANGUAGES.extend(added)
        try:
            yield
        finally:
            del LANGUAGES[-len(added) :]
