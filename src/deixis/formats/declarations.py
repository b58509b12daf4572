"""What project files declare of intents and slots, gathered so that no two disagree."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from deixis.data.errors import InputError, Place
from deixis.data.meaning import identity, singles
from deixis.data.project import IntentDeclaration, SlotDeclaration, SlotType
from deixis.data.utterance import ListValue
from deixis.formats.marks import SLOT_TYPES
from deixis.formats.meanings import read_value
from deixis.formats.shapes import as_choice, as_fraction, as_number, quoted
from deixis.formats.values import read_value_list
from deixis.formats.yaml_data import Typing, number
from deixis.formats.yaml_nodes import Fields, Items, Node, Text, fields_of, placed, text_of
from deixis.lexicon.units import kinds, symbol_of

_SLOT_KEYS = ("type", "values", "required", "default", "min", "max", "list", "question", "unit")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(slots=True)
class Settings:
    """The settings of a project, an intent or a slot, which several files may add to."""

    owner: str
    place: Place
    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)

    def set(self, key: str, value: Any, place: Place) -> None:
        first = self.values.setdefault(key, value)
        first_place = self.places.setdefault(key, place)
        same = set(first) == set(value) if key == "type" else identity(first) == identity(value)
        if not same:
            problem = f'"{key}" of {self.owner} differs from that at {first_place}'
            raise InputError(problem, "Make the two agree, or keep one", place)


class Declarations:
    """Gathers intents, slots and value lists, file by file."""

    def __init__(self, typing: Typing) -> None:
        self._typing = typing
        self._intents: dict[str, Settings] = {}
        self._slots: dict[str, dict[str, Settings]] = {}
        self._lists: dict[str, dict[Hashable, ListValue]] = {}

    def add_values(self, slot: str, entries: tuple[ListValue, ...]) -> None:
        """Extend a slot's list. A value that is listed again only adds its names."""
        known = self._lists.setdefault(slot, {})
        for entry in entries:
            key = identity(entry.value)
            if (first := known.setdefault(key, entry)) is not entry:
                known[key] = ListValue(first.value, tuple(dict.fromkeys(first.names + entry.names)))

    def add_list(self, slot: str, node: Node, intent: str | None = None) -> None:
        with placed(node, skip=2):
            entries = read_value_list(self._typing.entries(node, slot, intent), ("values", slot))
        self.add_values(slot, entries)

    def add_intent(self, name: str, place: Place, fields: Mapping[str, Node]) -> None:
        intent = self._intents.setdefault(name, Settings(f"the intent {quoted(name)}", place))
        slots = self._slots.setdefault(name, {})
        if node := fields.get("confirm"):
            intent.set("confirm", _confirmation(node), node.place)
        if node := fields.get("urgent"):
            intent.set("urgent", _flag(node, "urgent"), node.place)
        if node := fields.get("min_confidence"):
            intent.set("min_confidence", fraction_of(node, "min_confidence"), node.place)
        if node := fields.get("match"):
            intent.set("match", choice_of(node, "match", ("exact", "any")), node.place)
        if node := fields.get("slots"):
            for slot, declaration in fields_of(node, '"slots"').items():
                assert isinstance(node, Fields)
                owner = f"the slot {quoted(slot)} of {quoted(name)}"
                settings = slots.setdefault(slot, Settings(owner, node.keys[slot].place))
                self._add_slot(settings, declaration, slot, name)

    def _add_slot(self, settings: Settings, node: Node, slot: str, intent: str) -> None:
        shorthand = isinstance(node, Items) or (isinstance(node, Text) and not node.empty)
        fields = {"type": node} if shorthand else fields_of(node, "a slot", _SLOT_KEYS)
        for key, item in fields.items():
            if key == "values":
                self.add_list(slot, item, intent)
            else:
                with placed(item):
                    settings.set(key, self._setting(key, item, slot, intent), item.place)

    def _setting(self, key: str, node: Node, slot: str, intent: str) -> object:
        if key == "type":
            return _types(node)
        if key in ("min", "max"):
            return as_number(number(node), (key,))
        if key == "unit":
            return _unit(node)
        if key == "question":
            return text_of(node, "the question").strip()
        if key == "default":
            return read_value(self._typing.value(node, slot, intent), (key,))
        return _flag(node, key)

    def typing(self) -> Typing:
        """What has been gathered, as it bears on the types of scalars."""
        types: dict[str, dict[str, tuple[SlotType, ...]]] = {}
        for intent, slots in self._slots.items():
            for slot, settings in slots.items():
                types.setdefault(slot, {})[intent] = settings.values.get("type", ())
        listed = {s: {v for v in known if isinstance(v, str)} for s, known in self._lists.items()}
        return Typing(types, listed)

    def values(self) -> dict[str, tuple[ListValue, ...]]:
        return {slot: tuple(known.values()) for slot, known in self._lists.items()}

    def intents(self) -> dict[str, IntentDeclaration]:
        _check_units(self._slots)
        return {name: _intent(found, self._slots[name]) for name, found in self._intents.items()}


