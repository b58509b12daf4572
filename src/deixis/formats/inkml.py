"""Ink Markup Language files (W3C Recommendation, 20 September 2011)."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeAlias
from xml.parsers import expat

from deixis.data.errors import InputError, Place
from deixis.data.ink import Ink, Stroke
from deixis.data.limits import (
    MAX_DEPTH,
    MAX_INK_ELEMENTS,
    MAX_INK_POINTS,
    MAX_LINE_BYTES,
    MAX_XML_DEPTH,
)
from deixis.formats.inkml_traces import Channel, read_trace

_NAMESPACE = "http://www.w3.org/2003/InkML"
_Layout: TypeAlias = tuple[Channel, ...]
_DEFAULT: _Layout = (Channel("X"), Channel("Y"))
_SETTINGS, _MOST_SETTINGS = ("context", "inkSource", "traceFormat"), 64
_SECONDS = {"s": 1.0, "ms": 1e-3, "us": 1e-6, "ns": 1e-9}


@dataclass(slots=True)
class _Node:
    tag: str
    attributes: dict[str, str]
    place: Place
    children: list[_Node] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def child(self, tag: str) -> _Node | None:
        return next((child for child in self.children if child.tag == tag), None)


def read_inkml(content: bytes, name: str) -> Ink:
    """The strokes drawn with the pen down, in order, with y down and times in seconds."""
    if len(content) > MAX_LINE_BYTES:
        problem = f"the ink is over {MAX_LINE_BYTES // 2**20} MB"
        raise InputError(problem, "Give one utterance's ink at a time", Place(name))
    tree = _Tree(name)
    root = tree.parse(content)
    if root.tag != "ink":
        raise InputError(f"the root is <{root.tag}>, not <ink>", "Give an InkML file", root.place)
    return tuple(stroke for stroke in _Document(tree.named).strokes(root) if stroke)


def write_inkml(ink: Ink) -> bytes:
    """Times are written only if every point has one, and strokes without points are left out."""
    strokes = [stroke for stroke in ink if stroke]
    timed = bool(strokes) and all(len(point) > 2 for stroke in strokes for point in stroke)
    channels = ['<channel name="X" type="decimal"/>', '<channel name="Y" type="decimal"/>']
    channels += ['<channel name="T" type="decimal" units="s" respectTo="#zero"/>'] * timed
    origin = '<timestamp xml:id="zero" time="0"/>' * timed
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<ink xmlns="{_NAMESPACE}">',
        f"  <context><traceFormat>{''.join(channels)}</traceFormat>{origin}</context>",
    ]
    for stroke in strokes:
        points = (" ".join(map(_decimal, point[: len(channels)])) for point in stroke)
        lines.append(f"  <trace>{', '.join(points)}</trace>")
    return "\n".join([*lines, "</ink>", ""]).encode()


def _decimal(value: float) -> str:
    if not math.isfinite(value):
        raise InputError(f"the ink has the coordinate {value}", "Give finite numbers")
    text = repr(float(value))
    return (f"{Decimal(text):f}" if "e" in text else text).removesuffix(".0")


class _Tree:
    """Builds nodes that know their lines. Namespaces are dropped, since many files have none."""

    def __init__(self, name: str) -> None:
        self.named: dict[str, _Node] = {}
        self._name, self._count = name, 0
        self._open = [_Node("", {}, Place(name))]
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = lambda _: self._open.pop()
        self._parser.CharacterDataHandler = lambda text: self._open[-1].text.append(text)
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype

    def parse(self, content: bytes) -> _Node:
        try:
            self._parser.Parse(content, True)
        except expat.ExpatError as error:
            problem = f"this is not well-formed XML ({expat.ErrorString(error.code)})"
            fix = "Give a whole InkML file, in the encoding that it declares or else UTF-8"
            raise InputError(problem, fix, Place(self._name, error.lineno)) from None
        except (LookupError, ValueError):
            problem = "the declared encoding cannot be read"
            raise InputError(problem, "Save the file as UTF-8", Place(self._name, 1)) from None
        return self._open[0].children[0]

    def _place(self) -> Place:
        return Place(self._name, self._parser.CurrentLineNumber)

    def _refuse_doctype(self, *_: object) -> None:
        raise InputError("InkML takes no DTD or entities", "Remove the DOCTYPE", self._place())

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if self._count > MAX_INK_ELEMENTS or len(self._open) > MAX_XML_DEPTH:
            problem = f"there are over {MAX_INK_ELEMENTS:,} elements or {MAX_XML_DEPTH} levels"
            raise InputError(problem, "Give one utterance's ink at a time", self._place())
        node = _Node(tag.rpartition(":")[2], attributes, self._place())
        if key := attributes.get("xml:id", attributes.get("id")):
            self.named.setdefault(key, node)
        parent = self._open[-1]
        # These are searched again for each trace that refers to them.
        if parent.tag in _SETTINGS and len(parent.children) >= _MOST_SETTINGS:
            problem = f"<{parent.tag}> has over {_MOST_SETTINGS} parts"
            raise InputError(problem, "Remove those not in use", node.place)
        parent.children.append(node)
        self._open.append(node)


class _Document:
    """Follows the contexts that say how each trace is to be read."""

    def __init__(self, named: dict[str, _Node]) -> None:
        self._named = named
        self._points = 0

    def strokes(self, root: _Node) -> list[Stroke]:
        strokes: list[list[tuple[float, ...]]] = []
        for trace, context in self._traces(root, _DEFAULT):
            points = self._points_of(trace, context)
            if strokes and trace.attributes.get("continuation") in ("middle", "end"):
                strokes[-1] += points
            else:
                strokes.append(points)
        return [tuple(points) for points in strokes]

    def _traces(self, group: _Node, context: _Layout) -> Iterator[tuple[_Node, _Layout]]:
        for node in group.children:
            if node.tag == "traceFormat":
                context = _channels(node)
            elif node.tag == "context":
                context = self._changed(context, node)
            elif node.tag == "traceGroup":
                yield from self._traces(node, self._inherited(context, node))
            elif node.tag == "trace" and node.attributes.get("type") != "penUp":
                yield node, self._inherited(context, node)

    def _points_of(self, trace: _Node, context: _Layout) -> list[tuple[float, ...]]:
        text = "".join(trace.text)
        self._points += text.count(",") + 1
        if self._points > MAX_INK_POINTS:
            problem = f"the ink has over {MAX_INK_POINTS:,} points"
            raise InputError(problem, "Give one utterance's ink at a time", trace.place)
        points = read_trace(text, context, trace.place)
        if "timeOffset" in trace.attributes and any(c.name == "T" and c.local for c in context):
            start = _offset(trace)
            return [(x, y, start + t) for x, y, t in points]
        return points

    def _inherited(self, context: _Layout, node: _Node, depth: int = 0) -> _Layout:
        if "contextRef" not in node.attributes:
            return context
        if depth > MAX_DEPTH:
            raise InputError("the contexts refer to each other", "Break the cycle", node.place)
        other = self._part(node, "context", by_reference=True)
        return self._changed(_DEFAULT, other, depth + 1) if other else _DEFAULT

    def _changed(self, context: _Layout, node: _Node, depth: int = 0) -> _Layout:
        context = self._inherited(context, node, depth)
        source = self._part(node, "inkSource")
        layout = self._part(node, "traceFormat") or (source and source.child("traceFormat"))
        return _channels(layout) if layout else context

    def _part(self, node: _Node, tag: str, by_reference: bool = False) -> _Node | None:
        """The child of that tag, or else the element that the attribute `tagRef` names."""
        if not by_reference and (child := node.child(tag)):
            return child
        key = node.attributes.get(f"{tag}Ref", "").removeprefix("#")
        if not key or key == "DefaultContext":
            return None
        if key == "DefaultTraceFormat":
            channels = [_Node("channel", {"name": axis}, node.place) for axis in "XY"]
            return _Node(tag, {}, node.place, channels)
        found = self._named.get(key)
        if found is None or found.tag != tag:
            problem = f"{tag}Ref names {key[:60]!r}, which is no <{tag}> of this file"
            raise InputError(problem, "Define it under <definitions>", node.place)
        return found


def _offset(trace: _Node) -> float:
    with suppress(ValueError):
        if math.isfinite(milliseconds := float(trace.attributes["timeOffset"])):
            return milliseconds / 1000
    raise InputError("timeOffset is not a number", "Give it in milliseconds", trace.place)


def _channels(layout: _Node) -> _Layout:
    channels = tuple(_channel(node) for node in layout.children if node.tag == "channel")
    if sometimes := layout.child("intermittentChannels"):
        channels += (Channel(""),) * min(len(sometimes.children), _MOST_SETTINGS)
    if not {"X", "Y"} <= {channel.name for channel in channels}:
        raise InputError("the format lacks a channel X or Y", "Declare both", layout.place)
    return channels


def _channel(node: _Node) -> Channel:
    name = node.attributes.get("name", "").upper()
    if name != "T":
        return Channel(name, -1.0 if node.attributes.get("orientation") == "-ve" else 1.0)
    units = node.attributes.get("units", "ms")
    if units not in _SECONDS:
        fix = f"Use one of {', '.join(_SECONDS)}"
        raise InputError(f"the unit of time {units[:20]!r} is unknown", fix, node.place)
    return Channel(name, _SECONDS[units], local="respectTo" not in node.attributes)
