"""How near two words are in meaning, by the lexicon of commands and by WordNet."""

from __future__ import annotations

from functools import lru_cache

from deixis.lexicon import concepts
from deixis.lexicon.language import Language
from deixis.lexicon.senses import opposites, usual_actions


@lru_cache(maxsize=65_536)
def word_similarity(a: str, b: str, language: Language) -> float:
    """From 0 to 1. Opposites score 0."""
    first, second = usual_actions(a, language), usual_actions(b, language)
    if first & second or not language.forms(a).isdisjoint(language.forms(b)):
        return 1.0
    if opposites(first) & second or language.code != "en":
        return 0.0
    return concepts.similarity(a, b)
