"""Finds the wordings that belong to the intents that taught them.

Slots of one name share their values, and the names of things: "the boss" is one person whatever is
done with them. But "warmer" is `up` only for the heating, and "a bit" is 5 only for one slot.
"""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.meaning import Scalar
from deixis.data.project import Project
from deixis.learning.aligned import Aligned
from deixis.lexicon.catalogue import list_entries
from deixis.lexicon.keys import joined, phrase_keys
from deixis.lexicon.language import Language, load_language
from deixis.lexicon.roles import propose_roles
from deixis.lexicon.senses import usual_actions


def own_wordings(
    examples: Sequence[Aligned], project: Project, language: Language
) -> dict[str, dict[str, set[str]]]:
    """For each slot, the key of each such wording, with the intents whose examples have it."""
    found: dict[str, dict[str, set[str]]] = {}
    for aligned in examples:
        for span in aligned.spans:
            leaf, words = span.leaf, aligned.words[span.mod][span.start : span.end]
            keys = [word.key for word in words]
            if span.type == "text" and isinstance(leaf.value, str | int | float):
                spelled_out = joined(keys) in phrase_keys(str(leaf.value), language)
                if not spelled_out and not _names_a_thing(keys, leaf.value, language):
                    found.setdefault(leaf.slot, {}).setdefault(joined(keys), set()).add(leaf.intent)
    for entry in list_entries({slot: project.values.get(slot, ()) for slot in found}):
        for key in phrase_keys(entry.name, language):
            found[entry.slot].pop(key, None)
    return found


def _names_a_thing(keys: Sequence[str], value: Scalar, language: Language) -> bool:
    """Whether the words end in a noun, and the value is no number, direction or action. Authors
    often name their values in English, whatever the language."""
    if not isinstance(value, str) or propose_roles(["", *keys], language)[-1] == "adjective":
        return False
    label = joined(language.normaliser.words(value))
    languages = dict.fromkeys((language, load_language("en")))
    return not any(label in own.roles or usual_actions(label, own) for own in languages)
