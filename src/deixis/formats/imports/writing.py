"""A draft as the text of a project that can be learned."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import yaml

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_CHARACTERS, MAX_WORDS
from deixis.data.meaning import Json
from deixis.formats.imports.counterexamples import counterexamples
from deixis.formats.imports.draft import Draft, Sentence, Span, is_rejecting
from deixis.formats.project import FORMAT
from deixis.formats.shapes import quoted
from deixis.grammar.notation import write_grammar
from deixis.lexicon.language import Language
from deixis.lexicon.quantities import SOME_MOMENT, quantities


class Imported(NamedTuple):
    text: str
    notes: tuple[str, ...]
    summary: str


class _Dumper(yaml.SafeDumper):
    """Lays a project out as the manual does."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, str) and "\n" in data:
            return self.represent_scalar("tag:yaml.org,2002:str", data, "|")
        if isinstance(data, tuple):  # an entry that reads best on one line
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=True)
        return super().represent_data(data)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def write_project(draft: Draft, language: Language, place: Place) -> Imported:
    grammar, sentences = draft.rulebook.grammar(), list(_learnable(draft, language))
    _check_types(draft, sentences, language)
    examples: dict[str, list[object]] = {r.intent: [] for r in grammar.rules if r.intent}
    for intent, head in draft.rulebook.commands.items():
        if intent not in examples:
            draft.note(draft.rulebook.places[head], f"{quoted(intent)} has no words; left out")
    reject = [_phrase([Span(text)]) for text in counterexamples(draft, grammar, language)]
    for sentence in sentences:
        if is_rejecting(sentence.intent):
            reject.append(_phrase([Span(span.text) for span in sentence.spans]))
        else:
            phrase, slots = _phrase(sentence.spans), sentence.implied
            example = {"speech": phrase, "slots": slots} if slots else phrase
            examples.setdefault(sentence.intent, []).append(example)
    if not examples and not draft.values:
        fix = "Name files with examples, templates or values" + "".join(
            f" ({note})" for note in list(draft.notes)[:1]
        )
        raise InputError("there is nothing to import", fix, place)
    project = {
        "format": FORMAT,
        "language": language.code,
        "values": _values(draft),
        "intents": dict(_intents(draft, examples)),
        "reject": reject,
        "rules": write_grammar(grammar),
    }
    filled = {key: part for key, part in project.items() if part}
    text = yaml.dump(filled, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
    counts = {
        "intent": len(examples),
        "example": len(sentences),
        "value": sum(map(len, draft.values.values())),
        "rule": len(grammar.rules),
    }
    summary = ", ".join(f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in counts.items() if n)
    return Imported(text, tuple(draft.notes), summary)


def _values(draft: Draft) -> Json:
    return {
        slot: [
            value
            if isinstance(value, str) and not names
            else (("value", value), *([("names", list(names))] if names else []))
            for value, names in own.items()
        ]
        for slot, own in draft.values.items()
    }


def _intents(draft: Draft, examples: dict[str, list[object]]) -> Iterator[tuple[str, object]]:
    for intent, own in examples.items():
        slots = {name: tuple(d.items()) for name, d in draft.slots.get(intent, {}).items()}
        # Any paraphrase of a rule could be one of the sentences that were left out.
        wary = draft.incomplete and intent in draft.rulebook.commands
        if slots or wary:
            parts = {"confirm": "inexact" if wary else None, "slots": slots, "examples": own}
            yield intent, {key: part for key, part in parts.items() if part}
        elif own:
            yield intent, own


def _learnable(draft: Draft, language: Language) -> Iterator[Sentence]:
    """Without the examples that learning would stop at."""
    first: dict[tuple[str, ...], Sentence] = {}
    for sentence in draft.sentences:
        text = "".join(span.text for span in sentence.spans)
        words = language.normaliser.words(text) if len(text) <= MAX_CHARACTERS else ()
        if not 0 < len(words) <= MAX_WORDS:
            draft.note(sentence.place, f"an example needs 1 to {MAX_WORDS} words; left out")
        elif (other := first.setdefault(words, sentence)) is sentence:
            if is_rejecting(sentence.intent):
                place = Place(sentence.place.source)
                draft.note(place, f'the examples of {quoted(sentence.intent)} are under "reject"')
            yield sentence
        elif _meaning(other) != _meaning(sentence):
            draft.note(
                sentence.place, f"these words mean something else at {other.place}; left out"
            )


def _meaning(sentence: Sentence) -> object:
    marked = [(s.slot, (s.value or s.text).lower()) for s in sentence.spans if s.slot]
    return sentence.intent, marked, sentence.implied


def _check_types(draft: Draft, sentences: Sequence[Sentence], language: Language) -> None:
    """A slot stays text if one of its examples does not read as the type that it was given."""
    for sentence in sentences:
        for span in sentence.spans:
            declared = draft.slots.get(sentence.intent, {}).get(span.slot or "")
            if declared is None:
                continue
            words = language.normaliser.words(span.value or span.text)
            kinds = declared["type"] if isinstance(declared["type"], list) else [declared["type"]]
            found = quantities(words, language.code, kinds, SOME_MOMENT)
            padded = len(words) == 1 and re.fullmatch(r"0\d+", words[0])
            if padded or not any(one.end - one.start == len(words) for one in found):
                problem = f"{quoted(span.text)} does not read as a {' or '.join(kinds)}"
                draft.note(sentence.place, f"{problem}, so {quoted(span.slot or '')} is text")
                for slots in draft.slots.values():
                    slots.pop(span.slot or "", None)


def _phrase(spans: Sequence[Span]) -> str:
    parts = []
    for text, slot, value, kind in spans:
        text = re.sub(r"[][\\]", r"\\\g<0>", text)
        if slot and text.strip():
            label = slot + ":" + re.sub(r"[][()\\]|^@", r"\\\g<0>", value) if value else slot
            text = f"[{text}]({slot}:@{kind})" if kind else f"[{text}]({label})"
        parts.append(text)
    return " ".join("".join(parts).split())
