"""One salience model for what is visible and what was mentioned (Lison 2008, after Kruijff)."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.meaning import EntityRef, Frame, Single

FADING = 0.5  # what is left of a mention after each later command
REMEMBERED = 8  # commands


def mentioned(history: Sequence[Frame]) -> list[list[tuple[str, ...]]]:
    """For each recent command that had any, newest first, the entities of each of its slots."""
    commands = [command for meaning in history[-REMEMBERED:] for command in meaning.commands]
    found = []
    for command in reversed(commands):
        slots: dict[str, list[Single]] = {}
        for name, value in (fill for frame in command.frames() for fill in frame.fills()):
            slots.setdefault(name, []).append(value)
        groups = [
            tuple(v.entity for v in own if isinstance(v, EntityRef)) for own in slots.values()
        ]
        found.append([group for group in groups if group])
    return [groups for groups in found if groups]


def recency(history: Sequence[Frame]) -> dict[str, float]:
    """1 for the last command's entities, and less for each command before."""
    scores: dict[str, float] = {}
    for age, groups in enumerate(mentioned(history)):
        for entity in (entity for group in groups for entity in group):
            scores.setdefault(entity, FADING**age)
    return scores
