"""Makes a whole command of a fragment and the command before it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deixis.data.meaning import EntityRef, Frame, Single, Value, singles
from deixis.data.schema import NUMERIC, QUANTITIES
from deixis.fusion.mentions import Mention
from deixis.lexicon.senses import DOWN, UP, opposites
from deixis.understanding.candidate import TIE
from deixis.understanding.decision.account import Entry
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.resolution.completion import completed, well_formed
from deixis.understanding.resolution.fragments import Fragment, Part

# The actions that there can be more of.
GRADED = frozenset([UP, DOWN, "forward", "backward", "left", "right", "in", "out"]).union(
    ["clockwise", "anticlockwise", "tighten", "loosen", "extend", "retract"]
)
NEAR_HOURS = 3  # "make that seven" keeps the half of the day of a time that is this near
# In nats. Each is enough to break a tie.
UNFILLED_COST = 1.0  # a value for a slot that the earlier command left empty
PLACE_COST = 1.0  # a thing that is taken as the place where it is
GUESS_COST = 2.0


class FollowUp(NamedTuple):
    cost: float
    frame: Frame
    parts: tuple[Part, ...]
    entries: list[Entry]
    guessed: bool  # it needs a yes


class Completer:
    def __init__(self, fragment: Fragment, intents: Mapping[str, IntentSenses]) -> None:
        self._fragment, self._intents, self._kinds = fragment, intents, fragment.kinds
        self._schema = fragment.analysis.vocabulary.schema

    def follow_ups(self, earlier: Frame) -> list[FollowUp]:
        """The likeliest ones, and none unless every word is explained."""
        found = list(self._within(earlier, earlier.intent, False))
        if not found:
            for name, guessed in self._counterparts(earlier):
                found += self._within(earlier, name, guessed)
        found.sort(key=lambda own: (own.cost, -len(own.parts)))
        return [own for own in found if own.cost <= found[0].cost + TIE]

    def _counterparts(self, earlier: Frame) -> Iterator[tuple[str, bool]]:
        """The other intents that do what the fragment says to the same thing, each with whether
        that is only a guess. They must have room for all that says which thing it is."""
        senses = self._fragment.senses()
        asked = frozenset[str]().union(*(sense.means for sense in senses))
        plain = any(sense.scales for sense in senses)  # "louder" says what it is about
        own = self._intents[earlier.intent]
        naming = {slot for slot in earlier.slots if self._names(slot, own)}
        undoing = opposites(own.main_actions(earlier))
        for name, other in self._intents.items() if asked else ():
            if name == earlier.intent or other.informs or not naming <= other.slots.keys():
                continue
            choices = (actions for slot in other.choices.values() for actions in slot.values())
            if not (does := asked & other.habitual(Frame(name)).union(*choices)):
                continue
            opposed = bool(does & undoing) and own.slots.keys() == other.slots.keys()
            if own.subject == other.subject and (own.subject or opposed):
                yield name, False
            elif not plain and ((opposed and naming) or _are_akin(own, other)):
                yield name, True

    def _names(self, slot: str, intent: IntentSenses) -> bool:
        return slot not in intent.choices and QUANTITIES.isdisjoint(intent.slots[slot].types)

    def _within(self, earlier: Frame, name: str, guessed: bool) -> Iterator[FollowUp]:
        fragment, intent = self._fragment, self._intents[name]
        for parts in fragment.covers(intent):
            if (said := self._said(parts, earlier, intent)) is None:
                continue
            acts = any(sense.means for sense in fragment.senses(parts))
            acts = acts or any(part.slot in intent.choices for part in parts)
            frame = Frame(name, {**self._kept(earlier, name, acts), **said})
            entries = fragment.entries(parts, frame, intent)
            if entries is None or not well_formed(frame, self._schema):
                continue
            if self._leans(earlier, frame, parts, entries, acts):
                # "Make it 5" may ask for a level, and no step.
                level = "setting" in self._kinds and not acts
                unsure = guessed or (level and any(self._is_step(p.slot, intent) for p in parts))
                unsure = unsure or any(self._is_guess(part, earlier, intent) for part in parts)
                cost = sum(self._cost(part, earlier, intent) for part in parts)
                yield FollowUp(cost + GUESS_COST * unsure, frame, parts, entries, unsure)

    def _said(
        self, parts: Sequence[Part], earlier: Frame, intent: IntentSenses
    ) -> dict[str, Value] | None:
        """Its values, and those that its actions name; None if these name several of one slot."""
        said: dict[str, Value] = {}
        for part in parts:
            value = _near(part, earlier.slots.get(part.slot))
            many = intent.slots[part.slot].many
            said[part.slot] = (*singles(said.get(part.slot, ())), value) if many else value
        acting = [sense for sense in self._fragment.senses(parts) if sense.means]
        for slot in intent.choices:
            if slot not in said and (meant := intent.meant(slot, acting)):
                if len(meant) > 1:
                    return None
                said[slot] = meant[0]
        return said

    def _kept(self, earlier: Frame, name: str, acts: bool) -> dict[str, Value]:
        """What carries over. A step's size does not, to a new move or to "a bit more", and no
        thing does that has left the scene."""
        intent, scene = self._intents[name], self._fragment.analysis.situation.scene
        other, moves = name != earlier.intent, acts or "continuing" in self._kinds
        resized = moves and self._kinds.isdisjoint(("adding", "amending", "editing", "repeating"))
        return {
            slot: value
            for slot, value in earlier.slots.items()
            if slot in intent.slots
            and not (other and slot in intent.choices)
            and not (resized and self._is_step(slot, intent))
            and all(
                own.entity in scene.by_id
                for own in singles(value)
                if isinstance(own, EntityRef) and scene.entities
            )
        }

    def _is_step(self, slot: str, intent: IntentSenses) -> bool:
        """Whether its number says how far to move, and not which thing to move."""
        own = intent.slots[slot]
        if NUMERIC.isdisjoint(own.types) or "changes" not in intent.links.get(slot, ()):
            return False
        changes = self._fragment.analysis.vocabulary.language.links["changes"].singles
        tied = any(slot in intent.usage.neighbours.get((link, 1), ()) for link in changes)
        return tied or own.default is not None or bool(self._schema.sources[slot].unit)

    def _leans(
        self,
        earlier: Frame,
        frame: Frame,
        parts: Sequence[Part],
        entries: Sequence[Entry],
        acts: bool,
    ) -> bool:
        """Whether its cues ask for this command. It `acts` if it names an action."""
        kinds, intent = self._kinds, self._intents[frame.intent]
        senses = self._fragment.senses(parts)
        graded = bool(GRADED & intent.main_actions(frame))
        if any(self._is_stray_number(part, earlier, intent) for part in parts):
            return False
        if not (parts or acts) and self._fragment.greets:
            return False
        if "continuing" in kinds:  # "no more" asks for none
            return graded and "editing" not in kinds
        if "repeating" in kinds:
            return "editing" not in kinds or acts or bool(parts)
        if not (parts or acts):
            return False
        if not kinds.isdisjoint(("adding", "amending", "setting")):
            return acts or completed(frame, self._schema) != earlier
        verb = any(entry.role == "action" for entry in entries)
        if "pronoun" in kinds:  # the binder knows more of what it is in a scene
            return not (verb and any(isinstance(v, EntityRef) for _, v in earlier.fills()))
        if kinds:  # after "and" or "no", a command with its own verb stands alone
            verbs = (at for sense in senses if not sense.particle for at in sense.at)
            own = any(entries[at].role == "action" for at in verbs)
            return not own and Entry("action", "taught") not in entries
        # "A bit lower" has no cue, and does not say what is to be lower.
        things = any(entry.role == "thing" for entry in entries)
        return graded and acts and not things and all(p.slot in intent.choices for p in parts)

    def _is_stray_number(self, part: Part, earlier: Frame, intent: IntentSenses) -> bool:
        """After "louder", "make it 5" is no step of five: a number replaces one that was said."""
        slot, match = intent.slots[part.slot], part.match
        if match is None or match.origin != "quantity" or match.unit:
            return False
        bare = match.source == "number" or match.cost > 0
        unsaid = earlier.slots.get(part.slot, slot.default) == slot.default
        linked = self._fragment.link_senses(part) & intent.links.get(part.slot, frozenset())
        after = "".join(self._fragment.keys[part.end : part.end + 1])
        counted = part.slot in intent.usage.neighbours.get((after, -1), ())
        counted = counted and not self._is_step(part.slot, intent)
        return bare and unsaid and not (linked or counted or "continuing" in self._kinds)

    def _is_guess(self, part: Part, earlier: Frame, intent: IntentSenses) -> bool:
        """A new name may be any remark. A correction does not say which of a list it replaces,
        nor whether a time replaces a delay."""
        if part.match is None:
            return True
        if part.slot in earlier.slots:
            corrects = not self._kinds.isdisjoint(("amending", "editing"))
            return corrects and len(singles(earlier.slots[part.slot])) > 1
        held = {s for s in earlier.slots if s in intent.slots and not self._names(s, intent)}
        together = any({part.slot, *held} <= own for own in intent.usage.slot_sets)
        return part.match.origin == "quantity" and not together

    def _cost(self, part: Part, earlier: Frame, intent: IntentSenses) -> float:
        thing = isinstance(part.value, Mention) and not part.value.place
        placed = thing and "entity" not in intent.slots[part.slot].types
        cost = part.match.cost if part.match else 0.0
        return cost + UNFILLED_COST * (part.slot not in earlier.slots) + PLACE_COST * placed


def _are_akin(one: IntentSenses, other: IntentSenses) -> bool:
    return bool(one.subject & other.subject or one.scales & other.scales)


def _near(part: Part, old: Value | None) -> Single:
    """Its value, or for a bare hour the reading that is near the time that it replaces."""
    hour = part.match.hour if part.match else None
    if hour and isinstance(old, str) and old[:2].isdecimal():
        apart = abs(int(hour.rival[:2]) - int(old[:2]))
        if min(apart, 24 - apart) <= NEAR_HOURS:
            return hour.rival
    return part.value
