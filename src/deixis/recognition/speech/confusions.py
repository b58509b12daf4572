"""Finds the phrases that sound alike and mean different things."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import combinations

MOST_RIVALS = 20  # that are compared for one sound


def sound_alikes(
    meanings: Mapping[str, Hashable], sounds: Callable[[str], Sequence[str]]
) -> Iterator[tuple[str, str, bool]]:
    """Pairs that differ by at most one sound, and whether they do not differ at all.

    Two such phrases become equal when that sound is blanked out, so no list is compared in pairs.
    """
    heard = {text: tuple(sounds(text)) for text in meanings}
    groups: dict[tuple[str, ...], list[str]] = {}
    for text, own in heard.items():
        changed = ((*own[:n], "", *own[n + 1 :]) for n in range(len(own)))
        added = ((*own[:n], "", *own[n:]) for n in range(len(own) + 1))
        for key in (*changed, *added) if own else ():
            groups.setdefault(key, []).append(text)
    pairs = (pair for group in groups.values() for pair in combinations(group[:MOST_RIVALS], 2))
    for first, second in dict.fromkeys(pairs):
        same = heard[first] == heard[second]
        if meanings[first] != meanings[second] and (
            same or _one_apart(heard[first], heard[second])
        ):
            yield first, second, same


def _one_apart(first: Sequence[str], second: Sequence[str]) -> bool:
    from rapidfuzz.distance import Levenshtein

    return Levenshtein.distance(first, second) == 1
