"""The places in an example where each of its values might have been said."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from deixis.data.audio import Audio
from deixis.data.errors import InputError
from deixis.data.lattice import Word
from deixis.data.meaning import EntityRef, Frame, Point
from deixis.data.pointer import Pointer
from deixis.data.project import Example, Project, SlotType
from deixis.data.schema import QUANTITIES
from deixis.data.utterance import Raw, Track
from deixis.fusion.mentions import Scene
from deixis.fusion.streams import leading_first, wordless
from deixis.learning.aligned import Aligned, Leaf, Span, leaves
from deixis.learning.marks import declared_types, declared_unit
from deixis.learning.references import referring
from deixis.lexicon.catalogue import list_entries
from deixis.lexicon.codes import capitals_of
from deixis.lexicon.keys import extended, in_digits, joined, phrase_keys
from deixis.lexicon.language import Language
from deixis.lexicon.lattices import best_paths, build_lattice
from deixis.lexicon.nearness import opposed
from deixis.lexicon.quantities import SOME_MOMENT, quantities
from deixis.recognition.perception import separated

Option = tuple[float, Span]  # with how far-fetched it is

# Only their order matters: the author's mark, then the value's own words, then other forms.
MARKED, PLAIN, LOOSE, INFLECTED = -10.0, 0.0, 1.0, 2.0
_SHAPES: Mapping[SlotType, re.Pattern[str]] = {
    "date": re.compile(r"\d{4}-\d\d-\d\d"),
    "time": re.compile(r"\d\d:\d\d(:\d\d)?"),
}


class Wordings:
    def __init__(self, project: Project, language: Language) -> None:
        self._project, self._language = project, language
        self._names: dict[tuple[str, str], list[str]] = {}
        for entry in list_entries(project.values):
            self._names.setdefault((entry.slot, repr(entry.value)), []).append(entry.name)

    def heard(self, example: Example) -> tuple[dict[str, tuple[Word, ...]], tuple[Pointer, ...]]:
        """Each stream's best reading, where it has words, and the pointers."""
        scene, words, pointers = (
            Scene(example.utterance.context, self._language),
            {},
            list[Pointer](),
        )
        for mod, stream in example.utterance.inputs.items():
            if isinstance(stream, Raw | Audio):
                raise InputError(
                    f"the stream {mod!r} of an example has audio or raw data",
                    "Give the words or elements that are in it",
                )
            if isinstance(stream, Track):
                pointers.append(Pointer("track", mod, stream.samples))
                continue
            if isinstance(stream, tuple):
                pointers += separated(mod, stream, scene)[1]
            if found := best_paths(build_lattice(stream, self._language.normaliser), 1)[0].words:
                words[mod] = found
        return leading_first(words or wordless(pointers)), tuple(pointers)

    def options(self, aligned: Aligned) -> list[list[Option]]:
        """A list for each leaf of the meaning."""
        example, found = aligned.example, []
        scene = Scene(example.utterance.context, self._language)
        for leaf in leaves(aligned.meaning):
            options = list(self._marked(example, leaf, aligned.words))
            for mod, words in () if options else aligned.words.items():
                if isinstance(leaf.value, EntityRef | Point):
                    options += [
                        (
                            cost,
                            Span(leaf, mod, start, end, _plain_type(leaf), plural=mention.plural),
                        )
                        for cost, start, end, mention in referring(
                            leaf.value, words, scene, aligned.pointers
                        )
                    ]
                else:
                    options += self._unmarked(example, leaf, mod, words)
            found.append(options)
        return found

    def _marked(
        self, example: Example, leaf: Leaf, words: Mapping[str, tuple[Word, ...]]
    ) -> Iterator[Option]:
        for mark in example.marks:
            stream = example.utterance.inputs[mark.modality]
            if mark.slot != leaf.slot or not isinstance(stream, tuple):
                continue
            said = words.get(mark.modality, ())
            first = sum(word.element < mark.element for word in said)
            tokens = self._language.normaliser.tokens(stream[mark.element].value)
            inside = [
                n for n, t in enumerate(tokens, first) if t.start < mark.end and mark.start < t.end
            ]
            if not inside:
                continue
            start, end = inside[0], inside[-1] + 1
            measured = bool(declared_unit(self._project, leaf.slot))
            plain = [  # an amount takes in its unit, which may stand outside the mark
                span
                for _, span in self._unmarked(example, leaf, mark.modality, said)
                if (span.start, span.end) == (start, end)
                or (measured and span.type == "number" and span.start <= start and end <= span.end)
            ]
            kind = mark.type or _plain_type(leaf)
            spans = plain or [Span(leaf, mark.modality, start, end, kind, verbatim=kind != "text")]
            yield from ((MARKED - bool(plain), span) for span in spans)

    def _unmarked(
        self, example: Example, leaf: Leaf, mod: str, words: Sequence[Word]
    ) -> Iterator[Option]:
        value, context = leaf.value, example.utterance.context
        keys = [word.key for word in words]
        if isinstance(value, EntityRef | Frame | Point):
            return
        yield from self._named(example, leaf, mod, keys)
        if not (types := self._quantity_types(example, leaf)):
            return
        now, unit = context.now or SOME_MOMENT, declared_unit(self._project, leaf.slot)
        capitals = capitals_of([word.text for word in words])
        hedges = list(self._language.idle.spans(keys))
        for q in quantities(keys, self._language.code, types, now, unit, capitals):
            if q.weak and any(start == q.start and q.end < end for start, end in hedges):
                continue  # the article of "a bit of" counts nothing
            # Without `now`, "tomorrow" can be any date.
            if q.value == value or (q.type in _SHAPES and not context.now):
                cost = LOOSE if q.weak or q.value != value else PLAIN
                yield cost - 0.01 * (q.end - q.start), Span(leaf, mod, q.start, q.end, q.type)

    def _quantity_types(self, example: Example, leaf: Leaf) -> list[SlotType]:
        if declared := declared_types(self._project, leaf.slot, leaf.intent):
            return [kind for kind in declared if kind in QUANTITIES]
        typed = (m.type for m in example.marks if m.slot == leaf.slot)
        if marked := [kind for kind in typed if kind == "code" or kind == "recurrence"]:
            return list(marked)
        if leaf.slot in self._project.values or isinstance(leaf.value, bool):
            return []
        if isinstance(leaf.value, str):
            return [kind for kind, shape in _SHAPES.items() if shape.fullmatch(leaf.value)]
        return ["number", "ordinal", "duration"]

    def _named(
        self, example: Example, leaf: Leaf, mod: str, keys: Sequence[str]
    ) -> Iterator[Option]:
        language = self._language
        names = list(self._names.get((leaf.slot, repr(leaf.value)), ()))
        for entry in example.utterance.context.values.get(leaf.slot, ()):
            names += entry.names if entry.value == leaf.value else ()
        if isinstance(leaf.value, str) and not self._quantity_types(example, leaf):
            names.append(leaf.value)
        for name in names:
            wanted, own = phrase_keys(name, language), language.normaliser.words(name)
            numbered = bool(own) and any(map(str.isdigit, wanted[-1]))
            for start in range(len(keys)) if own else ():
                key = ""
                for end in range(start + 1, min(len(keys), start + 2 * len(own) + 4) + 1):
                    key, said = extended(key, keys[end - 1]), keys[start:end]
                    if key == wanted[0]:
                        yield PLAIN, Span(leaf, mod, start, end, "text")
                    elif numbered and joined(in_digits(said, language)) in wanted:
                        yield LOOSE, Span(leaf, mod, start, end, "text")
                    elif len(said) == len(own) and all(map(self._inflects, said, own)):
                        yield INFLECTED, Span(leaf, mod, start, end, "text", verbatim=False)

    def _inflects(self, a: str, b: str) -> bool:
        language = self._language
        related = not language.forms(a).isdisjoint(language.forms(b))
        return a == b or (related and not opposed(a, b, language))


def one_reading_each(examples: Sequence[list[list[Option]]]) -> None:
    """Keep a numeric slot to the one type that explains most of its examples: "30 seconds" is a
    number and a duration alike, but "five minutes" for 300 is only a duration."""
    rivals: tuple[SlotType, ...] = ("number", "duration")
    counts = Counter(
        key
        for example in examples
        for options in example
        for key in {(span.leaf.slot, span.type) for _, span in options}
    )
    for example in examples:
        for options in example:
            if slot := options and options[0][1].leaf.slot:
                loser = min(reversed(rivals), key=lambda kind: counts[slot, kind])
                if all(counts[slot, kind] for kind in rivals):
                    options[:] = [option for option in options if option[1].type != loser]


def _plain_type(leaf: Leaf) -> SlotType:
    if isinstance(leaf.value, EntityRef):
        return "entity"
    return "point" if isinstance(leaf.value, Point) else "text"
