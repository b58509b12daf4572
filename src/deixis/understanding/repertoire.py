"""Works out from a model's knowledge what its recognisers should look for in each stream."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING

from deixis.data.ink import Ink
from deixis.data.utterance import HANDWRITING, POINTED_AT, SPEECH, Context
from deixis.grammar.rules import Grammar, Terminal
from deixis.lexicon.catalogue import list_entries
from deixis.recognition.perception import Repertoire
from deixis.recognition.protocol import Recogniser
from deixis.recognition.shape_names import shape_keys, shape_names
from deixis.understanding.analysis.vocabulary import Vocabulary

if TYPE_CHECKING:
    from deixis.recognition.speech.recogniser import SpeechRecogniser


def repertoire_of(
    vocabulary: Vocabulary,
    grammar: Grammar,
    shapes: Sequence[tuple[str, Ink]],
    recognisers: Mapping[str, Recogniser],
    speech: Callable[[], SpeechRecogniser],
) -> Repertoire:
    uses = _Uses(vocabulary, grammar)
    return Repertoire(
        vocabulary.language.code,
        vocabulary.refers,
        shapes,
        uses.built_in,
        uses.phrases,
        uses.draws,
        speech,
        recognisers,
    )


class _Uses:
    def __init__(self, vocabulary: Vocabulary, grammar: Grammar) -> None:
        self._vocabulary, self._grammar = vocabulary, grammar
        self._known = cache(self._known_phrases)

    @cached_property
    def _slots(self) -> dict[str, set[str]]:
        """The slots that take words through each modality."""
        found: dict[str, set[str]] = {}
        for signature in self._vocabulary.schema.intents.values():
            for name, slot in signature.slots.items():
                for mod in (
                    slot.mods
                    if set(slot.types) - {"entity", "point"} or SPEECH not in slot.mods
                    else ()
                ):
                    found.setdefault(mod, set()).add(name)
        return found

    @cached_property
    def _terminals(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for item in (item for rule in self._grammar.rules for item in rule.body):
            if isinstance(item.symbol, Terminal):
                found.setdefault(item.symbol.mod or SPEECH, set()).add(item.symbol.val)
        return found

    def _served(self, mod: str) -> set[str]:
        """A stream of a name that was never taught, such as "pen", may hold any of the others."""
        taught = {*self._slots, *self._terminals}
        if mod in taught:
            return {mod}
        return taught if mod == HANDWRITING else taught - {SPEECH}

    def _is_shape(self, word: str) -> bool:
        return "".join(self._vocabulary.language.normaliser.words(word)) in shape_keys(
            self._vocabulary.language.code
        )

    def draws(self, mod: str) -> bool:
        sources, served = self._vocabulary.schema.sources, self._served(mod) - {HANDWRITING}
        slots = (name for own in served for name in self._slots.get(own, ()))
        words = (word for own in served - {SPEECH} for word in self._terminals.get(own, ()))
        return any(sources[name].shapes for name in slots) or any(map(self._is_shape, words))

    def built_in(self) -> dict[str, str]:
        vocabulary = self._vocabulary
        words = [word for mod, own in self._terminals.items() if mod != SPEECH for word in own]
        slots = {
            name
            for name, source in vocabulary.schema.sources.items()
            if source.shapes == "built-in"
        }
        if not slots and not any(map(self._is_shape, words)):
            return {}
        used = {
            name.lower()
            for name in (*words, *(e.name for e in vocabulary.catalogue if e.slot in slots))
        }
        own, english = shape_names(vocabulary.language.code), shape_names("en")
        return {
            label: next((n for n in (*names, *english[label]) if n.lower() in used), names[0])
            for label, names in own.items()
        }

    def phrases(self, mod: str, context: Context) -> Sequence[str] | None:
        slots, known = self._known(mod)
        if not slots and not known:
            return None
        lent = [entry.name for entry in list_entries(context.values) if entry.slot in slots]
        if self._vocabulary.refers:
            lent += [name for entity in context.entities for name in entity.names]
        return list(dict.fromkeys([*lent, *known])) if lent else known

    def _known_phrases(self, mod: str) -> tuple[set[str], list[str]]:
        sources, served = self._vocabulary.schema.sources, self._served(mod)
        served = set() if self._vocabulary.refers and mod in POINTED_AT else served
        slots = {n for own in served for n in self._slots.get(own, ()) if not sources[n].shapes}
        words = sorted(
            w
            for own in served
            for w in self._terminals.get(own, ())
            if own == HANDWRITING or not self._is_shape(w)
        )
        names = (entry.name for entry in self._vocabulary.catalogue if entry.slot in slots)
        return slots, list(dict.fromkeys([*words, *names]))
