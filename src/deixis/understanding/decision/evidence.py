"""What the judge is told of a candidate, beside its proposer's scores. No feature names a word or
an intent, so that what is learned on some projects holds on others."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np

from deixis.data.arrays import Floats, unit
from deixis.fusion.mentions import Mention
from deixis.lexicon.encoder import Encoder
from deixis.lexicon.language import Language
from deixis.understanding.analysis.clauses import is_titled
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.analysis.roles import Roles
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.analysis.word_features import spelling
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.decision.account import Account, Ground
from deixis.understanding.decision.accounting import Accounting
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.usage import BLANK, is_question, plain_words

HABITS = 60  # an intent's commonest words, which an unexplained word is compared with
VALUES = 300  # words of known values, which it is compared with too

Counts = Counter[tuple[str, str]]  # of an account's words, by their ground and their role


class Evidence:
    """`manners` has, for each intent, the most that a word of its examples has of each role."""

    def __init__(
        self,
        intents: Mapping[str, IntentSenses],
        manners: Mapping[str, Roles],
        vocabulary: Vocabulary,
        encoder: Encoder | None,
    ) -> None:
        self._intents, self._manners, self._encoder = intents, manners, encoder
        self._vocabulary, self._language = vocabulary, vocabulary.language
        self._habits = lru_cache(maxsize=None)(self._habits_of)

    @cached_property
    def _variety(self) -> float:
        """The share of the intents that are varied: 1 for a crowd's sentences."""
        return sum(intent.varied for intent in self._intents.values()) / len(self._intents)

    def gather(self, candidate: Candidate, passage: Passage) -> Account:
        """Its account. The features are added to the candidate's own."""
        intent, manner = (
            self._intents[candidate.frame.intent],
            self._manners[candidate.frame.intent],
        )
        roles, matches = passage.along(candidate.words)
        accounting = Accounting(candidate, intent, self._vocabulary, roles, manner, matches)
        account, talk = accounting.account, [own.talk for own in passage.roles]
        counts = _counted(account)
        candidate.features |= {
            **self._of_account(account, counts, intent, roles),
            **self._of_wording(candidate, accounting, counts, intent),
            **self._of_values(candidate, account, intent, roles, matches),
            "most_talk": max(talk),
            "most_aside": max(own.aside for own in passage.roles),
            "mean_talk": sum(talk) / len(talk),
            "examples_talk": manner.talk,
            "examples": math.log1p(len(intent.usage.templates)),
            "novelty": intent.novelty,
            "variety": self._variety,
            "intents": math.log(len(self._manners)),
            "encoded": float(self._encoder is not None),
            "english": float(self._language.code == "en"),
            "length": math.log(len(passage.words)),
            "corrected": float(any(repair.kind == "correction" for repair in candidate.repairs)),
            "mended": float(
                sum(r.kind in ("sound", "missing", "extra") for r in candidate.repairs)
            ),
            "skipped": float(max(0, len(passage.words) - len(candidate.words))),
        }
        return account

    def _of_account(
        self, account: Account, counts: Counts, intent: IntentSenses, roles: Sequence[Roles]
    ) -> dict[str, float]:
        entries = [(at, entry) for at, entry in enumerate(account.entries) if entry]
        new = [at for at, entry in entries if entry.ground in ("none", "variety")]
        content = [account.keys[at] for at in new if account.keys[at] not in self._language.roles]
        content = [key for key in content if key[0] != BLANK]
        outside = [at for at, entry in entries if entry.ground not in ("slot", "taught")]
        grounds: tuple[Ground, ...] = ("taught", "synonym", "loose", "light")
        features: dict[str, float] = {
            ground: math.log1p(counts[ground, "action"] + counts[ground, "thing"])
            for ground in grounds
        }
        for role in ("action", "thing", "link", "qualifier", "talk", "value"):
            count = counts["none", role] + counts["variety", role]
            features[f"new_{role}"] = math.log1p(count)
        codes = [reason.code for reason in account.objections]
        return features | {
            "little": math.log1p(counts["little", "link"]),
            "tagged_request": math.log1p(counts["tagged", "request"]),
            "tagged_aside": math.log1p(counts["tagged", "aside"]),
            "least_aside": min(
                (roles[at].aside + roles[at].request for at, e in entries if e.ground == "tagged"),
                default=1.0,
            ),
            "opposed": float("out_of_scope" in codes),
            "leftover": float("ambiguous" in codes),
            "elliptic": float(account.elliptic),
            "unknown": float(account.unknown is not None),
            "new_share": len(new) / len(entries),
            "rival_words": math.log1p(sum(key in self._vocabulary.terminals for key in content)),
            "strangest": min((self._kinship(key, intent) for key in content), default=1.0),
            "like_value": max((self._like_value(key) for key in content), default=0.0),
            "new_phrase": float(any(_in_phrase(account.keys, at, self._language) for at in new)),
            "dropped_value": max((roles[at].value for at in outside), default=0.0),
            "dropped_qualifier": max((roles[at].qualifier for at in outside), default=0.0),
            "dropped_command": max((roles[at].command for at in new), default=0.0),
        }

    def _of_wording(
        self, candidate: Candidate, accounting: Accounting, counts: Counts, intent: IntentSenses
    ) -> dict[str, float]:
        account, usage, language = accounting.account, intent.usage, self._language
        kept = [
            key
            for key, entry in zip(account.keys, account.entries, strict=True)
            if entry and entry.role not in ("request", "aside", "slip")
        ]
        questions = (usage.asking + 0.3) / (len(usage.templates) + 0.6)
        asked = is_question(plain_words(account.keys, language), language)
        taught = [key for key in kept if key in usage.counts and key not in language.roles]
        slots = {key[1:] for key in kept if key[0] == BLANK} | set(candidate.frame.slots)
        grounds: tuple[Ground, ...] = ("taught", "synonym", "loose")
        acts = any(counts[ground, "action"] for ground in grounds)
        names = any(counts[ground, "thing"] for ground in grounds)
        return {
            "mood": math.log(questions if asked else 1 - questions),
            "no_action": 0.0 if acts else intent.acting,
            "no_thing": 0.0 if names else intent.naming,
            "other_value": float(sum(not intent.agree(candidate.frame, [key]) for key in taught)),
            "new_slots": float(min((len(slots ^ own) for own in usage.slot_sets), default=0)),
            "complaint": float(any(sense.complaint for sense in accounting.senses.all)),
        }

    def _of_values(
        self,
        candidate: Candidate,
        account: Account,
        intent: IntentSenses,
        roles: Sequence[Roles],
        matches: Sequence[tuple[range, ValueMatch]],
    ) -> dict[str, float]:
        sources, usage, language = self._vocabulary.schema.sources, intent.usage, self._language
        free = [filling for filling in candidate.spoken if filling.kind == "free"]
        names = [filling for filling in free if not sources[filling.slot].dictated]
        inside = [at for filling in names for at in range(filling.at, filling.end)]
        plain = {at: candidate.words[at].key for at in inside if not is_titled(candidate.words, at)}
        keys = list(plain.values())
        edges = [plain[at] for f in names for at in (f.at, f.end - 1) if at in plain]
        values = [roles[at].value for filling in free for at in range(filling.at, filling.end)]
        around = [at for f in free for at in (f.at - 1, f.end) if 0 <= at < len(roles)]
        slots = self._vocabulary.schema.intents[candidate.frame.intent].slots
        empty = [slot for slot in slots if slot not in candidate.frame.slots]
        suited = [(at, m) for at, m in matches if any(m.suits(s, sources[s]) for s in empty)]

        def read(filling: Filling) -> list[ValueMatch]:
            """The values that just its words can be read as."""
            return [match for places, match in matches if places == range(filling.at, filling.end)]

        cased = any(is_titled(candidate.words, at) for at in range(len(roles)))
        return {
            "known": math.log1p(sum(filling.kind == "known" for filling in candidate.fillings)),
            "names": float(len(names)),
            "dictated": float(len(free) - len(names)),
            "name_share": len(inside) / len(candidate.words),
            "name_length": max((len(f.words) / usage.longest(f.slot) for f in names), default=0.0),
            "swallowed_words": math.log1p(
                sum(key in usage.counts and key not in language.roles for key in keys)
            ),
            "swallowed_grammar": math.log1p(sum(key in language.roles for key in keys)),
            "swallowed_person": float(any(language.roles.get(key) == "pronoun" for key in keys)),
            "swallowed_value": float(
                any(_swallows(f, places, match) for f in free for places, match in matches)
            ),
            "misplaced": float(
                any(m.origin != "quantity" and not m.cost for f in names for m in read(f))
            ),
            "weak_value": float(
                sum(
                    all(m.cost for m in read(f))
                    for f in candidate.spoken
                    if f.kind == "known" and read(f)
                )
            ),
            "unused_value": float(
                any(_is_unused(places, match, account) for places, match in suited)
            ),
            "ragged": float(sum(k in language.roles and k not in language.articles for k in edges)),
            "least_value": min(values, default=1.0),
            "mean_value": sum(values) / len(values) if values else 1.0,
            "value_beside": max(
                (roles[at].value for at in around if account.keys[at][0] != BLANK), default=0.0
            ),
            "new_before": float(sum(not _follows(f, account, intent) for f in free)),
            "new_before_known": float(
                sum(not _follows(f, account, intent) for f in candidate.spoken if f.kind == "known")
            ),
            "cut_title": float(any(_is_cut_off(at, account, language) for at in around)),
            "uncapitalised": float(cased and any(_is_lower(f) for f in names)),
            "capitalised": float(bool(names) and not any(_is_lower(f) for f in names)),
        }

    def _habits_of(self, intent: IntentSenses) -> Floats:
        words = [w for w, _ in intent.usage.counts.most_common() if w not in self._language.roles]
        return np.stack([_vector(word, self._encoder) for word in [*words[:HABITS], "the"]])

    @cached_property
    def _values(self) -> Floats:
        words = self._vocabulary.catalogue.words
        some = [w for w in words[:: 1 + len(words) // VALUES] if w not in self._language.roles]
        return np.stack([_vector(word, self._encoder) for word in [*some, "the"]])

    def _like_value(self, word: str) -> float:
        """The cosine to the nearest word of a known value: "garage" is one more room."""
        return float((self._values @ _vector(word, self._encoder)).max())

    def _kinship(self, word: str, intent: IntentSenses) -> float:
        """The cosine to the nearest word of the intent's examples."""
        return float((self._habits(intent) @ _vector(word, self._encoder)).max())


@lru_cache(maxsize=8192)
def _vector(word: str, encoder: Encoder | None) -> Floats:
    return unit(encoder.pieces(word).sum(axis=0)) if encoder else spelling(word)


def _counted(account: Account) -> Counts:
    return Counter((entry.ground, entry.role) for entry in account.entries if entry)


def _swallows(filling: Filling, places: range, match: ValueMatch) -> bool:
    inside = filling.at <= places.start and places.stop <= filling.end
    named = not isinstance(match.value, Mention) or bool(match.value.fits)
    return inside and named and not match.cost and match.origin != "example"


def _in_phrase(keys: Sequence[str], at: int, language: Language) -> bool:
    """Whether the word follows a preposition, as one that says where or which does."""
    before = [key for key in keys[:at] if language.roles.get(key) != "determiner"]
    return bool(before) and language.roles.get(before[-1]) == "preposition"


def _is_cut_off(at: int, account: Account, language: Language) -> bool:
    """Whether a word beside a name looks like part of it: by its capital or, if it is unexplained,
    by following a possessive."""
    owned = at > 0 and account.words[at - 1].text.lower().endswith(language.possessives)
    titled = account.keys[at][0] != BLANK and is_titled(account.words, at)
    return titled or (owned and at in account.unexplained)


def _is_unused(places: range, match: ValueMatch, account: Account) -> bool:
    return not match.cost and all(account.keys[at][0] != BLANK for at in places)


def _follows(filling: Filling, account: Account, intent: IntentSenses) -> bool:
    """Whether some example has the same word before this slot, or also opens with it."""
    return (account.keys[filling.at - 1] if filling.at else "", filling.slot) in intent.usage.leads


def _is_lower(filling: Filling) -> bool:
    return all(word.text.islower() for word in filling.words)
