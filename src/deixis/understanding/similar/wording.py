"""How the words around a candidate's values compare with its intent's examples."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from deixis.data.meaning import Frame
from deixis.understanding.candidate import Filling
from deixis.understanding.decision.similarity import nearest_template
from deixis.understanding.tagging.features import Features
from deixis.understanding.usage import (
    BLANK,
    Usage,
    decisive_words,
    is_question,
    plain_words,
)


def wording_features(fillings: Sequence[Filling], usage: Usage, line: Features) -> dict[str, float]:
    language, template = line.language, list(line.keys)
    for filling in reversed(fillings):
        template[filling.at : filling.at + len(filling.words)] = [BLANK + filling.slot]
    own = list(decisive_words(template, language))
    strange = sum(not usage.knows(word) for word in own)
    questions = (usage.asking + 0.3) / (len(usage.templates) + 0.6)
    asked = is_question(plain_words(line.keys, language), language)
    free = [word.key for f in fillings if f.kind != "known" for word in f.words]
    return {
        "template": nearest_template(template, usage, language),
        "mood": math.log(questions if asked else 1 - questions),
        "strange": math.log1p(strange),
        "familiar": math.log1p(len(own) - strange),
        "known": math.log1p(sum(filling.kind == "known" for filling in fillings)),
        "free": len(free) / len(line.keys),
        "swallowed": math.log1p(sum(key in usage.counts for key in free)),
    }


def leftovers(
    keys: Sequence[str | None], line: Features, frame: Frame, usage: Usage
) -> Iterator[Filling]:
    """Numbers and listed values outside every span, which the examples never leave there."""
    schema = line.stream.vocabulary.schema
    for start, matches in enumerate(line.stream.matches):
        for match in matches if start < len(keys) and keys[start] else ():
            words = keys[start : match.target]
            if match.cost or None in words or match.origin == "mention":
                continue
            if all(key in line.language.roles or usage.knows(key or "") for key in words):
                continue
            names = sorted(
                {name for each in frame.frames() for name in schema.intents[each.intent].slots}
            )
            slots = [name for name in names if match.suits(name, schema.sources[name])]
            held = any(value == match.value for each in frame.frames() for _, value in each.fills())
            if (
                slots
                and not held
                and (match.origin != "example" or schema.sources[slots[0]].closed)
            ):
                yield Filling(slots[0], match.words, "known", start)
