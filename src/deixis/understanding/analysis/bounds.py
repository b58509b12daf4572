"""Puts the two bounds of a range in their usual order: "until 5 from 3" is "from 3 until 5"."""

from __future__ import annotations

from deixis.data.lattice import Word
from deixis.lexicon.phrases import word_at
from deixis.understanding.analysis.values import AnnotatedLattice


def in_usual_order(stream: AnnotatedLattice) -> tuple[Word, ...] | None:
    """The words of the best path, if an end is said before a beginning of the same type."""
    path, links = stream.paths[0], stream.vocabulary.language.links
    roles, words = stream.vocabulary.language.roles, path.words
    keys = [word.key for word in words]

    def bounds(sense: str) -> dict[str, tuple[int, int]]:
        """For each type, the longest stretch of a link and a quantity."""
        found: dict[str, tuple[int, int]] = {}
        for start, at in links[sense].spans(keys):
            little = word_at(keys, at) in roles  # the "à" of "jusqu'à"
            for after in range(at, at + 1 + little):
                for match in sorted(stream.matches[path.nodes[after]], key=lambda m: m.target):
                    if match.origin == "quantity" and match.target in path.nodes:
                        found[match.source] = start, path.nodes.index(match.target)
        return found

    beginnings = bounds("sources")
    ends = bounds("ends") if beginnings else {}
    pairs = [(ends[kind], own) for kind, own in beginnings.items() if kind in ends]
    if not (pairs := [(end, own) for end, own in pairs if end[1] <= own[0]]):
        return None
    (a, b), (c, d) = max(pairs, key=lambda pair: (pair[0][1], pair[1][1]))
    return (*words[:a], *words[c:d], *words[b:c], *words[a:b], *words[d:])
