"""A spreadsheet of examples or of values, told apart by its header."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from deixis.data.errors import InputError, Place
from deixis.formats.imports.draft import Draft, Sentence, Span
from deixis.formats.imports.sheets import DELIMITERS, Row, csv_rows, workbook_sheets
from deixis.formats.marks import read_marks
from deixis.formats.shapes import quoted
from deixis.lexicon.text import fold

HEADER_ROWS = 50  # how far down the header is looked for
_TITLES = {
    "text": "text texte example exemple beispiel utterance sentence phrase satz speech",
    "intent": "intent intention absicht",
    "slot": "slot entity list",
    "value": "value valeur wert",
    "names": "name synonym synonyme alias aliase",
}
_FIX = 'Head the columns "text" and "intent" for examples, or "slot", "value" and "names"'


def read_csv(text: str, name: str, draft: Draft) -> None:
    """The delimiter is the one that gives the widest header."""
    widths = {}
    for delimiter in DELIMITERS:
        with suppress(InputError):
            if header := _header(csv_rows(text, name, delimiter)):
                widths[delimiter] = len(header[1])
    if not widths:
        raise InputError("no header is found", _FIX, Place(name, 1))
    rows = csv_rows(text, name, max(widths, key=lambda delimiter: widths[delimiter]))
    _read_table(list(rows), Path(name).stem, draft)


def read_workbook(name: str, draft: Draft) -> None:
    sheets = workbook_sheets(name)
    if not any(map(_header, sheets.values())):
        raise InputError("no sheet has a header", _FIX, Place(name))
    for title, rows in sheets.items():
        _read_table(rows, title, draft)


def _role(title: str) -> str | None:
    word = fold(title).strip(":*").rstrip("0123456789_")
    spellings = {word, word.removesuffix("s")}
    return next((role for role, own in _TITLES.items() if spellings & set(own.split())), None)


def _header(rows: Iterable[Row]) -> Row | None:
    """A lone "Values" is more likely a title, so it counts only if no fuller header follows."""
    lone = None
    for row in islice(rows, HEADER_ROWS):
        roles = set(map(_role, row[1])) - {None}
        if {"text", "intent"} <= roles or ("value" in roles and len(roles) > 1):
            return row
        lone = lone or (row if "value" in roles else None)
    return lone


def _read_table(rows: Sequence[Row], title: str, draft: Draft) -> None:
    rows = [row for row in rows if any(row[1])]
    if (header := _header(rows)) is None:
        for place, _ in rows[:1]:
            draft.note(place, "the sheet has no header; left out")
        return
    start, titles = rows.index(header), header[1]
    for place, _ in rows[:start]:
        draft.note(place, "the row is above the header; left out")
    body = []
    for place, cells in rows[start + 1 :]:
        if any(cells[len(titles) :]):
            draft.note(place, "the row has more cells than the header; left out")
        elif cells != titles:
            body.append((place, cells + [""] * (len(titles) - len(cells))))
    roles = list(map(_role, titles))
    if "text" in roles and "intent" in roles:
        taken = _read_examples(body, titles, roles.index("text"), roles.index("intent"), draft)
    else:
        taken = _read_values(body, roles, title, draft)
    for at, name in enumerate(titles):
        if at not in taken and any(cells[at] for _, cells in body):
            draft.note(header[0], f"column {at + 1}, {quoted(name)}, is left out")


def _read_values(
    rows: Sequence[Row], roles: list[str | None], title: str, draft: Draft
) -> set[int]:
    value, slot = roles.index("value"), roles.index("slot") if "slot" in roles else None
    synonyms = [at for at, role in enumerate(roles) if role == "names"]
    for place, cells in rows:
        if slot is not None:
            title = cells[slot] or title  # as in merged cells
        names = (name.strip() for at in synonyms for name in re.split("[,;|\n]", cells[at]))
        if cells[value]:
            draft.add_value(_slot(title, place, draft), " ".join(cells[value].split()), names)
        else:
            draft.note(place, "the row has no value; left out")
    return {value, *synonyms, *([] if slot is None else [slot])}


def _read_examples(
    rows: Sequence[Row], titles: Sequence[str], text: int, intent: int, draft: Draft
) -> set[int]:
    """Another column is a slot if at least half of its cells are words of their examples."""
    slots = {}
    for at, title in enumerate(titles):
        if title and at not in (text, intent):
            found = [bool(_find(cells[at], cells[text])) for _, cells in rows if cells[at]]
            if found and 2 * sum(found) >= len(found):
                slots[at] = _slot(title, rows[0][0], draft)
    for place, cells in rows:
        if not cells[text] or not cells[intent]:
            draft.note(place, f"the row has no {'intent' if cells[text] else 'text'}; left out")
            continue
        given = {slot: cells[at] for at, slot in slots.items() if cells[at]}
        spans = list(_marked(cells[text], place, draft))
        name = draft.as_first_spelled("intent", cells[intent])
        draft.sentences.append(_with_slots(Sentence(name, spans, place), given))
    return {text, intent, *slots}


def _marked(text: str, place: Place, draft: Draft) -> Iterator[Span]:
    try:
        plain, marks = read_marks(text, "", 0, ("text",))
    except InputError:
        draft.note(place, "the brackets are not [words](slot), and are kept as text")
        plain, marks = text, []
    offset = 0
    for mark in marks:
        yield Span(plain[offset : mark.start])
        yield Span(
            plain[mark.start : mark.end], _slot(mark.slot, place, draft), mark.value, mark.type
        )
        offset = mark.end
    yield Span(plain[offset:])


def _slot(name: str, place: Place, draft: Draft) -> str:
    return draft.slot_name(draft.as_first_spelled("slot", name), place)


def _find(value: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.IGNORECASE)


def _with_slots(sentence: Sentence, given: Mapping[str, str]) -> Sentence:
    """Each value is marked where it is said, the longest first, or else is implied."""
    spans, implied = list(sentence.spans), []
    for slot, value in sorted(given.items(), key=lambda pair: -len(pair[1])):
        if any(span.slot == slot for span in spans):
            continue
        for at, span in enumerate(spans):
            if not span.slot and (found := _find(value, span.text)):
                before, after = span.text[: found.start()], span.text[found.end() :]
                own = Span(found[0], slot, None if found[0] == value else value)
                spans[at : at + 1] = Span(before), own, Span(after)
                break
        else:
            implied.append((slot, value))
    return sentence._replace(spans=spans, implied=tuple(implied))
