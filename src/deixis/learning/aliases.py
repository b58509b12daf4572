"""Finds the other words that values are said in, such as "coca cola" for COKE.

A value that is left over is implied by its sentence as a whole.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from deixis.data.project import Project
from deixis.learning.aligned import Aligned, Leaf, Span
from deixis.lexicon.language import Language

LONGEST_ALIAS = 3  # words


def with_aliases(examples: list[Aligned], project: Project, language: Language) -> list[Aligned]:
    said: Counter[str] = Counter()
    unsaid: Counter[str] = Counter()
    frames: set[tuple[str, str, str]] = set()  # a slot, and the words on both sides of its value
    users: dict[str, list[set[tuple[str, str]]]] = {}  # a word, and the values of its examples
    for aligned in examples:
        left = aligned.unsaid()
        unsaid.update(leaf.slot for leaf in left)
        values = {
            (leaf.slot, repr(leaf.value)) for leaf in (*left, *(s.leaf for s in aligned.spans))
        }
        for span in aligned.spans:
            said[span.leaf.slot] += 1
            frames.add((span.leaf.slot, *_around(aligned, span.mod, span.start, span.end)))
        for mod, words in aligned.words.items():
            claimed = aligned.claimed(mod)
            for key in {word.key for at, word in enumerate(words) if at not in claimed}:
                users.setdefault(key, []).append(values)

    def aliased(aligned: Aligned, leaf: Leaf) -> Span | None:
        """The words that stand where this slot's values stand, and come with no other value."""
        value = (leaf.slot, repr(leaf.value))
        listed = leaf.slot in project.values or (bool(leaf.path) and isinstance(leaf.value, str))
        spoken = listed or said[leaf.slot] > unsaid[leaf.slot]
        found = []
        for mod, start, end in _stretches(aligned, language):
            keys = [word.key for word in aligned.words[mod][start:end]]
            if all(value in values for key in keys for values in users[key]):
                placed = (leaf.slot, *_around(aligned, mod, start, end)) in frames
                repeated = min(len(users[key]) for key in keys) > 1
                if mod != aligned.lead or (spoken and placed + repeated + listed >= 2):
                    found.append((placed, end - start, Span(leaf, mod, start, end, "text", False)))
        best = [span for *rank, span in found if tuple(rank) == max(f[:2] for f in found)]
        return best[0] if len(best) == 1 else None

    done = []
    for aligned in examples:
        for leaf in aligned.unsaid():
            if isinstance(leaf.value, str | int | float) and (alias := aliased(aligned, leaf)):
                spans = sorted((*aligned.spans, alias), key=lambda s: (s.mod, s.start))
                aligned = replace(aligned, spans=tuple(spans))
        done.append(aligned)
    return done


def _around(aligned: Aligned, mod: str, start: int, end: int) -> tuple[str, str]:
    words = aligned.words[mod]
    return words[start - 1].key if start else "", words[end].key if end < len(words) else ""


def _stretches(aligned: Aligned, language: Language) -> Iterator[tuple[str, int, int]]:
    for mod, words in aligned.words.items():
        claimed = aligned.claimed(mod)
        for start in range(len(words)):
            for end in range(start + 1, min(start + LONGEST_ALIAS, len(words)) + 1):
                key = words[end - 1].key
                if end - 1 in claimed or key in language.roles or key.isdigit():
                    break
                yield mod, start, end
