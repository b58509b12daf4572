"""Words each of several meanings by what tells it from the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from deixis.data.meaning import SEQUENCE, EntityRef, Frame, Point, Single
from deixis.fusion.geometry import centre
from deixis.lexicon.describing import in_words
from deixis.understanding.phrasing.patterns import spoken
from deixis.understanding.phrasing.speaker import Speaker

Fill = tuple[str, Single]
_SIDES = (("left", "middle", "right"), ("top", "middle", "bottom"))  # along x, and along y


def contrasted(meanings: Sequence[Frame], speaker: Speaker) -> list[str]:
    """No two texts are the same: failing all else, they are numbered."""
    texts, messages = _named(meanings, speaker), speaker.language.messages
    for text in set(texts):
        alike = [at for at, own in enumerate(texts) if own == text]
        if len(alike) > 1:
            fills = [own[0] if own else None for own in differing([meanings[at] for at in alike])]
            ways = _marks([fill for fill in fills if fill], speaker)
            marks = next((own for own in ways if len(set(own)) == len(alike)), None)
            marks = marks or [messages["numbered"].format(number=at + 1) for at in alike]
            for at, mark in zip(alike, marks, strict=True):
                texts[at] = f"{text} {mark}".strip()
    return texts


def differing(meanings: Sequence[Frame]) -> list[list[Fill]]:
    """Each meaning's values that not all of them have."""
    fills = [
        [fill for f in meaning.frames() for fill in f.fills() if not isinstance(fill[1], Frame)]
        for meaning in meanings
    ]
    return [[fill for fill in own if any(fill not in other for other in fills)] for own in fills]


def _named(meanings: Sequence[Frame], speaker: Speaker) -> list[str]:
    """By one slot's values where that is all they differ in, and otherwise by whole sentences."""
    first = meanings[0]
    slots = {
        n for m in meanings for n in m.slots if any(o.slots.get(n) != m.slots[n] for o in meanings)
    }
    alike = all(m.intent == first.intent and m.slots.keys() == first.slots.keys() for m in meanings)
    if alike and first.intent != SEQUENCE and len(slots) == 1:
        slot = slots.pop()
        return [speaker.value(slot, meaning.slots[slot]) for meaning in meanings]
    texts = [speaker.sentence(meaning).text for meaning in meanings]
    pairs = list(zip(texts, meanings, strict=True))
    return [
        f"{text} ({spoken(meaning.intent)})"
        if any(own == text and other.intent != meaning.intent for own, other in pairs)
        else text
        for text, meaning in pairs
    ]


def _marks(fills: Sequence[Fill], speaker: Speaker) -> Iterator[list[str]]:
    """Ways to tell apart values of one name, the most telling first."""
    entities = [speaker.entity(value) for _, value in fills if isinstance(value, EntityRef)]
    for key in dict.fromkeys(key for entity in entities for key in entity.attributes):
        traits = (entity.attributes.get(key, False) for entity in entities)
        words = [spoken(key) if t is True else t and in_words(t, speaker.language) for t in traits]
        yield [f"({word})" if word else "" for word in words]
    names = [[*entity.names, entity.type] for entity in entities]
    names += [
        [name for name in speaker.names(slot, value) if name != str(value)]
        for slot, value in fills
        if isinstance(value, str | int | float)
    ]
    rare = [[n for n in own if sum(n in other for other in names) == 1] for own in names]
    yield [f"({own[0]})" if own and own[0] else "" for own in rare]
    places = [place for entity in entities if (place := centre(entity))]
    places += [(value.x, value.y) for _, value in fills if isinstance(value, Point)]
    if 1 < len(places) <= len(_SIDES[0]):
        axes = [[place[axis] for place in places] for axis in (0, 1)]
        along, sides = max(zip(axes, _SIDES, strict=True), key=lambda a: max(a[0]) - min(a[0]))
        ends = {min(along): sides[0], max(along): sides[2]}
        yield [speaker.language.messages[ends.get(at, sides[1])] for at in along]
