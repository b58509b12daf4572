"""Whether a paraphrase says what its intent's examples all say.

"Print the orders" is nearer to "erase the orders" than to anything else, and no scorer that saw
two examples can know that the one word matters. So where examples agree on a verb or on a thing,
another word takes its place only if it is kin to it. Where they vary, the ranker judges.
"""

from __future__ import annotations

from collections.abc import Sequence

from deixis.lexicon.kinship import Kinship
from deixis.lexicon.language import Language
from deixis.lexicon.nearness import opposed
from deixis.understanding.usage import ENOUGH, Usage, decisive_words, opener

RARELY_NEW = (
    0.15  # the share of examples with a verb of their own (Good-Turing's chance of another)
)
MOSTLY = 0.8
HABITUAL = 0.3  # the share of examples in which a word is part of what the intent means
HABITS = 10  # commonest words that are looked at


class Evidence:
    """For one intent."""

    def __init__(self, usage: Usage, language: Language, kinship: Kinship) -> None:
        self._usage, self._language, self._related = usage, language, kinship.related
        count = len(usage.templates)
        verbs = usage.verbs
        self._verbs = [verb for verb, _ in verbs.most_common(3 * HABITS)]
        self._habits = [word for word, _ in usage.vocabulary.most_common(HABITS)]
        self._settled = count < ENOUGH or sum(n == 1 for n in verbs.values()) <= RARELY_NEW * count
        light = any(verb in language.light_verbs for verb in verbs)
        self._needs_verb = verbs.total() >= MOSTLY * count and not light
        self._imperative = 2 * verbs.total() > count
        self._things = [w for w in self._habits if usage.vocabulary[w] == count and w not in verbs]
        self._wordless = not all(usage.decisive)

    def gap(self, keys: Sequence[str | None]) -> float:
        """1 if its verb is unlike the examples', or is absent where theirs says what to do."""
        own, verb = list(decisive_words(keys, self._language)), opener(keys, self._language)
        if any(self._usage.knows(word) and self._kin(word, self._verbs) for word in own[:1]):
            return 0.0
        if (
            verb
            and self._imperative
            and not self._usage.knows(verb)
            and verb not in self._language.light_verbs
        ):
            return float(not self._kin(verb, [*self._verbs, *self._habits]))
        return float(self._needs_verb and not any(self._kin(word, self._verbs) for word in own))

    def lacking(self, keys: Sequence[str | None], gap: float, known_values: bool) -> bool:
        usage, language = self._usage, self._language
        own = list(decisive_words(keys, language))
        if not own and not known_values and not self._wordless and None in keys:
            return True
        if self._reversed(own) or (self._settled and gap):
            return True
        verb = opener(keys, language)
        strange = [w for w in own if w != verb and w not in language.roles and not usage.knows(w)]
        new = [word for word in own if not usage.knows(word)]
        forms = {form for word in own for form in language.forms(word)}
        lost = [
            t for t in self._things if forms.isdisjoint(language.forms(t)) and not self._kin(t, new)
        ]
        return bool(lost and strange)

    def _reversed(self, own: Sequence[str]) -> bool:
        """Whether it takes a word for its opposite, as "off" in a command taught with "on"."""
        for word in own:
            akin = any(self._language.synonymous(word, habit) for habit in self._habits)
            if word not in self._usage.vocabulary and not akin:
                contrary = {habit for habit in self._habits if opposed(word, habit, self._language)}
                taught = (
                    sum(not contrary.isdisjoint(words) for words in self._usage.decisive)
                    if contrary
                    else 0
                )
                if (
                    taught
                    and taught >= HABITUAL * len(self._usage.decisive)
                    and contrary.isdisjoint(own)
                ):
                    return True
        return False

    def _kin(self, word: str, others: Sequence[str]) -> bool:
        return word in others or any(self._related(word, other) for other in others)
