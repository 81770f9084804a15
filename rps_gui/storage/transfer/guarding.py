"""Keeping a spreadsheet from taking a name for a formula, a number or a date."""

import re
import unicodedata

# This finds a formula, an error, a truth value, or what looks like a number, date or time.
_NOT_TEXT = (
    r"(?i)[=+\-@].*|#(n/a|.*[!?])|[.,($]?\d[\d\s.,:/%e+\-)]*"
    r"|true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|истина|ложь"
)
# Beside a number, these make a date or a time, also when they are cut to three letters.
_DATE_WORDS = """
    january february march april may june july august september october november december
    januar februar märz mrz mai juni juli oktober dezember janvier février mars avril juin juillet
    août décembre enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre
    diciembre janeiro fevereiro março maio junho julho setembro outubro novembro dezembro gennaio
    febbraio aprile maggio giugno luglio settembre ottobre novembre dicembre octobre septembre
    января январь февраля февраль марта апреля апрель мая май июня июнь июля июль августа сентября
    сентябрь октября октябрь ноября ноябрь декабря декабрь
    monday tuesday wednesday thursday friday saturday sunday""".split()  # noqa: SIM905
_AFTER_A_NUMBER = {"am", "pm", "a", "p", "m", "e", "t", "z", "de", *"年月日時时分秒"}


def guarded(name: str) -> str:
    """An apostrophe in front is how spreadsheets are told that a cell is text."""
    start = "'" if _needs_apostrophe(name) else ""
    # A spreadsheet that splits on semicolons or spaces starts a new cell inside the name.
    return start + re.sub(r";| (?='*=)", r"\g<0>'", name)


def unguarded(cell: str) -> str:
    name = re.sub(r"(;| (?='+=))'", r"\1", cell)
    return name.removeprefix("'") if _needs_apostrophe(name) else name


def _needs_apostrophe(name: str) -> bool:
    # Some also take a full-width ＝ for =. A name that only looks guarded is guarded once more.
    plain = unicodedata.normalize("NFKC", name[:100]).lstrip("'").partition(";")[0].strip()
    if re.fullmatch(_NOT_TEXT, plain):
        return True
    if not re.search(r"\d", plain):
        return False
    words = re.findall(r"[^\W\d]+", plain.casefold())
    return all(
        (word in _AFTER_A_NUMBER and not plain.casefold().startswith(word))
        or (len(word) >= 3 and any(known.startswith(word) for known in _DATE_WORDS))
        for word in words
    )
