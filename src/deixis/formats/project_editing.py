"""Changes one entry of a project's YAML, and leaves every other character as its author typed it.

Loading and dumping would re-indent the file and drop the comments beside a removed entry, so the
text is spliced at the parser's marks. Each result is read back, and must hold exactly the change
that was asked for.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import yaml

from deixis.data.errors import InputError
from deixis.formats.yaml_writing import block, inline, plain_data

Step: TypeAlias = str | int
Route: TypeAlias = Sequence[Step]

_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?:^|\s)(#.*)")


def data_of(text: str) -> Any:
    """Lists, dicts and strings: `on` and `010` stay as they were typed."""
    return yaml.load(text, _LOADER) or {}


def put(text: str, route: Route, value: object) -> str:
    """Sets the entry at `route`, and makes any mappings that lead to it."""

    def expect(data: Any) -> None:
        _parent(data, route)[route[-1]] = plain_data(value)

    return _checked(text, lambda source: source.put(route, value), expect)


def append(text: str, route: Route, value: object) -> str:
    """Adds to the end of the list at `route`, which need not exist yet."""

    def expect(data: Any) -> None:
        parent = _parent(data, route)
        parent[route[-1]] = [*(parent.get(route[-1]) or ()), plain_data(value)]

    return _checked(text, lambda source: source.append(route, value), expect)


def remove(text: str, route: Route, comments: bool = False) -> str:
    """Takes out the entry at `route`. The comments on its lines stay, unless `comments` takes them
    too, with those directly above it and those indented below it."""

    def expect(data: Any) -> None:
        del _parent(data, route)[route[-1]]

    return _checked(text, lambda source: source.remove(route, comments), expect)


def _parent(data: Any, route: Route) -> Any:
    for step in route[:-1]:
        if isinstance(data, dict) and _hollow(data.get(step, "")):
            data[step] = {}
        data = data[step]
    return data


def _hollow(data: object) -> bool:
    return data in ("", "~", "null", [], {})


def _comparable(data: Any) -> Any:
    if isinstance(data, dict) and data:
        return [(key, _comparable(value)) for key, value in data.items()]
    if isinstance(data, list) and data:
        return tuple(map(_comparable, data))
    return "" if _hollow(data) else data


def _checked(text: str, splice: Callable[[_Source], str], expect: Callable[[Any], None]) -> str:
    try:
        wanted = json.loads(json.dumps(data_of(text)))  # a copy in which aliases share nothing
        expect(wanted)
        edited = splice(_Source(text))
        if _comparable(data_of(edited)) == _comparable(wanted):
            return edited
    except (yaml.YAMLError, LookupError, TypeError, AttributeError, ValueError):
        pass
    problem = "this part of the file is written in a way that cannot be changed safely from here"
    raise InputError(problem, "Change it in a text editor")


class _Source:
    def __init__(self, text: str) -> None:
        self.newline = "\r\n" if "\r\n" in text else "\n"
        self.text = text if text.endswith("\n") or not text else text + self.newline
        self.root = yaml.compose(self.text, _LOADER)
        self.lines = [0, *(found.end() for found in _LINE_BREAK.finditer(self.text))]

    def put(self, route: Route, value: object) -> str:
        if self.root is None:
            return self.text + self._lines(block(_nested(route, value)), 0)
        key, node, depth = self._follow(route)
        if depth == len(route) or _empty(node):
            return self._replace(key, node, _nested(route[depth:], value), route[:depth])
        return self._extend(node, _nested(route[depth:], value))

    def append(self, route: Route, value: object) -> str:
        _, node, depth = self._follow(route)
        if depth < len(route) or _empty(node):
            return self.put(route, [value])
        return self._extend(node, [value])

    def remove(self, route: Route, comments: bool) -> str:
        key, node, _ = self._follow(route)
        parent = self._follow(route[:-1])[1]
        start, end = self._at((key or node).start_mark), self._end(node)
        if parent.flow_style:
            if after := re.compile(r"\s*, *").match(self.text, end):
                return self.text[:start] + self.text[after.end() :]
            return re.sub(r", *\Z", "", self.text[:start]) + self.text[end:]
        if key is None:
            start = self.text.rindex("-", 0, start)
        first, last = self.text.rfind("\n", 0, start) + 1, self._line_end(end)
        if comments:
            return self._without_comments(first, last, start - first)
        kept = self._comments(first, last, [key, node])
        return self.text[:first] + self._lines(kept, start - first) + self.text[last:]

    def _without_comments(self, first: int, last: int, column: int) -> str:
        above = self.text[:first].splitlines(keepends=True)
        while above and above[-1].startswith(" " * column + "#"):
            above.pop()
        below = re.sub(rf"\A( {{{column + 1},}}#.*\n)+", "", self.text[last:])
        return "".join(above) + below

    def _follow(self, route: Route) -> tuple[Any, Any, int]:
        """The key and the node as far along the route as it leads, and the steps taken."""
        key, node = None, self.root
        for depth, step in enumerate(route):
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                key, node = None, node.value[step]
                continue
            pairs = node.value if isinstance(node, yaml.MappingNode) else ()
            if not (found := [pair for pair in pairs if pair[0].value == step]):
                return key, node, depth
            key, node = found[0]
        return key, node, len(route)

    def _replace(self, key: Any, node: Any, value: object, route: Route) -> str:
        start, end = self._at(node.start_mark), self._end(node)
        if key is None or self._follow(route[:-1])[1].flow_style:
            return self.text[:start] + inline(value) + self.text[end:]
        start, last = self._at(key.start_mark), self._line_end(end)
        head, *rest = block({key.value: value})
        head = "  ".join([head, *self._comments(start, last, [key, node])])
        body = self._lines(rest, key.start_mark.column)
        return self.text[:start] + head + self.newline + body + self.text[last:]

    def _extend(self, node: Any, more: object) -> str:
        """`more` is a list or a mapping, like the node."""
        last = node.value[-1]
        end = self._end(last[1] if isinstance(last, tuple) else last)
        if node.flow_style:
            return f"{self.text[:end]}, {inline(more)[1:-1]}{self.text[end:]}"
        if isinstance(last, tuple):
            column = last[0].start_mark.column
        else:
            dash = self.text.rindex("-", 0, self._at(last.start_mark))
            column = dash - self.text.rfind("\n", 0, dash) - 1
        at = self._line_end(end)
        return self.text[:at] + self._lines(block(more), column) + self.text[at:]

    def _comments(self, start: int, end: int, nodes: list[Any]) -> list[str]:
        """Whatever follows a "#" that is in no scalar."""
        bare = list(self.text[start:end])
        while nodes:
            node = nodes.pop()
            if isinstance(node, yaml.ScalarNode):
                first = self._at(node.start_mark)
                if node.style in ("|", ">"):  # its first line may hold a comment
                    first = self._line_end(first)
                for at in range(first, self._end(node)):
                    bare[at - start] = bare[at - start] if bare[at - start] == "\n" else "x"
            elif node is not None:
                nodes += [n for own in node.value for n in (own if type(own) is tuple else [own])]
        return [found[1].rstrip() for found in _COMMENT.finditer("".join(bare))]

    def _at(self, mark: Any) -> int:
        return int(self.lines[mark.line] + mark.column)

    def _end(self, node: Any) -> int:
        """A block's own end mark lies past the comments and blank lines that follow it."""
        while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        return len(self.text[: self._at(node.end_mark)].rstrip())

    def _line_end(self, at: int) -> int:
        return self.text.index("\n", at) + 1

    def _lines(self, lines: Sequence[str], column: int) -> str:
        return "".join((" " * column + line if line else "") + self.newline for line in lines)


def _empty(node: Any) -> bool:
    return _hollow(node.value) and not getattr(node, "style", None)


def _nested(route: Route, value: object) -> object:
    for step in reversed(route):
        value = {step: value}
    return value
