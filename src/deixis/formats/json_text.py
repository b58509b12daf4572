"""Strict JSON: no NaN and no key given twice, which Python's own parser lets through."""

from __future__ import annotations

import json
import re
from collections import Counter
from typing import NoReturn

from deixis.data.errors import InputError, Place
from deixis.formats.shapes import quoted


class _Refusal(Exception):
    """A problem, its fix, and a pattern that finds it, since the parser's hooks get no position."""


def parse_json(text: str, name: str, first_line: int = 1) -> object:
    offset = 0
    try:
        return json.loads(text, object_pairs_hook=_unique, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        offset = min(error.pos, len(text.rstrip()))
        what = error.msg.removesuffix(" at").removesuffix(" starting")
        problem = f"the JSON is malformed at column {error.colno} ({what[0].lower()}{what[1:]})"
        fix = _syntax_fix(error)
    except _Refusal as refusal:
        problem, fix, pattern = refusal.args
        offset = max((found.start() for found in re.finditer(pattern, text)), default=0)
    except RecursionError:
        problem, fix = "the JSON is nested too deeply", "Flatten it"
    except ValueError:
        problem, fix = "a number has too many digits", "Shorten it, or put it in quotes"
    raise InputError(problem, fix, Place(name, first_line + text.count("\n", 0, offset)))


def _syntax_fix(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].strip(), error.doc[error.pos :].strip()
    if not before and not after:
        return "Fill the file in, as it is empty"
    if after.startswith("```"):
        return "Remove the ``` lines"
    if after.startswith(("#", "//", "/*")):
        return "Remove the comment, as JSON has none"
    if re.match(r",\s*[]}]", before[-1:] + after) or re.match(r",\s*([]}]|$)", after):
        return "Remove the trailing comma"
    if error.msg == "Extra data" or (before in ("[", "{") and not after):
        return "In JSON Lines, put each object on one line, ended by LF, with no list around them"
    return "Check the double quotes, commas and brackets there"


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        pattern = rf'"{re.escape(key)}"\s*:'
        raise _Refusal(f"the key {quoted(key)} is given twice", "Keep one of them", pattern)
    return mapping


def _refuse_constant(word: str) -> NoReturn:
    raise _Refusal(f"{word} is not a JSON number", "Give a finite number, or null", word)
