"""What the judge is told of a candidate, beside its proposer's scores. No feature names a word or
an intent, so that what is learned on some projects holds on others."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np

from deixis.data.arrays import Floats, unit
from deixis.fusion.mentions import Mention
from deixis.lexicon.encoder import Encoder
from deixis.lexicon.language import Language
from deixis.understanding.analysis.asides import core_of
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

Matches = Sequence[tuple[range, ValueMatch]]

# The feature that counts an account's words of each ground and role.
_FAMILIAR: tuple[Ground, ...] = ("taught", "synonym", "loose")
_NEW_ROLES = ("action", "thing", "link", "qualifier", "talk", "value")
_COUNTED: Mapping[tuple[str, str], str] = {
    **{(own, role): own for own in (*_FAMILIAR, "light") for role in ("action", "thing")},
    **{(own, role): f"new_{role}" for own in ("none", "variety") for role in _NEW_ROLES},
    ("little", "link"): "little",
    ("tagged", "request"): "tagged_request",
    ("tagged", "aside"): "tagged_aside",
}
_UNCOUNTED = dict.fromkeys(_COUNTED.values(), 0.0)
# Of a candidate with no free text.
_NO_TEXT = {"least_value": 1.0, "mean_value": 1.0} | dict.fromkeys(
    (
        "names", "dictated", "name_share", "name_length", "swallowed_words", "swallowed_grammar",
        "swallowed_person", "swallowed_value", "misplaced", "ragged", "value_beside", "new_before",
        "cut_title", "uncapitalised", "capitalised",
    ),
    0.0,
)  # fmt: skip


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
        self._constants = lru_cache(maxsize=None)(self._of_intent)
        self._like_value = lru_cache(maxsize=8192)(self._value_likeness)
        self._kinship = lru_cache(maxsize=8192)(self._habit_likeness)

    @cached_property
    def _variety(self) -> float:
        """The share of the intents that are varied: 1 for a crowd's sentences."""
        return sum(intent.varied for intent in self._intents.values()) / len(self._intents)

    def gather(self, candidate: Candidate, passage: Passage) -> tuple[Account, dict[str, float]]:
        """Its account, and its features."""
        name = candidate.frame.intent
        intent, manner = self._intents[name], self._manners[name]
        roles, matches = passage.along(candidate.words)
        whole = roles is passage.roles
        core = passage.core if whole else core_of(candidate.words, roles, self._language)
        accounting = Accounting(candidate, intent, self._vocabulary, roles, core, manner, matches)
        account, repairs = accounting.account, [repair.kind for repair in candidate.repairs]
        features = self._constants(name) | _counted(account)
        features |= self._of_account(account, intent, roles)
        features |= self._of_wording(candidate, accounting, intent)
        features |= self._of_values(candidate, account, intent, matches)
        features |= self._of_free_text(candidate, account, intent, roles, matches)
        features |= _of_passage(passage)
        features["corrected"] = float("correction" in repairs)
        features["mended"] = float(sum(kind in ("sound", "missing", "extra") for kind in repairs))
        features["skipped"] = float(max(0, len(passage.words) - len(candidate.words)))
        return account, features

    def _of_intent(self, name: str) -> dict[str, float]:
        intent = self._intents[name]
        return {
            "examples_talk": self._manners[name].talk,
            "examples": math.log1p(len(intent.usage.templates)),
            "novelty": intent.novelty,
            "variety": self._variety,
            "intents": math.log(len(self._manners)),
            "encoded": float(self._encoder is not None),
            "english": float(self._language.code == "en"),
        }

    def _of_account(
        self, account: Account, intent: IntentSenses, roles: Sequence[Roles]
    ) -> dict[str, float]:
        keys, language = account.keys, self._language
        new = rivals = 0
        least_aside, value, qualifier, command, phrase = math.inf, 0.0, 0.0, 0.0, False
        kinships, likenesses = [], []
        for at, entry in enumerate(account.entries):
            if not entry or entry.ground in ("slot", "taught"):
                continue
            own, key = roles[at], keys[at]
            value, qualifier = max(value, own.value), max(qualifier, own.qualifier)
            if entry.ground == "tagged":
                least_aside = min(least_aside, own.aside + own.request)
            elif entry.ground in ("none", "variety"):
                new, command = new + 1, max(command, own.command)
                phrase = phrase or _in_phrase(keys, at, language)
                if key not in language.roles and key[0] != BLANK:
                    rivals += key in self._vocabulary.terminals
                    kinships.append(self._kinship(key, intent))
                    likenesses.append(self._like_value(key))
        codes = [reason.code for reason in account.objections]
        return {
            "least_aside": 1.0 if least_aside == math.inf else least_aside,
            "opposed": float("out_of_scope" in codes),
            "leftover": float("ambiguous" in codes),
            "elliptic": float(account.elliptic),
            "unknown": float(account.unknown is not None),
            "new_share": new / len(keys),
            "rival_words": math.log1p(rivals),
            "strangest": min(kinships) if kinships else 1.0,
            "like_value": max(likenesses) if likenesses else 0.0,
            "new_phrase": float(phrase),
            "dropped_value": value,
            "dropped_qualifier": qualifier,
            "dropped_command": command,
        }

    def _of_wording(
        self, candidate: Candidate, accounting: Accounting, intent: IntentSenses
    ) -> dict[str, float]:
        account, usage, language = accounting.account, intent.usage, self._language
        slots, familiar, other_values = set(candidate.frame.slots), set(), 0
        for key, entry in zip(account.keys, account.entries, strict=True):
            if not entry or entry.role in ("request", "aside", "slip"):
                continue
            if entry.ground in _FAMILIAR:
                familiar.add(entry.role)
            if key[0] == BLANK:
                slots.add(key[1:])
            elif key in usage.counts and key not in language.roles:
                other_values += not intent.agree(candidate.frame, [key])
        questions = (usage.asking + 0.3) / (len(usage.templates) + 0.6)
        asked = is_question(plain_words(account.keys, language), language)
        return {
            "mood": math.log(questions if asked else 1 - questions),
            "no_action": 0.0 if "action" in familiar else intent.acting,
            "no_thing": 0.0 if "thing" in familiar else intent.naming,
            "other_value": float(other_values),
            "new_slots": float(_fewest_changes(slots, usage.slot_sets)),
            "complaint": float(any(sense.complaint for sense in accounting.senses.all)),
        }

    def _of_values(
        self, candidate: Candidate, account: Account, intent: IntentSenses, matches: Matches
    ) -> dict[str, float]:
        sources = self._vocabulary.schema.sources
        weak = new_before = 0
        for filling in candidate.spoken:
            if filling.kind == "known":
                costs = [match.cost for match in _read(filling, matches)]
                weak += bool(costs) and all(costs)
                new_before += not _follows(filling, account, intent)
        empty = intent.slots.keys() - candidate.frame.slots.keys()
        unused = [m for places, m in matches if _is_unused(places, m, account)] if empty else []
        return {
            "known": math.log1p([filling.kind for filling in candidate.fillings].count("known")),
            "weak_value": float(weak),
            "unused_value": float(any(m.suits(s, sources[s]) for m in unused for s in empty)),
            "new_before_known": float(new_before),
        }

    def _of_free_text(
        self,
        candidate: Candidate,
        account: Account,
        intent: IntentSenses,
        roles: Sequence[Roles],
        matches: Matches,
    ) -> Mapping[str, float]:
        if not (free := [filling for filling in candidate.spoken if filling.kind == "free"]):
            return _NO_TEXT
        sources, language = self._vocabulary.schema.sources, self._language
        names = [filling for filling in free if not sources[filling.slot].dictated]
        values = [own.value for filling in free for own in roles[filling.at : filling.end]]
        around = [at for f in free for at in (f.at - 1, f.end) if 0 <= at < len(roles)]
        beside = [roles[at].value for at in around if account.keys[at][0] != BLANK]
        swallowed = [_swallows(f, places, match) for f in free for places, match in matches]
        return {
            **(self._of_names(names, candidate, intent, matches) if names else _NO_TEXT),
            "dictated": float(len(free) - len(names)),
            "swallowed_value": float(any(swallowed)),
            "least_value": min(values),
            "mean_value": sum(values) / len(values),
            "value_beside": max(beside) if beside else 0.0,
            "new_before": float(sum([not _follows(f, account, intent) for f in free])),
            "cut_title": float(any(_is_cut_off(at, account, language) for at in around)),
        }

    def _of_names(
        self, names: Sequence[Filling], candidate: Candidate, intent: IntentSenses, matches: Matches
    ) -> dict[str, float]:
        """Of the free text that is not dictation."""
        words, usage, language = candidate.words, intent.usage, self._language
        inside = taught = grammar = ragged = 0
        length, person, misplaced, lower = 0.0, False, False, False
        for name in names:
            inside += len(name.words)
            length = max(length, len(name.words) / usage.longest(name.slot))
            lower = lower or all(word.text.islower() for word in name.words)
            for match in _read(name, matches):
                misplaced |= match.origin != "quantity" and not match.cost
            for at in range(name.at, name.end):
                if is_titled(words, at):
                    continue
                if (key := words[at].key) not in language.roles:
                    taught += key in usage.counts
                    continue
                grammar += 1
                person |= language.roles[key] == "pronoun"
                if key not in language.articles:
                    ragged += (at == name.at) + (at == name.end - 1)
        return {
            "names": float(len(names)),
            "name_share": inside / len(words),
            "name_length": length,
            "swallowed_words": math.log1p(taught),
            "swallowed_grammar": math.log1p(grammar),
            "swallowed_person": float(person),
            "misplaced": float(misplaced),
            "ragged": float(ragged),
            "uncapitalised": float(lower and any(is_titled(words, at) for at in range(len(words)))),
            "capitalised": float(not lower),
        }

    def _habits_of(self, intent: IntentSenses) -> Floats:
        words = [w for w, _ in intent.usage.counts.most_common() if w not in self._language.roles]
        return np.stack([_vector(word, self._encoder) for word in [*words[:HABITS], "the"]])

    @cached_property
    def _values(self) -> Floats:
        words = self._vocabulary.catalogue.words
        some = [w for w in words[:: 1 + len(words) // VALUES] if w not in self._language.roles]
        return np.stack([_vector(word, self._encoder) for word in [*some, "the"]])

    def _value_likeness(self, word: str) -> float:
        """The cosine to the nearest word of a known value: "garage" is one more room."""
        return float(np.maximum.reduce(self._values.dot(_vector(word, self._encoder))))

    def _habit_likeness(self, word: str, intent: IntentSenses) -> float:
        """The cosine to the nearest word of the intent's examples."""
        return float(np.maximum.reduce(self._habits(intent).dot(_vector(word, self._encoder))))


@lru_cache(maxsize=8192)
def _vector(word: str, encoder: Encoder | None) -> Floats:
    return unit(np.add.reduce(encoder.pieces(word))) if encoder else spelling(word)


def _counted(account: Account) -> dict[str, float]:
    counts: dict[str, int] = {}
    for entry in account.entries:
        if entry and (name := _COUNTED.get((entry.ground, entry.role))):
            counts[name] = counts.get(name, 0) + 1
    return _UNCOUNTED | {name: math.log1p(count) for name, count in counts.items()}


def _of_passage(passage: Passage) -> dict[str, float]:
    talk = [own.talk for own in passage.roles]
    return {
        "most_talk": max(talk),
        "most_aside": max([own.aside for own in passage.roles]),
        "mean_talk": sum(talk) / len(talk),
        "length": math.log(len(passage.words)),
    }


def _fewest_changes(slots: set[str], taught: Collection[frozenset[str]]) -> int:
    """How many slots it takes to add or drop, to have those of some example."""
    return 0 if frozenset(slots) in taught else min([len(slots ^ own) for own in taught], default=0)


def _read(filling: Filling, matches: Matches) -> list[ValueMatch]:
    """The values that just its words can be read as."""
    own = range(filling.at, filling.end)
    return [match for places, match in matches if places == own]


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
    if match.cost or account.keys[places.start][0] == BLANK:
        return False
    return all(account.keys[at][0] != BLANK for at in places)


def _follows(filling: Filling, account: Account, intent: IntentSenses) -> bool:
    """Whether some example has the same word before this slot, or also opens with it."""
    return (account.keys[filling.at - 1] if filling.at else "", filling.slot) in intent.usage.leads
