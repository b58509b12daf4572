"""Proposes each word's syntactic role, from the closed word classes, WordNet and its position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from deixis.data.utterance import Role
from deixis.lexicon import concepts
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers

_BEFORE_NOUNS = ("determiner", "deictic", "preposition", "adjective", "number")


def propose_roles(words: Sequence[str], language: Language) -> list[Role]:
    """Commands mostly open with their verb, which taggers of prose take for a noun."""
    counted = {
        at for n in numbers(words, language.code) if not n.weak for at in range(n.start, n.end)
    }
    roles: list[Role] = []
    opening = True  # whether this clause has had no content word yet
    for at, word in enumerate(words):
        before = roles[-1] if roles else None
        if word in language.roles:
            role = language.roles[word]
        elif at in counted:
            role = "noun" if before == "deictic" else "number"
        else:
            role = _content_role(word, opening and before not in _BEFORE_NOUNS, language)
            opening = False
        roles.append(role)
    return roles


def _content_role(word: str, opening: bool, language: Language) -> Role:
    if language.code != "en":
        return "verb" if opening else "noun"
    kinds = concepts.parts_of_speech(word)
    if opening and "verb" in kinds:
        return "verb"
    if "noun" in kinds and kinds[0] == "verb":
        return "noun"
    return cast("Role", kinds[0]) if kinds else "noun"