def _intent(intent: Settings, slots: Mapping[str, Settings]) -> IntentDeclaration:
    return IntentDeclaration(
        intent.place,
        slots={name: _slot(slot) for name, slot in slots.items()},
        confirm=intent.values.get("confirm") is True,
        confirm_inexact=intent.values.get("confirm") == "inexact",
        min_confidence=intent.values.get("min_confidence"),
        urgent=intent.values.get("urgent", False),
        exact=intent.values.get("match") == "exact",
        question={n: s.values["question"] for n, s in slots.items() if "question" in s.values},
    )


def _slot(slot: Settings) -> SlotDeclaration:
    get = slot.values.get
    low, high = get("min", -float("inf")), get("max", float("inf"))
    if low > high:
        problem = f'"max" of {slot.owner} is below its "min" at {slot.places["min"]}'
        raise InputError(problem, "Swap or correct them", slot.places["max"])
    if any(
        isinstance(v, int | float) and not low <= v <= high for v in singles(get("default", ()))
    ):
        problem = f"the default of {slot.owner} is out of its range"
        raise InputError(problem, 'Keep it between "min" and "max"', slot.places["default"])
    types: tuple[SlotType, ...] = get("type") or (("number",) if get("unit") else ())
    if get("unit") and "number" not in types:
        problem = f"{slot.owner} has a unit, but is no number"
        raise InputError(problem, 'Write "type: number", or remove the unit', slot.places["unit"])
    return SlotDeclaration(
        slot.place, types, get("required"), get("default"), get("min"), get("max"), get("list"),
        get("unit", ""),
    )  # fmt: skip


def _unit(node: Node) -> str:
    name = text_of(node, "the unit").strip()
    if symbol := symbol_of(name):
        return symbol
    fix = "Write a symbol such as cm, kg or degC, or a currency's code such as EUR"
    alike = [unit for unit in kinds() if unit.casefold() == name.casefold()]
    fix = f"Write {' or '.join(map(quoted, alike))}" if alike else fix
    raise InputError(f"{quoted(name)} is not a known unit", fix, node.place)


def _check_units(intents: Mapping[str, Mapping[str, Settings]]) -> None:
    """Slots of one name share their values, and so their unit."""
    first: dict[str, Settings] = {}
    for name, slot in (pair for slots in intents.values() for pair in slots.items()):
        if "unit" in slot.values:
            other = first.setdefault(name, slot)
            if other.values["unit"] != slot.values["unit"]:
                problem = f"the unit of {slot.owner} differs from that at {other.places['unit']}"
                fix = "Slots of one name share their unit, so give one of them another name"
                raise InputError(problem, fix, slot.places["unit"])


def _types(node: Node) -> tuple[SlotType, ...]:
    items = node.items if isinstance(node, Items) else [node]
    types = [as_choice(text_of(item, "the type"), ("type",), SLOT_TYPES) for item in items]
    return tuple(dict.fromkeys(types))


def _flag(node: Node, key: str) -> bool:
    word = node.text.lower() if isinstance(node, Text) else ""
    if word not in _FLAGS:
        raise InputError(f'"{key}" is neither true nor false', "Write true or false", node.place)
    return _FLAGS[word]


def _confirmation(node: Node) -> bool | str:
    word = node.text.lower() if isinstance(node, Text) else ""
    if word != "inexact" and word not in _FLAGS:
        fix = 'Write true or false, or "inexact" to ask only when it was not said exactly'
        raise InputError('"confirm" is not true, false or inexact', fix, node.place)
    return _FLAGS.get(word, word)


def fraction_of(node: Node, key: str) -> float:
    with placed(node):
        return as_fraction(number(node), (key,))


def choice_of(node: Node, key: str, choices: tuple[str, ...]) -> str:
    with placed(node):
        return as_choice(node.text if isinstance(node, Text) else number(node), (key,), choices)
