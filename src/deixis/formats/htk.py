"""Word lattices in HTK's Standard Lattice Format (Young et al., The HTK Book)."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from deixis.data.errors import InputError, Place
from deixis.data.utterance import Link, WordGraph
from deixis.formats.htk_lines import Line, Sections, read_sections

# "<unk>" stays a word: something was said there, and to skip it could change the command.
_PAUSE = re.compile(
    r"(?!<unk>|\[unk])(![a-z_]+|<.*>|\[.*]|\+\+.*\+\+|sil|sp|sent-(start|end))", re.I
)
_PRONUNCIATION = re.compile(r"(?<=.)\(\d+\)$")
_LEAST_PROBABILITY = 1e-30  # recognisers print a small posterior as 0, which has no logarithm


def read_lattice(text: str, name: str = "lattice") -> WordGraph:
    """The paths from start to end. The cost of each is the negative log of its posterior."""
    sections = read_sections(text, name)
    costs = _posterior_costs(sections.links) or [_cost(sections, link) for link in sections.links]
    links = [_link(sections, line, cost) for line, cost in zip(sections.links, costs, strict=True)]
    order = _topological_order(links, sections)
    links.sort(key=lambda link: (order[link.source], order[link.target]))
    start, end = _terminal(sections, links, "start"), _terminal(sections, links, "end")
    links = _between(links, start, end)
    if not links:
        problem = f"no path leads from the start, node {start}, to the end, node {end}"
        raise InputError(problem, "Check start=, end= and the links", Place(name))
    links = _with_outer_word(_normalised(links, end), sections, start, end)
    nodes = dict.fromkeys([*(link.source for link in links), links[-1].target])
    number = {node: index for index, node in enumerate(nodes)}
    return WordGraph(
        tuple(replace(k, source=number[k.source], target=number[k.target]) for k in links)
    )


def _label(sections: Sections, link: Line) -> str:
    """The word of a link, which may be written on one of its nodes."""
    node = sections.nodes.get(link.index("S" if sections.words_start_at_nodes else "E"))
    own = link.fields.get("W", "!NULL")
    return node.fields.get("W", own) if node and own == "!NULL" else own


def _word(label: str) -> str:
    word = _PRONUNCIATION.sub("", label)
    return "" if _PAUSE.fullmatch(word) else word


def _time(sections: Sections, node: int) -> float | None:
    line = sections.nodes.get(node)
    if line is None or "t" not in line.fields:
        return None
    return line.number("t") * sections.header.number("tscale", 1.0)


def _link(sections: Sections, line: Line, cost: float) -> Link:
    source, target = line.index("S"), line.index("E")
    start, end = _time(sections, source), _time(sections, target)
    if start is not None and end is not None and end < start:
        raise line.error("the link ends before it starts", "Check the times of its nodes")
    return Link(source, target, _word(_label(sections, line)), cost, start, end)


def _posterior_costs(links: Sequence[Line]) -> list[float] | None:
    """Costs from `p=`, each a share of what leaves its node, so that they add up along a path."""
    if not all("p" in link.fields for link in links):
        return None
    for link in links:
        if link.number("p") < 0:
            raise link.error("p= is negative", "Give a probability, not its logarithm")
    posteriors = [max(link.number("p"), _LEAST_PROBABILITY) for link in links]
    if len(set(posteriors)) == 1:  # a placeholder, from a recogniser that did not work them out
        return None
    leaving: dict[int, float] = defaultdict(float)
    for link, posterior in zip(links, posteriors, strict=True):
        leaving[link.index("S")] += posterior
    return [math.log(leaving[k.index("S")] / p) for k, p in zip(links, posteriors, strict=True)]


def _cost(sections: Sections, link: Line) -> float:
    """The decoder's score over the language model's scale, which undoes the acoustic excess."""
    header = sections.header
    lmscale = header.number("lmscale", 1.0)
    node = sections.nodes.get(link.index("E"))
    acoustic = _natural_log(node if node and "a" not in link.fields else link, "a", header)
    language = _natural_log(link, "l" if "l" in link.fields else "n", header)
    penalty = _natural_log(header, "wdpenalty", header) if _label(sections, link) != "!NULL" else 0
    score = header.number("acscale", 1.0) * acoustic + lmscale * language + penalty
    return -score / max(lmscale, 1.0)


def _natural_log(line: Line, field: str, header: Line) -> float:
    if field not in line.fields:
        return 0.0
    base = header.number("base", math.e)
    if base > 0:
        return line.number(field) * math.log(base)
    return math.log(max(line.number(field), _LEAST_PROBABILITY))  # base=0: these are not logs


def _topological_order(links: Sequence[Link], sections: Sections) -> dict[int, int]:
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for link in links:
        sorter.add(link.target, link.source)
    try:
        return {node: rank for rank, node in enumerate(sorter.static_order())}
    except CycleError as error:
        source, target = error.args[1][:2]
        line = next(k for k in sections.links if (k.index("S"), k.index("E")) == (source, target))
        fix = "Give a recogniser's output, not a grammar network"
        raise line.error(f"the link from node {source} to {target} is in a cycle", fix) from None


def _terminal(sections: Sections, links: Sequence[Link], side: str) -> int:
    """The start or the end. If dead ends leave a choice, it is the outermost in time or number."""
    if side in sections.header.fields:
        return sections.header.index(side)
    sources, targets = {link.source for link in links}, {link.target for link in links}
    loose, outermost = (sources - targets, min) if side == "start" else (targets - sources, max)
    times = {node: time for node in loose if (time := _time(sections, node)) is not None}
    if times:
        limit = outermost(times.values())
        loose = {node for node, time in times.items() if time == limit}
    if len(loose) > 1 and outermost(sources | targets) not in loose:
        problem = f"{len(loose)} nodes could be the {side} of the lattice"
        raise sections.header.error(problem, f"Name it in the header with {side}=")
    return outermost(loose)


def _between(links: Sequence[Link], start: int, end: int) -> list[Link]:
    """Those of the links, given in topological order, that lie on a path from start to end."""
    reached = _reached(start, ((link.source, link.target) for link in links))
    finishing = _reached(end, ((link.target, link.source) for link in reversed(links)))
    return [link for link in links if link.source in reached and link.target in finishing]


def _reached(first: int, steps: Iterable[tuple[int, int]]) -> set[int]:
    nodes = {first}
    for source, target in steps:
        if source in nodes:
            nodes.add(target)
    return nodes


def _normalised(links: Sequence[Link], end: int) -> list[Link]:
    """Push the costs so that what leaves each node has probability 1, and none is negative."""
    rest = {end: 0.0}  # the cost of all paths from a node to the end, taken together
    for link in reversed(links):
        low, high = sorted((link.cost + rest[link.target], rest.get(link.source, math.inf)))
        rest[link.source] = low - math.log1p(math.exp(low - high))
    return [replace(k, cost=max(0.0, k.cost + rest[k.target] - rest[k.source])) for k in links]


def _with_outer_word(links: list[Link], sections: Sections, start: int, end: int) -> list[Link]:
    """With words on nodes, the word of one outer node has no link until it is given one."""
    node = end if sections.words_start_at_nodes else start
    word = _word(sections.nodes[node].fields.get("W", "")) if node in sections.nodes else ""
    if not word:
        return links
    time = _time(sections, node)
    if sections.words_start_at_nodes:
        return [*links, Link(end, -1, word, 0.0, time, time)]
    return [Link(-1, start, word, 0.0, time, time), *links]
