"""Wordings of the sentences that an import leaves out, for the project's `reject`.

A model also understands paraphrases. Without these it would take a sentence that was left out for
a paraphrase of a similar one that was kept, and so give it another meaning after all.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from deixis.data.limits import MAX_CHARACTERS, MAX_WORDS
from deixis.formats.exports.rewriting import name_of
from deixis.formats.imports.draft import Draft
from deixis.formats.imports.templates import Template
from deixis.grammar.rules import Blank, Grammar, Item, Terminal
from deixis.lexicon.language import Language

SAMPLES = 8  # of one template: enough for its main choices, and few enough to learn quickly
Words = tuple[str, ...]
Ends = dict[tuple[str, int], set[int]]  # of a phrase, from a position


def samples(template: Template) -> list[str]:
    """A few wordings of a template with no blanks, which take its choices in turn."""

    @cache
    def of(part: Template) -> list[str]:
        if part.leaf is not None:
            return [str(part.leaf)]
        own = [of(inner) for inner in part.parts]
        turns = range(max(map(len, own), default=1))
        if part.choice:
            return [texts[n] for n in turns for texts in own if n < len(texts)][:SAMPLES]
        # The second round shifts each part against the last, for other combinations.
        joined = (
            "".join(texts[(n + shift * at) % len(texts)] for at, texts in enumerate(own))
            for shift in (0, 1)
            for n in turns
        )
        return list(dict.fromkeys(text[:MAX_CHARACTERS] for text in joined))[:SAMPLES]

    return [" ".join(text.split()) for text in of(template)]


def counterexamples(draft: Draft, grammar: Grammar, language: Language) -> Iterator[str]:
    """The draft's doubtful wordings that no rule or example of the project gives a meaning."""
    if not draft.doubtful:
        return
    recogniser = _Recogniser(draft, grammar, language)
    words = recogniser.words
    seen = {words("".join(span.text for span in own.spans)) for own in draft.sentences}
    for text in draft.doubtful:
        said = words(text)
        if said not in seen and 0 < len(said) <= MAX_WORDS and not recogniser.derives(said):
            yield text
        seen.add(said)


class _Recogniser:
    """Follows all the rules at once, by sets of positions in the words."""

    def __init__(self, draft: Draft, grammar: Grammar, language: Language) -> None:
        self.words = cache(language.normaliser.words)
        self.rules, self.commands = grammar.by_head(), draft.rulebook.commands.values()
        self.names = {
            slot: {self.words(text) for value, own in values.items() for text in (str(value), *own)}
            for slot, values in draft.values.items()
        }

    def derives(self, said: Words) -> bool:
        found: Ends = {}
        return any(len(said) in self._ends(head, said, 0, found) for head in self.commands)

    def _ends(self, head: str, said: Words, start: int, found: Ends) -> set[int]:
        if (head, start) not in found:
            ends = found[head, start] = set()
            for rule in self.rules.get(head, ()):
                places = {start}
                for item in rule.body:
                    moved = {end for at in places for end in self._steps(item, said, at, found)}
                    if not (places := moved | places if item.optional else moved):
                        break
                ends |= places
        return found[head, start]

    def _steps(self, item: Item, said: Words, at: int, found: Ends) -> Iterable[int]:
        if isinstance(item.symbol, Terminal):
            own = self.words(item.symbol.val)
            return [at + len(own)] if said[at : at + len(own)] == own else []
        if not isinstance(item.symbol, Blank):
            return self._ends(name_of(item) or "", said, at, found)
        ends, source = range(at + 1, len(said) + 1), item.symbol.source
        if source in self.names:
            return [end for end in ends if said[at:end] in self.names[source]]
        if source == "text":
            return ends
        return [end for end in ends[:1] if any(map(str.isdigit, said[at]))]  # a range
