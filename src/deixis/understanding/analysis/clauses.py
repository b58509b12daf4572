"""Where one command may end and the next begin."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from deixis.data.lattice import Word
from deixis.lexicon import concepts
from deixis.lexicon.language import Language
from deixis.lexicon.senses import usual_actions
from deixis.understanding.usage import opener, plain_words

VOWELS = frozenset("aeiouy")  # "Dr." and "St." have none
NEGATION_REACH = 6  # words after a negation that it can be about
SHORTEST_UNJOINED = 2  # words on each side of a boundary that no word marks


class Boundary(NamedTuple):
    """The joining words between two commands, such as "and then". There may be none."""

    start: int
    end: int
    marked: bool = True  # by joining words or by the end of a sentence


def joins_at(keys: Sequence[str], at: int, language: Language) -> list[Boundary]:
    """For the chart, whose grammar then decides whether a command follows."""
    return [Boundary(at, end) for end in language.joins.ends(keys, at)]


def boundaries(
    words: Sequence[Word], openers: Collection[str | None], language: Language
) -> Iterator[Boundary]:
    """For the tagger: the end of a sentence, a join before a verb, or a word that examples open
    with, in mid-sentence."""
    keys = [word.key for word in words]
    resumed, courtesy = 0, language.courtesy.spans(keys)
    for at in range(1, len(keys)):
        stop = bool(words[at - 1].trail) and opens_sentence(words, at)
        if not stop and keys[at] not in language.joins.firsts and keys[at] not in openers:
            continue
        if at <= resumed or any(start < at < end for start, end in courtesy):
            continue
        joins = joins_at(keys, at, language)
        if stop:
            end = joins[0].end if joins else at
            # Courtesy alone, as "Thanks.", stays with the sentence beside it.
            ahead = next((n for n in range(end + 1, len(keys)) if opens_sentence(words, n)), None)
            if plain_words(keys[resumed:at], language) and plain_words(keys[end:ahead], language):
                resumed = end
                yield Boundary(at, end)
        elif joins:
            first = opener(keys[joins[0].end :], language)
            if first and (first in openers or is_verb(first, language)):
                resumed = joins[0].end
                yield joins[0]
        elif (
            keys[at] in openers
            and resumed + SHORTEST_UNJOINED <= at <= len(keys) - SHORTEST_UNJOINED
            and language.roles.get(keys[at - 1]) not in ("determiner", "verb", "pronoun")
            and not language.links["ends"].ends(keys, at - 1)
            and is_verb(keys[at], language)
            and plain_words(keys[resumed:at], language)
            and not keys[at].endswith(language.past_endings)
        ):
            resumed = at
            yield Boundary(at, at, marked=False)


def opens_sentence(words: Sequence[Word], at: int) -> bool:
    """Whether a sentence ends before this word. The stop after an initial ends none, nor does one
    with no space after it, as in an address."""
    before = words[at - 1]
    shortened = len(before.key) == 1 or (before.text.istitle() and VOWELS.isdisjoint(before.key))
    stopped = "." in before.trail and (before.key.isdigit() or not shortened)
    return (stopped or "!" in before.trail or "?" in before.trail) and " " in words[at].lead


def is_verb(word: str, language: Language) -> bool:
    if language.code == "en" and concepts.parts_of_speech(word)[:1] == ("verb",):
        return True
    return bool(usual_actions(word, language))


def is_titled(words: Sequence[Word], at: int) -> bool:
    """Whether a word has a capital in mid-sentence, as those of a name or a title do."""
    if at == 0 or words[at].text.islower() or (words[at - 1].trail and opens_sentence(words, at)):
        return False
    own = words[at].text.partition("'")[0]  # "I" and "I'm" always have one, and shouting is no name
    return own[0].isupper() and not own.isupper()
