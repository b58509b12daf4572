"""What a phrase refers to with no gesture: by its description, or as "it" or "them"."""

from __future__ import annotations

import math
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from deixis.data.meaning import EntityRef, Point, Single
from deixis.data.schema import Slot
from deixis.fusion.geometry import centre
from deixis.fusion.mentions import Mention, Scene

# In nats.
UNRESOLVED_COST = 7.0
WORDS_COST = 3.0  # a slot that takes words keeps them, when nothing resolves them
UNPOINTED_COST = 0.5  # "that cup", with no gesture
SALIENCE_WEIGHT = 3.0
MOST_RIVALS = 8


class Option(NamedTuple):
    cost: float
    values: tuple[Single, ...]  # none if the phrase stays unresolved


def unaided(
    slot: Slot, mention: Mention, scene: Scene, earlier: Sequence[Sequence[Single]]
) -> list[Option]:
    """`earlier` has the referents of the commands before this one in the same utterance."""
    if not mention.words:
        return [Option(0.0, ())]
    keeps_words = "entity" in slot.types and "text" in slot.types
    options = [Option(WORDS_COST, (mention.said,)) if keeps_words else Option(UNRESOLVED_COST, ())]
    if mention.fits:
        found = _described(slot, mention, mention.fits, scene)
    elif mention.anaphoric and "entity" in slot.types:
        groups = [tuple(v.entity for v in own if isinstance(v, EntityRef)) for own in earlier]
        own = [] if keeps_words else [group for group in groups if group]
        found = _recalled(slot, mention, own[:1] or next(iter(scene.mentioned), []), scene)
    else:
        found = []
    if "entity" not in slot.types:
        places = (
            (cost, centre(scene.by_id[ids[0]])) for cost, ids in found if "point" in slot.types
        )
        return [*options, *(Option(cost, (Point(*at),)) for cost, at in places if at)]
    return [*options, *(Option(cost, tuple(map(EntityRef, ids))) for cost, ids in found)]


def _described(
    slot: Slot, mention: Mention, fits: tuple[str, ...], scene: Scene
) -> list[tuple[float, tuple[str, ...]]]:
    extra = UNPOINTED_COST * mention.deictic
    if mention.plural and slot.many:
        # "These cups" are not all the cups.
        return [] if mention.deictic and len(fits) > 1 else [(extra, fits)]
    scores = {i: SALIENCE_WEIGHT * scene.salience(i) for i in fits}
    best = nlargest(MOST_RIVALS, scores, key=scores.__getitem__)
    total = math.log(sum(math.exp(scores[i]) for i in best))
    return [(extra + total - scores[i], (i,)) for i in best]


def _recalled(
    slot: Slot, mention: Mention, groups: Sequence[tuple[str, ...]], scene: Scene
) -> list[tuple[float, tuple[str, ...]]]:
    """Only the last command that had entities counts: if they are gone, so is the referent."""
    ids = tuple(dict.fromkeys(i for group in groups for i in group))
    if scene.entities and not all(i in scene.by_id for i in ids):
        return []
    if mention.plural and slot.many:
        several = [group for group in groups if len(group) > 1]
        return [(0.0, group) for group in several or [ids] if group]
    return [(math.log(len(ids)), (i,)) for i in ids[:MOST_RIVALS]]
