"""What an intent does and to what, as the lexicon reads its examples, its name and its values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from deixis.data.meaning import Frame, Scalar
from deixis.data.schema import NUMERIC
from deixis.lexicon import concepts
from deixis.lexicon.language import load_language
from deixis.lexicon.senses import ANY, DOWN, SCALE, UP, Sense, opposites, senses_of
from deixis.lexicon.text import fold, name_words
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.usage import BLANK, Template, Usage, is_question, link_before, opener

MOST_TEMPLATES = 300  # more of one intent add no senses, and take time
MOST_CHOICES = 16  # values of a slot that says what to do, as against one that names things
# An intent is varied if it has so many examples, and this share of them have a word of their own
# that the lexicon has no action for (Good-Turing's chance that a paraphrase has one too).
ENOUGH, VARIED = 10, 0.2
HABITUAL = 0.3  # the share of examples from which an action is part of what the intent means
ASK = "ask"
INFORMING = frozenset([ASK, "show", "find", "read", "count", "explain", "calculate"])
MOVES = frozenset(
    [UP, DOWN, "add", "subtract", "delete", "forward", "backward", "left", "right", "next"]
)
_NOTHING = frozenset[str]()


class _Group(NamedTuple):
    """The examples that imply the same values."""

    implied: tuple[tuple[str, str], ...]
    words: list[frozenset[str]]  # of each
    means: frozenset[str]  # the actions that any of them names


class IntentSenses:
    def __init__(self, intent: str, usage: Usage, vocabulary: Vocabulary) -> None:
        self.usage, self._vocabulary, self._language = usage, vocabulary, vocabulary.language
        self._lexicon = senses_of(vocabulary.language)
        self._intent, self.slots = intent, vocabulary.schema.intents[intent].slots
        self._templates = usage.templates[:MOST_TEMPLATES]
        self._implies = any(template.implied for template in self._templates)

    @cached_property
    def _read(self) -> list[tuple[Template, list[Sense]]]:
        return [(template, self._senses_in(template.words)) for template in self._templates]

    def _senses_in(self, words: Sequence[str]) -> list[Sense]:
        """In "cancel the order" an order is a thing, though the word can also ask for one."""
        senses: list[Sense] = []
        for sense in self._lexicon.of(words):
            after = sense.at[0] and self._language.roles.get(words[sense.at[0] - 1]) == "determiner"
            verb = any(own.means and not own.light for own in senses)
            noun = sense.at[0] and (sense.things or (after and verb)) and not sense.scales
            senses.append(sense._replace(means=_NOTHING) if noun else sense)
        return senses

    @cached_property
    def _named(self) -> list[Sense]:
        """The senses of its name. A name's words are read one by one, as they are no sentence."""
        senses = [sense for word in name_words(self._intent) for sense in self._name_senses(word)]
        return [s._replace(means=_NOTHING) if n and s.things else s for n, s in enumerate(senses)]

    def _name_senses(self, name: str) -> list[Sense]:
        """Programs name things in English, whatever language their users speak."""
        english = load_language("en")
        senses = senses_of(english).of(english.normaliser.words(name))
        if self._language is english or not _means(senses):
            return self._senses(name)
        return [
            s._replace(things=frozenset(t for t in s.things if t.startswith(SCALE))) for s in senses
        ]

    def _senses(self, text: str) -> list[Sense]:
        return self._lexicon.of(self._language.normaliser.words(text))

    @cached_property
    def names(self) -> frozenset[str]:
        """The forms of the words in its name and its slots' names."""
        words = (fold(word) for name in (self._intent, *self.slots) for word in name_words(name))
        return _NOTHING.union(*map(self._language.forms, words))

    @cached_property
    def subject(self) -> frozenset[str]:
        """The stems of its name's words that name no action: "pump" for `start_pump`."""
        words = name_words(self._intent)
        senses = {word: self._name_senses(word) for word in words}
        acting = [w for w in words if any(s.means or s.light for s in senses[w])]
        acting = [w for w in acting if not any(s.things for s in senses[w])] or acting[:1]
        return frozenset(
            min(self._language.forms(fold(word)), key=len) for word in words if word not in acting
        )

    @cached_property
    def things(self) -> frozenset[str]:
        """The groups of things and the scales that it is about."""
        senses = [*self._named, *(sense for _, own in self._read for sense in own)]
        senses += [s for slot in self.slots for w in name_words(slot) for s in self._senses(w)]
        for template in self._templates:
            for slot, said in template.blanks:
                if slot in self.choices:
                    senses += self._senses(said)
        for values in self.choices.values():
            senses += [s for value in values for s in self._senses(str(value))]
        return _NOTHING.union(*(sense.things | sense.scales for sense in senses))

    @cached_property
    def synsets(self) -> Mapping[int, str]:
        """WordNet's senses of its examples' words, each with such a word."""
        words = sorted({word for own in self._contents for word in own}, reverse=True)
        return {synset: word for word in words for synset in concepts.senses(word)}

    @cached_property
    def scales(self) -> frozenset[str]:
        return frozenset(thing for thing in self.things if thing.startswith(SCALE)) - {ANY}

    def on_scale(self, sense: Sense) -> bool:
        """Whether it can be about this intent. "Warmer" cannot be about the volume, nor about
        what has no scale."""
        return not sense.scales or not sense.scales.isdisjoint({*self.scales, ANY})

    @cached_property
    def choices(self) -> Mapping[str, Mapping[Scalar, frozenset[str]]]:
        """The slots that say what to do, such as on or off, with the actions of each value."""
        found = {}
        for name, slot in self.slots.items():
            if slot.many or NUMERIC.intersection(slot.types):
                continue
            values = self._vocabulary.few_values(name, MOST_CHOICES)
            if slot.types == ("boolean",):
                values = {True: [], False: [], **values}
            named = {value: self._named_actions(value, names) for value, names in values.items()}
            actions = {v: own or self._implying_actions(name, v) for v, own in named.items()}
            # Some rooms are called "back" or "left", so a list must be mostly actions to count.
            mostly = len(named) == 2 or 2 * sum(map(bool, named.values())) > len(named)
            opposed = any(opposites(a) & b for a, b in combinations(actions.values(), 2))
            if mostly and opposed:
                found[name] = actions
        return found

    def _named_actions(self, value: Scalar, names: Iterable[str]) -> frozenset[str]:
        """Those of the value's own name or, failing that, of its other names."""
        own = (
            _means(self._name_senses(value.replace("_", " ")))
            if isinstance(value, str)
            else _NOTHING
        )
        return own or _means(sense for name in names for sense in self._senses(name))

    def _implying_actions(self, slot: str, value: Scalar) -> frozenset[str]:
        """Those of the examples that imply this value, and of none that implies another."""
        implying, rivals = set[str](), set[str]()
        for template, senses in self._read:
            if (implied := dict(template.implied).get(slot)) is not None:
                (implying if implied == str(value) else rivals).update(_means(senses))
        return frozenset(implying - rivals)

    @cached_property
    def _groups(self) -> list[_Group]:
        members: dict[tuple[tuple[str, str], ...], list[tuple[Template, list[Sense]]]] = {}
        for template, senses in self._read:
            members.setdefault(template.implied, []).append((template, senses))
        return [
            _Group(
                implied,
                [frozenset(template.words) for template, _ in own],
                _means(sense for _, senses in own for sense in senses),
            )
            for implied, own in members.items()
        ]

    def _agreeing(self, frame: Frame) -> list[_Group]:
        """The examples that imply no other value than the frame's."""
        return [
            group
            for group in self._groups
            if all(str(frame.slots.get(slot, v)) == v for slot, v in group.implied)
        ]

    def agree(self, frame: Frame, words: Sequence[str]) -> bool:
        """Whether an example that implies no other value than the frame's has all these words."""
        if not self._implies:
            return True
        return any(any(map(set(words).issubset, own.words)) for own in self._agreeing(frame))

    def chosen(self, frame: Frame) -> frozenset[str]:
        """The actions that the frame's values name."""
        if not self.choices:
            return _NOTHING
        return _NOTHING.union(
            *(
                self.choices[slot].get(value, _NOTHING)
                for slot, value in frame.slots.items()
                if slot in self.choices and isinstance(value, str | int | float)
            )
        )

    @cached_property
    def _shown(self) -> Counter[str]:
        """How many examples name each action that no slot chooses among. Its name counts as all."""
        counts = Counter(action for _, senses in self._read for action in _means(senses))
        counts.update(dict.fromkeys(_means(self._named), len(self._read)))
        for action in (a for slot in self.choices.values() for own in slot.values() for a in own):
            del counts[action]
        return counts

    def actions(self, frame: Frame) -> frozenset[str]:
        """All that the frame may be said to do."""
        if not self.choices:
            return self._actions
        # "Stop playing" implies pause, and so stopping is no way to resume.
        shown = _means(self._named).union(*[own.means for own in self._agreeing(frame)])
        return self.chosen(frame) | (self._actions & shown) | self._asks

    @cached_property
    def _asks(self) -> frozenset[str]:
        return frozenset([ASK] if self.informs else [])

    @cached_property
    def _actions(self) -> frozenset[str]:
        return self._asks.union(self._shown)

    @cached_property
    def informs(self) -> bool:
        """Whether it only tells or shows something, so that a question may ask for it."""
        telling = sum(
            bool(_means(senses) & INFORMING) or is_question(template.words, self._language)
            for template, senses in self._read
        )
        return bool(_means(self._named) & INFORMING) or 2 * telling > len(self._read)

    def habitual(self, frame: Frame) -> frozenset[str]:
        """Those of its actions that are part of what it means, and have opposites that are not."""
        return self.chosen(frame) | self._habits if self.choices else self._habits

    def main_actions(self, frame: Frame) -> frozenset[str]:
        """What its values say to do or, if they say nothing, what its intent always does."""
        return self.chosen(frame) or self._habits

    @cached_property
    def _habits(self) -> frozenset[str]:
        least = HABITUAL * len(self._read)
        return frozenset(action for action, count in self._shown.items() if count >= least)

    def meant(self, slot: str, senses: Sequence[Sense]) -> list[Scalar]:
        """The values of one of its `choices` that these senses ask for, as "too quiet" does up."""
        fitting = [sense for sense in senses if self.on_scale(sense)]
        fitting = [sense for sense in fitting if sense.complaint] or fitting
        loosely = (s.may_mean for s in fitting if self.slots[slot].required and not s.light)
        for asked in (_means(fitting), _NOTHING.union(*loosely)):
            if values := [value for value, own in self.choices[slot].items() if own & asked]:
                return values
        return []

    @cached_property
    def links(self) -> Mapping[str, frozenset[str]]:
        """The senses in which its examples tie each slot. Where none ties a number, it is a change
        if the intent asks for a move, and a target if it sets something or names no action."""
        found: dict[str, frozenset[str]] = {}
        for template in self._templates:
            for at, word in enumerate(template.words):
                if word[0] == BLANK:
                    senses = link_before(template.words, at, self._language)
                    found[word[1:]] = found.get(word[1:], _NOTHING) | senses
        choices = (own for slot in self.choices.values() for own in slot.values())
        actions = self.habitual(Frame(self._intent)).union(*choices)
        untied = {"changes"} if actions & MOVES else {"targets"} if actions <= {"set"} else set()
        for slot, senses in found.items():
            numeric = NUMERIC.intersection(self._vocabulary.schema.sources[slot].types)
            if numeric and senses.isdisjoint(("targets", "changes")):
                found[slot] |= untied
        return found

    @cached_property
    def _contents(self) -> list[set[str]]:
        """For each template, the content words that name no action."""
        language, found = self._language, []
        courtesy = language.courtesy.words | language.idle.words
        for template, senses in self._read:
            acting = {at for sense in senses if sense.means or sense.light for at in sense.at}
            words = (word for at, word in enumerate(template.words) if at not in acting)
            found.append({w for w in words if w[0] != BLANK and w not in language.roles} - courtesy)
        return found

    @cached_property
    def novelty(self) -> float:
        """The share of its examples with a word that no other has, and that names no action."""
        counts = Counter(word for words in self._contents for word in words)
        novel = sum(any(counts[word] == 1 for word in words) for words in self._contents)
        return novel / max(1, len(self._contents))

    @cached_property
    def varied(self) -> bool:
        return len(self._templates) >= ENOUGH and self.novelty >= VARIED

    @cached_property
    def naming(self) -> float:
        """The share of its examples that name a thing, outside their values."""
        return sum(map(bool, self._contents)) / max(1, len(self._contents))

    @cached_property
    def acting(self) -> float:
        """The share of its examples that name an action, or open with a word that may be one."""
        acting = (_means(own) or opener(t.words, self._language) for t, own in self._read)
        return sum(map(bool, acting)) / max(1, len(self._read))


def _means(senses: Iterable[Sense]) -> frozenset[str]:
    return _NOTHING.union(*(sense.means for sense in senses))
