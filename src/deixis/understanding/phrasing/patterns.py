"""The sentences of one intent that suit being said back, with blanks for its values.

They are its examples, which people wrote whole, spelled as the grammar spells their words. An
intent that only rules have gets sentences derived from those rules.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from deixis.data.errors import InputError
from deixis.data.utterance import SPEECH
from deixis.grammar.generation import Generator
from deixis.grammar.rules import START, Grammar, NonTerminal, Rule, Terminal
from deixis.lexicon.language import Language
from deixis.lexicon.text import name_words
from deixis.understanding.usage import BLANK, Template, implied_by, nested_slots

MOST_READ = 200  # examples of one intent, so that its first question is quick too
MOST_KEPT = 12  # of the patterns with the same slots
DERIVED = 40  # sentences, for an intent with no example
# A word costs this, less the share of other examples that have it: a rare one may say too much.
WORD_COST = 0.35
NAME_BONUS = 0.7  # for a word of the intent's name
VERB_BONUS = 1.0  # for opening with a verb
PERSONAL_COST = 1.0  # for a word that only the user can say, such as "my", "this" or "please"


class Pattern(NamedTuple):
    cost: float
    words: tuple[str, ...]  # as they are spelled, with `[slot` for each value
    said: Mapping[str, str]  # the keys of the example's own words in each blank
    imperative: bool


class Shape(NamedTuple):
    """What a pattern says of a meaning."""

    blanks: frozenset[str]
    implied: tuple[tuple[str, str], ...]


class Patterns:
    """`links` has the little words that usually lead up to each slot, such as "in the"."""

    def __init__(
        self,
        intent: str,
        templates: Sequence[Template],
        rules: Mapping[str, Sequence[Rule]],
        language: Language,
    ) -> None:
        self._language, self._name = language, frozenset(language.normaliser.words(spoken(intent)))
        roots = [rule for own in rules.values() for rule in own if rule.intent == intent]
        below = list(_below(roots, rules))
        self._terminals = _terminals([*roots, *below], language)
        templates = templates[:: 1 + len(templates) // MOST_READ]
        templates = templates or list(_derived(roots, below, language))
        counts = Counter(word for template in templates for word in set(template.words))
        self._shares = {word: (count - 1) / len(templates) for word, count in counts.items()}
        # Any word is a noun to the grammar unless it knows better, so an article must show it.
        pairs = (pair for template in templates for pair in pairwise(template.words))
        self._nouns = {word for before, word in pairs if before in language.articles}
        found: dict[Shape, list[Pattern]] = {}
        for template in templates:
            words = _with_lists_joined(template.words)
            for start, end in reversed(language.politeness.spans(words)):
                if end == len(words) and start:  # a closing "please"
                    del words[start:]
            if words and not template.parts:
                said = dict(template.blanks)
                shape = Shape(frozenset(said), template.implied)
                found.setdefault(shape, []).append(self._pattern(words, said))
        self.by_shape = {
            shape: sorted(own, key=lambda pattern: pattern.cost)[:MOST_KEPT]
            for shape, own in found.items()
        }
        self.links = self._links(templates)

    def spelled(self, key: str) -> str:
        if (terminal := self._terminals.get(key)) is None:
            return key
        noun = self._language.capital_nouns and terminal.synrole == "noun" and key in self._nouns
        return terminal.val[:1].upper() + terminal.val[1:] if noun else terminal.val

    def _pattern(self, keys: Sequence[str], said: Mapping[str, str]) -> Pattern:
        language = self._language
        courteous = {at for span in language.courtesy.spans(keys) for at in range(*span)}
        first = self._terminals.get(keys[0])
        imperative = bool(first and first.synrole == "verb") and not (
            0 in courteous or language.questions.ends(keys, 0)
        )
        cost = PERSONAL_COST * len(courteous) - VERB_BONUS * imperative
        for key in (key for key in dict.fromkeys(keys) if key[0] != BLANK):
            cost += WORD_COST - self._shares[key] - NAME_BONUS * (key in self._name)
            personal = key in language.idle or key in language.subjects or key in language.negations
            cost += PERSONAL_COST * (personal and key not in language.articles)
        return Pattern(cost, tuple(map(self.spelled, keys)), said, imperative)

    def _links(self, templates: Sequence[Template]) -> dict[str, tuple[str, ...]]:
        roles, articles = self._language.roles, self._language.articles
        seen = Counter[tuple[str, tuple[str, ...]]]()
        for words in (template.words for template in templates):
            for at in (at for at, word in enumerate(words) if word[0] == BLANK):
                start = at - len(list(takewhile(articles.__contains__, reversed(words[:at]))))
                if start and roles.get(words[start - 1]) == "preposition":
                    seen[words[at][1:], tuple(map(self.spelled, words[start - 1 : at]))] += 1
        return dict(link for link, _ in reversed(seen.most_common()))


def spoken(name: str) -> str:
    """The name of an intent or a slot, as words."""
    return " ".join(name_words(name)) or name


def _below(roots: Sequence[Rule], rules: Mapping[str, Sequence[Rule]]) -> Iterator[Rule]:
    stack, seen = list(roots), {START}
    while stack:
        for symbol in (item.symbol for item in stack.pop().body):
            if isinstance(symbol, NonTerminal) and symbol.name not in seen:
                seen.add(symbol.name)
                stack += rules.get(symbol.name, ())
                yield from rules.get(symbol.name, ())


def _terminals(rules: Sequence[Rule], language: Language) -> dict[str, Terminal]:
    symbols = dict.fromkeys(item.symbol for rule in rules for item in rule.body)
    found: dict[str, Terminal] = {}
    for symbol in symbols:
        if isinstance(symbol, Terminal) and len(keys := language.normaliser.words(symbol.val)) == 1:
            found.setdefault(keys[0], symbol)
    return found


def _derived(
    roots: Sequence[Rule], below: Sequence[Rule], language: Language
) -> Iterator[Template]:
    generator = Generator(Grammar((*(replace(rule, head=START) for rule in roots), *below)))
    rng = random.Random(0)
    for _ in range(DERIVED if roots else 0):
        try:
            meaning, pieces = generator.sample(rng, lambda *_: ("", ""))
        except InputError:
            return
        words, said = list[str](), list[str]()
        for piece in (piece for piece in pieces if piece.mod == SPEECH):
            keys = language.normaliser.words(piece.text)
            if piece.slot is None or keys:  # a rule's own words for a value imply it
                words += keys
            else:
                words.append(BLANK + piece.slot)
                said.append("")
        parts, implied = nested_slots(meaning), implied_by(meaning, words)
        yield Template(meaning.intent, tuple(words), parts, tuple(said), implied)


def _with_lists_joined(words: Sequence[str]) -> list[str]:
    """With one blank for all the values of a list. Empty if another slot stands among them."""
    joined: list[str] = []
    for word in words:
        if word[0] == BLANK and word in joined:
            end = joined.index(word) + 1
            if any(other[0] == BLANK for other in joined[end:]):
                return []
            del joined[end:]
        else:
            joined.append(word)
    return joined
