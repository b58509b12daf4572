"""The words by which a sentence leans on the command before it: "too", "make that", "again"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from deixis.data.lattice import Word
from deixis.lexicon.language import Language, Phrases

CueKind: TypeAlias = Literal[
    "joining", "adding", "amending", "setting", "editing", "repeating", "continuing", "pronoun"
]


class Cue(NamedTuple):
    kind: CueKind
    start: int
    end: int


def cues_in(words: Sequence[Word], language: Language, pointing: bool = False) -> list[Cue]:
    """In order, and without overlaps. While the user is `pointing`, "that" is what is shown."""
    keys, found, at = [word.key for word in words], list[Cue](), 0
    opening = True  # nothing but cues and courtesy so far
    while at < len(keys):
        own = [
            cue
            for cue in _cues_at(words, keys, at, language, opening)
            if not (pointing and "deictic" in map(language.roles.get, keys[at : cue.end]))
        ]
        idle = language.courtesy.ends(keys, at) or language.fillers.ends(keys, at)
        cue = max(own, key=lambda cue: cue.end, default=None)
        if cue and not (idle and idle[0] > cue.end):
            found.append(cue)
            at = cue.end
        else:
            at, opening = (idle[0], opening) if idle else (at + 1, False)
    return found


def _cues_at(
    words: Sequence[Word], keys: Sequence[str], at: int, language: Language, opening: bool
) -> Iterator[Cue]:
    lists: dict[CueKind, Phrases] = {
        "adding": language.adding,
        "amending": language.amending,
        "setting": language.setting,
        "repeating": language.repeating,
        "continuing": language.continuing,
    }
    for kind, phrases in lists.items():
        for end in phrases.ends(keys, at):
            # "Too" is a cue in "the hall too", and none in "too loud".
            grading = end == at + 1 and keys[at] in language.idle and kind == "adding"
            if not grading or _closes(keys, end, language):
                yield Cue(kind, at, end)
    if opening:
        yield from (Cue("joining", at, end) for end in language.joins.ends(keys, at))
        for end in language.editing.ends(keys, at):
            # "No, the hall" corrects, but "no sugar" and "wait ten minutes" do not.
            apart = words[end - 1].trail or _closes(keys, end, language)
            cued = any(own.ends(keys, end) for own in lists.values())
            plain = language.apologies.ends(keys, at) or language.courtesy.ends(keys, at)
            if apart or cued or plain or (keys[at] in language.no and keys[end].isdigit()):
                yield Cue("editing", at, end)
    if is_pronoun(keys, at, language):
        yield Cue("pronoun", at, at + 1)


def is_pronoun(keys: Sequence[str], at: int, language: Language) -> bool:
    """Whether the word stands for something said earlier. One that can be an article does so only
    with no noun after it: "éteins-la", but not "éteins la lampe"."""
    key, role = keys[at], language.roles.get(keys[at])
    if key in language.anaphors and key not in language.articles:
        return True
    alone = key in language.anaphors or (role == "deictic" and key not in language.places)
    after = (language.repeating, language.adding)
    return alone and (_closes(keys, at + 1, language) or any(p.ends(keys, at + 1) for p in after))


def _closes(keys: Sequence[str], at: int, language: Language) -> bool:
    """Whether no content word stands at this place."""
    return at == len(keys) or keys[at] in language.roles or bool(language.courtesy.ends(keys, at))
