"""Quantities that a paraphrase says and its meaning lacks. To drop one is to do something else:
"lock the screen tomorrow" is not "lock the screen", nor "ten minutes" ten seconds."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from deixis.data.result import Reason
from deixis.data.schema import Schema
from deixis.lexicon.language import Language
from deixis.lexicon.nearness import sounds_like
from deixis.lexicon.quantities import quantities
from deixis.understanding.candidate import Candidate
from deixis.understanding.usage import BLANK, Usage

_ANY_MOMENT = datetime(2001, 1, 1)  # only whether words are a time matters here


def unheeded_quantity(keys: Sequence[str], usage: Usage, language: Language) -> Reason | None:
    """Only where every example is an order. A question's "today" or "top ten" changes less."""
    plain = ["-" if key == BLANK else key for key in keys]
    for found in (
        quantities(plain, language.code, ("number", "duration", "date", "time"), _ANY_MOMENT)
        if usage.orders
        else ()
    ):
        words = keys[found.start : found.end]
        pronoun = found.value == 1 and len(words) == 1 and not words[0].isdigit()
        if not found.weak and not pronoun and not any(map(usage.knows, words)):
            return Reason("unknown_value", f"The command has no slot for {' '.join(words)!r}.")
    return None


def other_unit(
    candidate: Candidate, usage: Usage, schema: Schema, language: Language
) -> tuple[str, str] | None:
    """A numeric slot, and the word after its number if that is not its examples' unit."""
    keys = [word.key for word in candidate.words]
    taken = {at for f in candidate.fillings for at in range(f.at, f.at + len(f.words))}
    for filling in candidate.fillings:
        after = filling.at + len(filling.words)
        if (
            schema.sources[filling.slot].types != ("number",)
            or after >= len(keys)
            or after in taken
        ):
            continue
        word = keys[after]
        units = [
            w for (w, side), slots in usage.neighbours.items() if side < 0 and filling.slot in slots
        ]
        units = [unit for unit in units if unit[0] != BLANK and unit not in language.roles]
        plain = word in language.roles or word in language.politeness.firsts or usage.knows(word)
        alike = (
            unit in keys
            or unit.startswith(word.removesuffix("s"))
            or sounds_like(word, unit, language)
            for unit in units
        )
        if units and not plain and not any(alike):
            return filling.slot, f"{' '.join(keys[filling.at : after])} {word}"
    return None
