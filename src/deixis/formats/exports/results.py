"""A result as EMMA 1.0 (W3C, 10 February 2009), or as the events and participants of MMIL
(Romary, Todirascu and Langlois, section 3). Users' names and words are only ever values, never
the names of elements."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from deixis.data.meaning import EntityRef, Frame, Point, Single
from deixis.data.result import Reading, Result
from deixis.data.utterance import SPEECH

EMMA, DEIXIS = "http://www.w3.org/2003/04/emma", "urn:deixis:meaning"
_CHANNELS = {
    SPEECH: ("acoustic", "voice"),
    "handwriting": ("tactile", "ink"),
    "sketch": ("tactile", "ink"),
    "gesture": ("tactile", "gui"),
    "pointing": ("tactile", "gui"),
    "gaze": ("visual", "video"),
}
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_CONTROL = re.compile("[\r\n\x7f-\x9f\u2028\u2029]")


def write_emma(result: Result, modalities: Iterable[str] = (), error: str = "") -> str:
    """One line of XML. `modalities` are the utterance's; by default, speech and those fused."""
    root = Element("emma:emma", {"version": "1.0", "xmlns:emma": EMMA, "xmlns": DEIXIS})
    if details := _details(result, error):
        about = SubElement(SubElement(root, "emma:info"), "result", details)
        _add_proposals(about, result)
        _add_account(about, result)
    names = list(modalities) or [SPEECH, *(fusion.modality for fusion in result.fusions)]
    channels = [_CHANNELS.get(name, ("tactile", re.sub(r"\W", "_", name))) for name in names]
    shared = {
        "emma:medium": " ".join(dict.fromkeys(medium for medium, _ in channels)),
        "emma:mode": " ".join(dict.fromkeys(mode for _, mode in channels)),
        "emma:tokens": result.transcript,
    }
    if result.meaning is None:  # what is partial must not pass for a command
        SubElement(
            root, "emma:interpretation", {"id": "i1", **shared, "emma:uninterpreted": "true"}
        )
        return _line(root)
    readings = [(result.meaning, result.confidence)]
    readings += [(other.meaning, other.confidence) for other in result.alternatives]
    parent = root
    if result.alternatives:
        parent, shared = SubElement(root, "emma:one-of", {"id": "readings", **shared}), {}
    for n, (meaning, confidence) in enumerate(readings, 1):
        own = {"id": f"i{n}", **shared, "emma:confidence": f"{confidence:.4f}"}
        _add_frame(SubElement(parent, "emma:interpretation", own), meaning)
    return _line(root)


def _add_proposals(parent: Element, result: Result) -> None:
    """The meaning that a yes would give, and then its rivals."""
    if result.partial and result.question and result.question.pending.kind == "confirmation":
        for own in (Reading(result.partial, result.confidence), *result.alternatives):
            proposal = SubElement(parent, "proposal", confidence=f"{own.confidence:.4f}")
            _add_frame(proposal, own.meaning)


def _add_account(parent: Element, result: Result) -> None:
    if result.account:
        account = SubElement(parent, "account")
        for words, role, explained, by in result.account:
            features = {"role": role, "explained": json.dumps(explained)}
            SubElement(account, "phrase", features | ({"by": by} if by else {})).text = words


def _add_frame(parent: Element, frame: Frame) -> None:
    element = SubElement(parent, "frame", intent=frame.intent)
    for name, value in frame.fills():
        kind, text = _typed(value)
        slot = SubElement(element, "slot", name=name, type=kind)
        if isinstance(value, Frame):
            _add_frame(slot, value)
        else:
            slot.text = text


def write_mmil(result: Result, error: str = "") -> str:
    """One line of XML: an event for the utterance, one for each command, and a participant for
    each value. A relation runs from the part to what it is a part of."""
    root = Element("mmilComponent", _details(result, error))
    act = {"dialogueAct": "request"} if result.meaning else {}
    heard = {"tokens": result.transcript, "confidence": f"{result.confidence:.4f}"}
    speech = _add_node(root, "event", {"evtType": "speak", **act, **heard})
    _add_proposals(root[0], result)
    _add_account(root[0], result)
    relations: list[tuple[str, str, str]] = []
    for command in result.meaning.commands if result.meaning else ():
        event = _add_node(root, "event", {"evtType": command.intent})
        relations += [("propContent", event, speech), *_add_participants(root, command, event)]
    for kind, source, target in relations:
        SubElement(root, "relation", type=kind, source=source, target=target)
    return _line(root)


def _add_participants(root: Element, frame: Frame, owner: str) -> list[tuple[str, str, str]]:
    relations = []
    for name, value in frame.fills():
        kind, text = _typed(value)
        nested = isinstance(value, Frame)
        features = {"objType": text} if nested else {"objType": kind, "value": text}
        participant = _add_node(root, "participant", features)
        relations.append((name, participant, owner))
        if isinstance(value, Frame):
            relations += _add_participants(root, value, participant)
    return relations


def _add_node(root: Element, tag: str, features: dict[str, str]) -> str:
    name = f"{tag[0]}{len(root)}"
    node = SubElement(root, tag, id=name)
    for feature, text in features.items():
        SubElement(node, feature).text = text
    return name


def _typed(value: Single) -> tuple[str, str]:
    if isinstance(value, Frame):
        return "frame", value.intent
    if isinstance(value, EntityRef):
        return "entity", value.entity
    if isinstance(value, Point):
        return "point", f"{value.x} {value.y}"
    if isinstance(value, str):
        return "text", value
    return "boolean" if isinstance(value, bool) else "number", json.dumps(value)


def _details(result: Result, error: str) -> dict[str, str]:
    details = {
        "utterance": result.id,
        "match": result.match,
        "reason": result.reason and result.reason.code,
        "question": result.question and result.question.text,
        "error": error or None,
    }
    return {key: str(value) for key, value in details.items() if value is not None}


def _line(root: Element) -> str:
    text = _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return _CONTROL.sub(lambda found: f"&#{ord(found[0])};", text)
