"""An utterance as the steps of understanding see it. Each part is made when it is first needed."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial

from deixis.data.lattice import Lattice, Word, spelled
from deixis.data.meaning import EntityRef
from deixis.data.pointer import Pointer
from deixis.data.result import Repair
from deixis.data.schema import Slot
from deixis.fusion.binding import Gesture
from deixis.fusion.mentions import Mention
from deixis.fusion.referents import as_gesture
from deixis.fusion.streams import leading_first, wordless
from deixis.fusion.unaided import Option
from deixis.lexicon.lattices import build_lattice, chain
from deixis.recognition.perception import Perceived
from deixis.understanding.analysis.values import AnnotatedLattice
from deixis.understanding.analysis.vocabulary import Situation, Vocabulary
from deixis.understanding.parsing.cursor import Cursor

FOREIGN_COST = 2.0  # for a value through a modality that its slot was never taught with


class Analysis:
    """`lattices` has the leading stream first, and no stream that is empty."""

    def __init__(
        self,
        lattices: dict[str, Lattice],
        vocabulary: Vocabulary,
        situation: Situation,
        pointers: Sequence[Pointer] = (),
        repairs: tuple[Repair, ...] = (),
    ) -> None:
        self.lattices, self.vocabulary, self.situation = lattices, vocabulary, situation
        self.pointers, self.repairs = pointers, repairs
        self.streams = {
            mod: AnnotatedLattice(lattice, vocabulary, situation)
            for mod, lattice in lattices.items()
        }
        self.lead = next(iter(lattices), "")
        self.words = self.streams[self.lead].paths[0].words if lattices else ()
        self.silent = bool(self.words) and self.words[0].kind == "pointer"

    @staticmethod
    def of(perceived: Perceived, vocabulary: Vocabulary, situation: Situation) -> Analysis:
        normaliser = vocabulary.language.normaliser
        built = {
            mod: build_lattice(stream, normaliser) for mod, stream in perceived.streams.items()
        }
        lattices = {mod: lattice for mod, lattice in built.items() if len(lattice) > 1}
        lattices = lattices or {
            mod: chain(words) for mod, words in wordless(perceived.pointers).items()
        }
        return Analysis(leading_first(lattices), vocabulary, situation, perceived.pointers)

    def reworded(self, words: Sequence[Word], repairs: tuple[Repair, ...]) -> Analysis:
        lattices = {**self.lattices, self.lead: chain(words)}
        return Analysis(lattices, self.vocabulary, self.situation, self.pointers, repairs)

    def stream_for(self, mod: str) -> str:
        """The stream that a modality of the grammar was read from."""
        return (
            mod
            if mod in self.streams
            else next(m for m in reversed(self.streams) if m not in self.vocabulary.mods)
        )

    @property
    def transcript(self) -> str:
        return "" if self.silent else spelled(self.words)

    @cached_property
    def lenient(self) -> dict[str, AnnotatedLattice]:
        return {mod: stream.lenient() for mod, stream in self.streams.items()}

    @cached_property
    def side_words(self) -> dict[str, tuple[Word, ...]]:
        return {
            mod: stream.paths[0].words for mod, stream in self.streams.items() if mod != self.lead
        }

    @cached_property
    def _pointing(self) -> list[Gesture]:
        return [as_gesture(pointer, self.situation.scene) for pointer in self.pointers]

    def pointing(self, read: Collection[tuple[str, int]]) -> list[Gesture]:
        """The pointers, less those whose ink was `read` as the words of some element."""
        return [g._replace(element=None) for g in self._pointing if (g.mod, g.element) not in read]

    @cached_property
    def gestures(self) -> list[Gesture]:
        """All that a paraphrase can bind: the pointers, and the values of the side streams."""
        units = [g for mod in self.side_words for g in self._units(mod, self.lenient[mod])]
        gestures = []
        for pointer in self._pointing:
            twins = [g for g in units if (g.mod, g.element) == (pointer.mod, pointer.element)]
            if twins:
                units.remove(twins[0])
                pointer = pointer._replace(readings=partial(_either, pointer, twins[0]))
            if pointer.mod != self.lead or pointer.element is None:
                gestures.append(pointer)
        return [*units, *gestures]

    def _units(self, mod: str, stream: AnnotatedLattice) -> Iterator[Gesture]:
        """Known values, and between them the rest of each element."""
        path, cursor, start = stream.paths[0], Cursor(mod, stream, 1, "open", leads=False), 0

        def known_end(at: int) -> int:
            matches = stream.matches[path.nodes[at]]
            targets = {s.target for s in matches if s.origin != "mention" and not s.cost}
            return max((n for n, node in enumerate(path.nodes) if node in targets), default=0)

        while start < len(path.words):
            end, element = known_end(start), path.words[start].element
            if not end:
                end = start + 1
                while (
                    end < len(path.words)
                    and path.words[end].element == element
                    and not known_end(end)
                ):
                    end += 1
            readings = partial(self._readings, cursor, path.nodes[start], path.nodes[end])
            yield Gesture(mod, path.words[start:end], readings, element)
            start = end

    def _readings(
        self, cursor: Cursor, node: int, target: int, name: str, slot: Slot, mention: Mention
    ) -> list[Option]:
        taught = cursor.mod in slot.mods or (
            cursor.mod not in self.vocabulary.mods and len({*slot.mods, self.lead}) > 1
        )
        foreign, options = 0.0 if taught else FOREIGN_COST, []
        for step in cursor.values(name, self.vocabulary.schema.sources[name], node):
            if step.target == target and step.value is not None:
                cost = step.cost if step.note else step.cost / 2
                written = step.value.fits or () if isinstance(step.value, Mention) else None
                values = [step.value] if written is None else [EntityRef(i) for i in written]
                options += [Option(cost + foreign, (value,)) for value in values]
        return options


def _either(a: Gesture, b: Gesture, name: str, slot: Slot, mention: Mention) -> list[Option]:
    return [*a.readings(name, slot, mention), *b.readings(name, slot, mention)]
