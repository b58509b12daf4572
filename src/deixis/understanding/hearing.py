"""An utterance as the steps of understanding see it. Each part is made when it is first needed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from deixis.data.lattice import Lattice, Word, spelled
from deixis.data.result import Repair
from deixis.data.schema import Slot
from deixis.data.utterance import Utterance
from deixis.fusion.binding import Gesture, Option
from deixis.fusion.mentions import Mention
from deixis.fusion.streams import leading_first
from deixis.lexicon.lattices import build_lattice, chain
from deixis.understanding.lexis import Lexis, Situation
from deixis.understanding.moves import Cursor
from deixis.understanding.tape import Tape

FOREIGN_COST = 2.0  # for a value through a modality that its slot was never taught with


class Hearing:
    """`lattices` has the leading stream first, and no stream that is empty."""

    def __init__(
        self,
        lattices: dict[str, Lattice],
        lexis: Lexis,
        situation: Situation,
        repairs: tuple[Repair, ...] = (),
    ) -> None:
        self.lattices, self.lexis, self.situation, self.repairs = (
            lattices,
            lexis,
            situation,
            repairs,
        )
        self.tapes = {mod: Tape(lattice, lexis, situation) for mod, lattice in lattices.items()}
        self.lead = next(iter(lattices), "")
        self.words = self.tapes[self.lead].paths[0].words if lattices else ()

    @staticmethod
    def of(utterance: Utterance, lexis: Lexis) -> Hearing:
        normaliser = lexis.language.normaliser
        built = {mod: build_lattice(stream, normaliser) for mod, stream in utterance.inputs.items()}
        lattices = leading_first(
            {mod: lattice for mod, lattice in built.items() if len(lattice) > 1}
        )
        return Hearing(lattices, lexis, Situation(utterance.context, lexis.language))

    def reworded(self, words: Sequence[Word], repairs: tuple[Repair, ...]) -> Hearing:
        return Hearing(
            {**self.lattices, self.lead: chain(words)}, self.lexis, self.situation, repairs
        )

    @property
    def transcript(self) -> str:
        return spelled(self.words)

    @cached_property
    def lenient(self) -> dict[str, Tape]:
        return {mod: Tape(x, self.lexis, self.situation, True) for mod, x in self.lattices.items()}

    @cached_property
    def side_words(self) -> dict[str, tuple[Word, ...]]:
        return {mod: tape.paths[0].words for mod, tape in self.tapes.items() if mod != self.lead}

    @cached_property
    def gestures(self) -> list[Gesture]:
        """The side streams, cut into the values that a paraphrase can bind."""
        return [g for mod in self.side_words for g in self._units(mod, self.lenient[mod])]

    def _units(self, mod: str, tape: Tape) -> Iterator[Gesture]:
        """Known values, and between them the rest of each element."""
        path, cursor, start = tape.paths[0], Cursor(mod, tape, 1, "open", leads=False), 0

        def known_end(at: int) -> int:
            targets = {
                s.target for s in tape.spots[path.nodes[at]] if s.origin != "mention" and not s.cost
            }
            return max((n for n, node in enumerate(path.nodes) if node in targets), default=0)

        while start < len(path.words):
            end = known_end(start)
            if not end:
                end, element = start + 1, path.words[start].element
                while (
                    end < len(path.words)
                    and path.words[end].element == element
                    and not known_end(end)
                ):
                    end += 1
            readings = partial(self._readings, cursor, path.nodes[start], path.nodes[end])
            yield Gesture(mod, path.words[start:end], readings)
            start = end

    def _readings(
        self, cursor: Cursor, node: int, target: int, name: str, slot: Slot, mention: Mention
    ) -> list[Option]:
        foreign = 0.0 if cursor.mod in slot.mods else FOREIGN_COST
        return [
            Option(step.cost / 2 + foreign, (step.value,))
            for step in cursor.values(name, self.lexis.schema.sources[name], node)
            if step.target == target
            and step.value is not None
            and not isinstance(step.value, Mention)
        ]
