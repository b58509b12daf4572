"""What a model has for talking to its user. Each part is made when a question first needs it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property

from deixis.data.meaning import Scalar
from deixis.data.utterance import Context
from deixis.grammar.rules import Grammar, Rule
from deixis.lexicon.catalogue import Entry, list_entries
from deixis.lexicon.keys import in_digits
from deixis.lexicon.language import Language
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.phrasing.patterns import Patterns
from deixis.understanding.usage import Usage


class Roster:
    """The values of one slot, with their names."""

    def __init__(self, entries: Iterable[Entry], language: Language) -> None:
        self._language = language
        self.names: dict[Scalar, list[str]] = {}
        for entry in entries:
            self.names.setdefault(entry.value, []).append(entry.name)

    def having(self, keys: Sequence[str]) -> list[Scalar]:
        """The values with a name that has all these words, as "Tom Baker" has "tom"."""
        words = set(in_digits(keys, self._language))
        rarest = min((self._by_word.get(word, []) for word in words), key=len, default=[])
        return list(dict.fromkeys(value for value, own in rarest if words.issubset(own)))

    @cached_property
    def _by_word(self) -> dict[str, list[tuple[Scalar, tuple[str, ...]]]]:
        found: dict[str, list[tuple[Scalar, tuple[str, ...]]]] = {}
        for value, names in self.names.items():
            for words in map(self._language.normaliser.words, names):
                for word in words:
                    found.setdefault(word, []).append((value, words))
        return found


class Phrasebook:
    def __init__(
        self, grammar: Grammar, usage: Mapping[str, Usage], vocabulary: Vocabulary
    ) -> None:
        self._grammar, self.usage, self.vocabulary = grammar, usage, vocabulary
        self.patterns, self.counted = cache(self._patterns), cache(self._counted)
        self._roster = cache(self._own_roster)

    def rosters(self, slot: str, context: Context) -> list[Roster]:
        """The context's list for the slot, if it has one, and then the model's."""
        if slot not in context.values:
            return [self._roster(slot)]
        lent = list_entries({slot: context.values[slot]})
        return [Roster(lent, self.vocabulary.language), self._roster(slot)]

    def holders(self, slot: str, keys: Sequence[str], context: Context) -> list[Scalar]:
        """The values of a closed slot that these words are part of a name of."""
        language = self.vocabulary.language
        keys = [key for key in keys if key not in language.articles]
        if not self.vocabulary.schema.sources[slot].closed or set(keys) <= language.roles.keys():
            return []
        return list(dict.fromkeys(v for r in self.rosters(slot, context) for v in r.having(keys)))

    @cached_property
    def _rules(self) -> dict[str, list[Rule]]:
        return self._grammar.by_head()

    def _patterns(self, intent: str) -> Patterns:
        return Patterns(intent, self.usage[intent].templates, self._rules, self.vocabulary.language)

    def _own_roster(self, slot: str) -> Roster:
        entries = (entry for entry in self.vocabulary.catalogue if entry.slot == slot)
        return Roster(entries, self.vocabulary.language)

    def _counted(self, intent: str, slot: str) -> str:
        """What a slot's number counts: the word after it in most of the examples that have it."""
        patterns = self.patterns(intent).by_shape
        own = [p.words for shape in patterns if slot in shape.blanks for p in patterns[shape]]
        after = Counter(w for words in own for w in words[words.index(f"[{slot}") + 1 :][:1])
        language = self.vocabulary.language
        for word, count in after.most_common(1):
            keys = language.normaliser.words(word)
            if 2 * count >= len(own) and word[0] != "[" and keys[0] not in language.roles:
                return word
        return ""
