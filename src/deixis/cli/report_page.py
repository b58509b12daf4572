"""A report as one HTML file. It is built as a tree, so users' text can never become markup."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from deixis.api.evaluation import Fate
from deixis.api.validation import Validation
from deixis.cli.display import printable
from deixis.cli.report import Report, answer, fate

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; --accent: #2f7ed8; --rule: #8884 }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.4rem; overflow-wrap: anywhere } h2 { font-size: 1.1rem; margin-top: 2rem }
dl { display: flex; flex-wrap: wrap; gap: 1rem } dd { margin: 0 }
dl div { border: 1px solid var(--rule); border-radius: 6px; padding: .6rem 1rem; flex: 1 10rem }
dd b { display: block; font-size: 1.8rem }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: .3rem .8rem .3rem 0 }
td { border-top: 1px solid var(--rule); overflow-wrap: anywhere }
svg { max-width: 36rem } text { fill: currentColor; font-size: 12px; text-anchor: middle }
line { stroke: var(--rule) } circle { fill: var(--accent) }
polyline { fill: none; stroke: var(--accent); stroke-width: 2 }
"""
_LEFT, _RIGHT, _TOP, _BOTTOM = 50, 520, 24, 184  # the plot's edges


def report_page(report: Report) -> str:
    page = Element("html", lang="en")
    head, body = SubElement(page, "head"), SubElement(page, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY})
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", report.title)
    _add(head, "style", _STYLE)
    _add(body, "h1", report.title)
    figures = SubElement(body, "dl")
    for name, value, basis in report.figures():
        _add(card := SubElement(figures, "div"), "dt", name)
        _add(SubElement(card, "dd"), "b", value).tail = basis
    if len(report.curve) > 1:
        _add(body, "h2", "Learning curve")
        _plot(body, report.curve)
    _tables(body, report)
    return f"<!doctype html>\n{tostring(page, 'unicode', method='html')}\n"


def _tables(body: Element, report: Report) -> None:
    evaluation = report.evaluation
    changes = (
        (c.new.place, c.new.result.transcript, answer(c.old.result), answer(c.new.result), c.kind)
        for c in report.changes or ()
    )
    _table(body, "Changed meanings", ("Where", "Input", "Was", "Now", "Verdict"), changes)
    totals = Counter(o.expected.intent for o in evaluation.outcomes if o.expected)
    fates = Counter((o.expected.intent, o.fate) for o in evaluation.outcomes if o.expected)
    shown: tuple[Fate, ...] = ("right", "asked", "wrong", "missed")
    worst_first = sorted(
        totals, key=lambda i: (-fates[i, "wrong"] / totals[i], fates[i, "right"] / totals[i])
    )
    intents = (
        (i, totals[i], *(f"{fates[i, own] / totals[i]:.0%}" for own in shown)) for i in worst_first
    )
    _table(body, "Intents", ("Intent", "Commands", *map(str.capitalize, shown)), intents)
    confusions = ((a or "(none)", b or "(none)", n) for a, b, n in evaluation.confusions)
    _table(body, "Confusions", ("Expected", "Got", "Times"), confusions)
    failures = (
        (o.place, o.result.transcript, o.expected or "no meaning", answer(o.result), fate(o))
        for o in evaluation.failures
    )
    _table(body, "Failures", ("Where", "Input", "Expected", "Got", "Verdict"), failures)


def _table(
    body: Element, title: str, names: Sequence[str], rows: Iterable[Iterable[object]]
) -> None:
    if listed := list(rows):
        _add(body, "h2", title)
        table = SubElement(body, "table")
        for tag, cells in (("th", names), *(("td", row) for row in listed)):
            row = SubElement(table, "tr")
            for cell in cells:
                _add(row, tag, cell)


def _plot(body: Element, curve: Sequence[Validation]) -> None:
    figures = [(point.learned_from, point.evaluation.accuracy or 0.0) for point in curve]
    label = ", ".join(f"{accuracy:.0%} from {size} examples" for size, accuracy in figures)
    svg = SubElement(body, "svg", {"viewBox": "0 0 550 225", "role": "img", "aria-label": label})
    for level in (0, 0.5, 1):
        y = _BOTTOM + level * (_TOP - _BOTTOM)
        _add(svg, "line", "", x1=_LEFT, x2=_RIGHT, y1=y, y2=y)
        _add(svg, "text", f"{level:.0%}", x=_LEFT - 28, y=y + 4)
    corners = []
    for size, accuracy in figures:
        x = round(_LEFT + (_RIGHT - _LEFT) * size / figures[-1][0])
        y = round(_BOTTOM + accuracy * (_TOP - _BOTTOM))
        corners.append(f"{x},{y}")
        _add(svg, "circle", "", cx=x, cy=y, r=4)
        _add(svg, "text", f"{accuracy:.0%}", x=x, y=y - 10)
        _add(svg, "text", size, x=x, y=_BOTTOM + 18)
    _add(svg, "polyline", "", points=" ".join(corners))
    _add(svg, "text", "Examples learned from", x=(_LEFT + _RIGHT) // 2, y=_BOTTOM + 36)


def _add(parent: Element, tag: str, text: object, **attributes: object) -> Element:
    element = SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})
    element.text = printable(str(text))
    return element
