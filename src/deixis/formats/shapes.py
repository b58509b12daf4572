"""Checks that plain data has the expected shape, with errors that name the path to the fault."""

from __future__ import annotations

import difflib
import sys
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from deixis.data.errors import InputError
from deixis.data.limits import MAX_CHARACTERS
from deixis.data.meaning import Scalar

Trail: TypeAlias = tuple[str | int, ...]  # the keys and indices that lead to a piece of data
Word = TypeVar("Word", bound=str)

LARGEST = sys.float_info.max
_QUOTED_LENGTH = 60  # enough to recognise a value by, in a message of one line


class ShapeError(InputError):
    """An error that keeps its trail, from which the reader of a file can find the line."""

    trail: Trail = ()
    predicate: str = ""  # the problem without the path

    def within(self, trail: Trail) -> ShapeError:
        """The same error, for data that stands at the end of `trail`."""
        return fault((*trail, *self.trail), self.predicate, self.fix)


def fault(trail: Trail, problem: str, fix: str) -> ShapeError:
    """An error whose problem reads on from the path: `inputs.speech` + "is empty"."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{_printable(step)}" for step in trail)
    error = ShapeError(f"{''.join(steps).removeprefix('.') or 'the input'} {problem}", fix)
    error.trail, error.predicate = trail, problem
    return error


def mistyped(data: object, trail: Trail, wanted: str, fix: str = "") -> ShapeError:
    return fault(trail, f"is {_described(data)}, not {wanted}", fix or f"Give {wanted}")


def quoted(text: str) -> str:
    """The user's text, short and printable, for a message."""
    return f'"{_printable(text)}"'


def _printable(text: str) -> str:
    short = text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "..."
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in short)


def _described(data: object) -> str:
    if data is None:
        return "missing or null"
    if isinstance(data, bool):
        return str(data).lower()
    if isinstance(data, str):
        return f"the text {quoted(data)}"
    if isinstance(data, int | float):
        return "a number"
    if isinstance(data, list | tuple):
        return "a list"
    return "a mapping" if isinstance(data, Mapping) else f"a Python {type(data).__name__}"


def suggestion(word: str, known: Collection[str]) -> str:
    """The fix for an unknown word: the nearest known one, or else all of them."""
    near = difflib.get_close_matches(word[:_QUOTED_LENGTH].lower(), sorted(known), n=1)
    return f'Write "{near[0]}"' if near else f"Use one of: {', '.join(sorted(known))}"


def as_mapping(data: object, trail: Trail) -> Mapping[str, Any]:
    """A mapping whose keys are names of the user's own."""
    if type(data) is not dict and not isinstance(data, Mapping):
        raise mistyped(data, trail, "a mapping")
    for key in data:
        if not (isinstance(key, str) and key.strip() and key.isprintable()):
            raise fault(trail, f"has {_described(key)} as a key", "Use a name as the key")
    return data


def as_record(data: object, trail: Trail, keys: frozenset[str]) -> Mapping[str, Any]:
    """A mapping with none but the given keys."""
    if type(data) is dict and keys.issuperset(data):
        return data
    record = as_mapping(data, trail)
    for key in record:
        if key not in keys:
            raise fault((*trail, key), "is not a known key", suggestion(key, keys))
    return record


def as_list(data: object, trail: Trail, limit: int = sys.maxsize) -> Sequence[Any]:
    if not isinstance(data, (list, tuple)):
        raise mistyped(data, trail, "a list")
    if len(data) > limit:
        raise fault(trail, f"has {len(data):,} entries", f"Give at most {limit:,}")
    return data


def is_unicode(text: str) -> bool:
    """False for half a surrogate pair, which JSON can spell but no output can hold."""
    try:
        return text.isascii() or bool(text.encode())
    except UnicodeEncodeError:
        return False


def as_text(data: object, trail: Trail) -> str:
    if not isinstance(data, str):
        raise mistyped(data, trail, "a string")
    if len(data) > MAX_CHARACTERS:
        raise fault(trail, f"has {len(data):,} characters", f"Give at most {MAX_CHARACTERS:,}")
    if not data.isascii() and not is_unicode(data):
        raise fault(trail, "holds half of a surrogate pair", "Give whole Unicode characters")
    return data


def as_name(data: object, trail: Trail) -> str:
    name = as_text(data, trail)
    if not name.strip():
        raise fault(trail, "is empty", "Give a name")
    return name


def as_texts(data: object, trail: Trail) -> tuple[str, ...]:
    """A list of strings. A lone string is a list of one."""
    if isinstance(data, str):
        return (as_text(data, trail),)
    texts = as_list(data, trail)
    for index, text in enumerate(texts):
        if type(text) is not str or not text.isascii() or len(text) > MAX_CHARACTERS:
            as_text(text, (*trail, index))
    return tuple(texts)


def as_choice(data: object, trail: Trail, choices: Collection[Word]) -> Word:
    word = as_text(data, trail)
    for choice in choices:
        if choice == word.lower():
            return choice
    raise fault(trail, f"cannot be {quoted(word)}", suggestion(word, choices))


def as_number(data: object, trail: Trail) -> float:
    """A finite number. An integer stays one."""
    if isinstance(data, bool) or not isinstance(data, (int, float)):
        raise mistyped(data, trail, "a number")
    if not -LARGEST <= data <= LARGEST:
        raise fault(trail, "is not a finite number", "Give a finite number")
    return data if isinstance(data, int) else float(data)


def as_fraction(data: object, trail: Trail) -> float:
    number = as_number(data, trail)
    if not 0 <= number <= 1:
        raise fault(trail, f"is {number:g}", "Give a number from 0 to 1")
    return float(number)


def as_pair(data: object, trail: Trail) -> tuple[float, float]:
    pair = as_list(data, trail)
    if len(pair) != 2:
        raise fault(trail, "is not a pair", "Give two numbers, as in [120, 80]")
    x, y = pair
    plain = (type(x) is float or type(x) is int) and (type(y) is float or type(y) is int)
    if plain and abs(x) <= LARGEST and abs(y) <= LARGEST:
        return x, y
    return as_number(x, (*trail, 0)), as_number(y, (*trail, 1))


def as_scalar(data: object, trail: Trail) -> Scalar:
    if isinstance(data, str):
        return as_text(data, trail)
    if isinstance(data, bool):
        return data
    if isinstance(data, int | float):
        return as_number(data, trail)
    raise mistyped(data, trail, "a string, a number or a boolean")
