"""How near two English words are in meaning, and what kind of thing each names.

Similarity follows Ferri, Grifoni and Paolozzi: exp(-alpha l) * tanh(beta h), where l is the length
of the WordNet path between two concepts and h the depth of the concept that subsumes both.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from deixis.lexicon.wordnet import Sense, wordnet

ALPHA, BETA = 0.2, 0.45  # the paper's values for WordNet
THRESHOLD = 0.5  # admits paths of up to three steps, and only below the most general concepts
# Verb trees are shallow and adjectives have none, so depth alone would rate true synonyms low.
SYNONYM_DEPTH = 6  # the least depth of a shared sense: that of an everyday noun
CLUSTER_DEPTH = 4  # the depth of an adjective that others are shades of

_CACHED_WORDS = 16_384
_PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_ENDINGS = {  # WordNet's rules of detachment
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er: est: er:e est:e",
}
_DETACHMENTS = tuple(
    (part, *rule.split(":")) for part, rules in _ENDINGS.items() for rule in rules.split()
)
_DETACHED = tuple(ending for _, ending, _ in _DETACHMENTS)


class _Concept(NamedTuple):
    synsets: frozenset[int]
    subsumers: Mapping[int, tuple[int, int]]  # the fewest steps up to each, and its depth
    opposed: frozenset[int]  # the opposites of its synsets and of their parents
    antonyms: frozenset[str]


@lru_cache(maxsize=65_536)
def similarity(a: str, b: str) -> float:
    """From 0 to 1, over the two words' commonest senses. Opposites and unknown words score 0."""
    if a == b:
        return 1.0
    if are_opposites(a, b):
        return 0.0
    if not set(lemmas(a)).isdisjoint(lemmas(b)):
        return 1.0
    first, second = _concept(a).subsumers, _concept(b).subsumers
    best = 0.0
    for subsumer in first.keys() & second.keys():
        (steps, depth), (other_steps, _) = first[subsumer], second[subsumer]
        length = steps + other_steps
        depth = depth if length else max(depth, SYNONYM_DEPTH)
        best = max(best, math.exp(-ALPHA * length) * math.tanh(BETA * depth))
    return best if best >= THRESHOLD else 0.0


@lru_cache(maxsize=_CACHED_WORDS)
def senses(word: str) -> frozenset[int]:
    """Its commonest senses. Two words that share one are synonyms."""
    return frozenset([sense.synset for sense in _senses(word)])


@lru_cache(maxsize=_CACHED_WORDS)
def synonyms(word: str) -> frozenset[str]:
    """The other words for its commonest senses."""
    members = {other for synset in senses(word) for other in wordnet().members(synset)}
    return frozenset(m for m in members.difference(lemmas(word)) if not are_opposites(word, m))


def noun_senses(word: str) -> list[int]:
    """Its senses as a noun, the commonest first."""
    return [sense.synset for sense in _senses(word) if wordnet().part(sense.synset) == "noun"]


@lru_cache(maxsize=_CACHED_WORDS)
def kinds_of(word: str) -> frozenset[int]:
    """The senses that one of the word's lies below, as "Togo" below "country"."""
    return frozenset(above for sense in noun_senses(word) for above in wordnet().lineage(sense)[1:])


@lru_cache(maxsize=_CACHED_WORDS)
def lemmas(word: str) -> tuple[str, ...]:
    """Its base forms, commonest first; none if WordNet lacks the word."""
    return tuple(dict.fromkeys(sense.lemma for sense in _senses(word)))


@lru_cache(maxsize=_CACHED_WORDS)
def categories(word: str) -> tuple[str, ...]:
    """Its senses' lexicographer files, commonest first, with "name" after a proper name's."""
    net, found = wordnet(), []
    for sense in _senses(word):
        found.append(net.category(sense.synset))
        if net.is_name(sense.synset):
            found.append("name")
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=_CACHED_WORDS)
def parts_of_speech(word: str) -> tuple[str, ...]:
    """Those of "noun", "verb", "adjective" and "adverb" that it can be, commonest first."""
    totals: dict[str, int] = {}
    for sense in _senses(word):
        part = _PARTS[wordnet().part(sense.synset)]
        totals[part] = totals.get(part, 0) + sense.frequency
    return tuple(sorted(totals, key=lambda part: -totals[part]))


def are_opposites(a: str, b: str) -> bool:
    first, second = _concept(a), _concept(b)
    if not first.antonyms.isdisjoint(lemmas(b)):
        return True
    # Kinds of opposites are opposed too ("dim" and "brighten"), unless the words share a sense.
    return first.synsets.isdisjoint(second.synsets) and any(
        second.subsumers[synset][0] <= 1 for synset in first.opposed & second.subsumers.keys()
    )


@lru_cache(maxsize=_CACHED_WORDS)
def _senses(word: str) -> tuple[Sense, ...]:
    net = wordnet()
    irregular = net.irregular(word)
    settled = {part for part, _ in irregular}
    bases = list(irregular)
    if word.endswith(_DETACHED) and not word.endswith("ss"):
        bases += [
            [part, word.removesuffix(ending) + replacement]
            for part, ending, replacement in _DETACHMENTS
            if word.endswith(ending) and part not in settled
        ]
    found = net.senses(word)
    for part, base in bases:
        if len(base) > 2 or part == "verb":  # "his" is no plural of "hi"
            found += (sense for sense in net.senses(base) if net.part(sense.synset) == part)
    return tuple(sorted(dict.fromkeys(found), key=lambda sense: -sense.frequency))


@lru_cache(maxsize=_CACHED_WORDS)
def _concept(word: str) -> _Concept:
    net = wordnet()
    synsets = senses(word)
    subsumers: dict[int, tuple[int, int]] = {}
    for synset in synsets:
        lineage = net.lineage(synset)
        root_depth = CLUSTER_DEPTH if net.part(synset) == "adj" else 1
        for steps, subsumer in enumerate(lineage):
            place = steps, root_depth + len(lineage) - 1 - steps
            subsumers[subsumer] = min(place, subsumers.get(subsumer, place))
    near = (synset for synset, (steps, _) in subsumers.items() if steps <= 1)
    opposed = frozenset(other for synset in near for other in net.opposed(synset))
    direct = frozenset(other for lemma in lemmas(word) for other in net.antonyms(lemma))
    return _Concept(synsets, subsumers, opposed, direct)
