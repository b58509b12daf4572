"""How the notation spells names, text and constants, in both directions."""

from __future__ import annotations

import json
import re

from deixis.data.errors import InputError
from deixis.data.limits import MAX_DEPTH
from deixis.data.meaning import EntityRef, Frame, Point, Single, Value

BARE = r"[^\W\d]\w*"
QUOTED = r'"(?:[^"\\]|\\.)*"'
NAME = rf"(?:{BARE}|{QUOTED})"
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
NO_SLOT = "_"
_RESERVED = frozenset({"within", "means", "true", "false", NO_SLOT})
_LOOSE_NAME = re.compile(rf"(?!(?:within|means)(?:\s|$))[^\W\d][\w./-]*|{QUOTED}")
_BARE, _NUMBER = re.compile(BARE), re.compile(NUMBER)
_SPACE = re.compile(r"\s*(?:#.*)?")
_WORD = re.compile(r"(?:[^ \\]|\\.)+")
_ESCAPE = re.compile(r"\\.")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable())


def unquoted(name: str) -> str:
    """The text of a name, whether it is bare or in quotes."""
    if not name.startswith('"'):
        return name
    if "\\" not in name:
        return name[1:-1]
    try:
        plain = _ESCAPE.sub(lambda escape: escape[0].replace("\\ ", " "), name)
        return str(json.loads(plain, strict=False))
    except ValueError:
        raise InputError(f"{name} has an unknown escape", "Write a backslash as \\\\") from None


def phrase_text(words: list[str]) -> str:
    """Terminals in one pair of quotes. A space inside a terminal takes a backslash."""
    return '"' + " ".join(quoted(word)[1:-1].replace(" ", "\\ ") for word in words) + '"'


def phrase_words(text: str) -> list[str]:
    if "\\" not in text:
        return [word for word in text[1:-1].split(" ") if word]
    return [unquoted(f'"{word}"') for word in _WORD.findall(text[1:-1])]


def name_text(name: str) -> str:
    return name if _BARE.fullmatch(name) and name not in _RESERVED else quoted(name)


def slots_text(slots: tuple[tuple[str, Value], ...]) -> str:
    return f"({', '.join(f'{name_text(slot)}={value_text(value)}' for slot, value in slots)})"


def value_text(value: Value) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(value_text, value))}]"
    if isinstance(value, Frame):
        return name_text(value.intent) + slots_text(tuple(value.slots.items()))
    if isinstance(value, EntityRef):
        return f"<{quoted(value.entity)}>"
    if isinstance(value, Point):
        return f"({value.x!r}, {value.y!r})"
    return quoted(value) if isinstance(value, str) else json.dumps(value)


class Scanner:
    """Reads one line from left to right, passing over spaces and a closing comment."""

    def __init__(self, line: str) -> None:
        self.line = line
        self._move(0)

    def _move(self, to: int) -> None:
        space = _SPACE.match(self.line, to)
        self.at = space.end() if space else to

    def done(self) -> bool:
        return self.at >= len(self.line)

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.line, self.at):
            self._move(found.end())
        return found

    def take(self, text: str) -> bool:
        if found := self.line.startswith(text, self.at):
            self._move(self.at + len(text))
        return found

    def expect(self, text: str) -> None:
        if not self.take(text):
            raise self.error(f"`{text}`", f"Add the `{text}`")

    def error(self, wanted: str, fix: str) -> InputError:
        rest = self.line[self.at :].strip()
        if rest.startswith('"') and not re.match(QUOTED, rest):
            return InputError(f"the quote in `{rest[:30]}` is never closed", 'Close it with "')
        found = f"`{rest[:30]}`" if rest else "the end of the line"
        return InputError(f"expected {wanted} but found {found}", fix)

    def name(self) -> str | None:
        """An intent or a slot. Names like `weather/find` need no quotes."""
        found = self.match(_LOOSE_NAME)
        return unquoted(found[0]) if found else None

    def number(self) -> int | float:
        if not (found := self.match(_NUMBER)):
            raise self.error("a number", "Write it in digits")
        if abs(float(found[0])) == float("inf"):
            raise InputError(f"the number {found[0][:30]} is too large", "Use a smaller one")
        return int(found[0]) if found[0].lstrip("+-").isdecimal() else float(found[0])

    def slots(self, depth: int = 0) -> tuple[tuple[str, Value], ...]:
        """The constant slots after an opening parenthesis."""
        if depth > MAX_DEPTH:
            raise InputError(f"frames nest more than {MAX_DEPTH} deep", "Nest them less deeply")
        found: list[tuple[str, Value]] = []
        while not self.take(")"):
            if (slot := self.name()) is None:
                raise self.error("a slot or `)`", 'Write constant slots as (domain="light")')
            self.expect("=")
            found.append((slot, self._list(depth) if self.take("[") else self.single(depth)))
            self.take(",")
        return tuple(found)

    def _list(self, depth: int) -> tuple[Single, ...]:
        found = []
        while not self.take("]"):
            found.append(self.single(depth))
            self.take(",")
        return tuple(found)

    def single(self, depth: int = 0) -> Single:
        if _NUMBER.match(self.line, self.at):
            return self.number()
        if self.take("("):
            x = self.number()
            self.expect(",")
            point = Point(x, self.number())
            self.expect(")")
            return point
        entity = self.take("<")
        bare = not self.line.startswith('"', self.at)
        if (text := self.name()) is None:
            raise self.error("a value", "Write text in double quotes, a number, true or false")
        if entity:
            self.expect(">")
            return EntityRef(text)
        if self.take("("):
            return Frame(text, dict(self.slots(depth + 1)))
        return text == "true" if bare and text in ("true", "false") else text
