"""Explains each word of a candidate by its intent's examples, and leaves the rest unexplained.

The steps go from the surest evidence to the weakest, and each looks only at words that are still
open. What no step explains stays unexplained, so a new kind of word fails closed.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from deixis.data.result import Reason, WordRole
from deixis.lexicon import concepts
from deixis.lexicon.language import Phrases
from deixis.lexicon.senses import DOWN, UP, Sense, opposites, senses_of
from deixis.understanding.analysis.asides import core_of
from deixis.understanding.analysis.roles import LIKELY, Roles
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.account import Account, Entry
from deixis.understanding.decision.free_text import check_free_text
from deixis.understanding.decision.mood import check_mood, no_command
from deixis.understanding.decision.value_checks import ValueChecks
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.usage import BLANK

CERTAIN = 0.9  # the chance from which the role tagger alone may refuse a sentence as talk
UNSAID = frozenset(["set", "start", "select", "go", "play", "order"])  # they go without saying
SWITCHES = frozenset(["on", "off", UP, DOWN])  # particles that are never only idiom
UNDOING = frozenset(["cancel", "stop", "undo", "delete", "pause", "off"])
ALWAYS = 0.9  # the share of examples that name an action, from which a paraphrase must too


class Accounting:
    """For one command. `roles` has one item for each of the candidate's words, and `manner` the
    most that a word of the intent's examples has of each role."""

    def __init__(
        self,
        candidate: Candidate,
        intent: IntentSenses,
        vocabulary: Vocabulary,
        roles: Sequence[Roles],
        manner: Roles,
        matches: Sequence[tuple[range, ValueMatch]],
    ) -> None:
        self._candidate, self._intent, self._usage = candidate, intent, intent.usage
        self._vocabulary, self._language = vocabulary, vocabulary.language
        self._roles, self._manner = roles, manner
        self.account = account = Account(candidate)
        self._keys, self._actions = account.keys, intent.actions(candidate.frame)
        self._habitual = intent.habitual(candidate.frame)
        self.senses = senses_of(self._language).of(self._keys)
        self.values = ValueChecks(candidate, account, intent, vocabulary, matches)
        self.values.check_choices()
        valued = [at for at, own in enumerate(roles) if own.value > LIKELY]
        check_free_text(candidate, account, vocabulary, valued)
        if candidate.match != "similar":
            for at in self._open():
                account.entries[at] = Entry(self._role_of(at), "taught")
            return
        self._courtesy()
        self._asides()
        self._complaints = [s for s in self.senses if s.complaint and s.means & self._actions]
        check_mood(account, candidate.frame, intent, self._language, self._complaints)
        self.values.check_links(self.senses)
        self.values.check_source()
        self.values.check_leftovers()
        # No variety explains a link in another sense, or a word that says when or how many.
        self._binding = set(account.unexplained)
        self._talk()
        self._binding_words(self._language.relations, "link")
        self._senses()
        self._compounds()
        self._binding_words(self._language.timings, "qualifier")
        for start, end in self._spans(self._language.idle):
            if not all(map(self._usage.knows, self._keys[start:end])):
                wish = self._language.roles.get(self._keys[start]) == "pronoun" and end > start + 1
                account.enter(range(start, end), Entry("request" if wish else "link", "little"))
        for at in self._open():
            account.entries[at] = self._by_word(at)
        self.values.find_unknown()
        self._conclude()

    def _open(self) -> list[int]:
        return [at for at, entry in enumerate(self.account.entries) if entry is None]

    def _spans(self, phrases: Phrases) -> Iterator[tuple[int, int]]:
        return (span for span in phrases.spans(self._keys) if self.account.open(range(*span)))

    def _role_of(self, at: int) -> WordRole:
        if any(at in sense.at and (sense.means or sense.light) for sense in self.senses):
            return "action"
        if self._keys[at] in self._usage.verbs:
            return "action"
        if self._keys[at] in self._language.roles:
            return "link"
        opens = all(entry and entry.role == "request" for entry in self.account.entries[:at])
        return "action" if opens else "thing"

    def _courtesy(self) -> None:
        account, language = self.account, self._language
        complaining = {at for sense in self.senses if sense.complaint for at in sense.at}
        for start, end in self._spans(language.courtesy):
            if start not in complaining:  # as in "too quickly"
                account.enter(range(start, end), Entry("request", "little"))
        # "No, turn it off" and "no stop" object to what is going on, and negate nothing.
        urgent = self._vocabulary.schema.intents[self._candidate.frame.intent].urgent
        for at, key in enumerate(self._keys[:-1]):
            editing = key in language.editing and (urgent or account.words[at].trail == ",")
            if editing and not self._usage.knows(key):
                account.entries[at] = Entry("slip", "little")
            elif account.entries[at] is None and key not in language.idle:
                break

    def _asides(self) -> None:
        """Those that no slot took a word of."""
        start, end = core_of(self.account.words, self._roles, self._language)
        for places in (range(start), range(end, len(self._keys))):
            if all(self._keys[at][0] != BLANK for at in places):
                remark = [at for at in places if self.account.open([at])]
                self.account.enter(remark, Entry("aside", "tagged"))

    def _talk(self) -> None:
        """Unless the examples talk too, or it is a statement that asks: "it's too dark", or "I'm
        in the mood for"."""
        account, asking = self.account, [s for s in self.senses if s.means & self._actions]
        if self._manner.talk > LIKELY or self._complaints:
            return
        wishes = {
            at for a, b in self._language.idle.spans(self._keys) for at in range(a, b) if b > a + 1
        }
        talk = [at for at in self._open() if self._roles[at].talk > LIKELY and at not in wishes]
        phrased = any(at in talk for sense in asking if sense.at[1:] for at in sense.at)
        if phrased or all(self._keys[at] in self._usage.counts for at in talk):
            return
        account.enter(talk, Entry("talk"))
        chances = [roles.talk for roles in self._roles]
        if max(chances[at] for at in talk) > CERTAIN or sum(chances) > LIKELY * len(chances):
            account.objections.append(no_command(account.said(talk)))

    def _senses(self) -> None:
        """A phrase that does not fit may fit word by word, as "put on" in "put the grill on"."""
        lexicon = senses_of(self._language)
        for phrase in self.senses:
            parts = [s for at in phrase.at if phrase.at[1:] for s in lexicon.alone(self._keys, at)]
            for sense in (phrase, *parts):
                if self.account.open(sense.at) and (entry := self._by_sense(sense)):
                    self.account.enter(sense.at, entry)

    def _by_sense(self, sense: Sense) -> Entry | None:
        """None where the lexicon has nothing to say."""
        intent, actions, keys = self._intent, self._actions, [self._keys[at] for at in sense.at]
        taught = all(map(self._usage.knows, keys))
        if not taught and not intent.on_scale(sense):
            return Entry("thing")
        if same := sense.means & actions:
            return Entry("action", "taught") if taught else Entry("action", "synonym", min(same))
        if sense.things & intent.things and not (sense.means and len(self._keys) == 1):
            return Entry("thing", "taught" if taught else "synonym")
        if sense.means & {UP, DOWN} and self.values.has_target and not sense.complaint:
            return Entry("link", "synonym")  # "up to twenty" is twenty, whichever way that is
        if opposites(sense.means) & self._habitual and not (sense.light and len(self.senses) > 1):
            text = f"{self.account.said(sense.at)!r} opposes or undoes this command."
            self.account.objections.append(Reason("out_of_scope", text))
            return Entry("action")
        if taught and not sense.particle:
            return None
        others = [other for other in self.senses if other.at[0] != sense.at[0]]
        acting = [other for other in others if other.means & actions]
        # A second verb says what the first is done to, as in "stop kicking".
        governed = any(
            o.at[-1] + 1 == sense.at[0] and o.means and not (o.light or o.particle) for o in others
        )
        if (
            sense.light
            and not governed
            and (not sense.means or acting or self._candidate.frame.slots)
        ):
            return Entry("action", "light")
        # In "cancel the take-off" and "off mute" the action follows, and is no synonym but undone.
        undoes = sense.means & UNDOING and any(
            other.at[0] > sense.at[-1] and not other.particle for other in acting
        )
        if (
            same := sense.may_mean & (self._habitual if sense.particle else actions)
        ) and not undoes:
            return Entry("action", "loose", min(same))
        if sense.particle and len(keys) == 1:
            return Entry("action") if sense.means & SWITCHES else Entry("link", "loose")
        verb = senses_of(self._language).alone(self._keys, sense.at[0])
        idiom = len(keys) > 1 and sense.means and not any(own.light for own in verb)
        return Entry("action") if idiom else None

    def _compounds(self) -> None:
        """Two words that the examples write as one, as "head lights"."""
        for at in self._open()[:-1]:
            pair = (at, at + 1)
            if self.account.open(pair) and self._usage.knows(self._keys[at] + self._keys[at + 1]):
                self.account.enter(pair, Entry("thing", "synonym"))

    def _binding_words(self, phrases: Phrases, role: WordRole) -> None:
        for start, end in self._spans(phrases):
            if not all(map(self._usage.knows, self._keys[start:end])):
                self.account.enter(range(start, end), Entry(role))
                self._binding.update(range(start, end))

    def _by_word(self, at: int) -> Entry:
        key, roles, language = self._keys[at], self._roles[at], self._language
        role = self._role_of(at)
        if self._usage.knows(key):
            return Entry(role, "taught")
        subject = key in language.subjects and language.roles.get(key) == "pronoun"
        if subject and not (self._intent.informs or self._complaints):
            return Entry("talk")  # "I'll text her later" tells, and does not ask
        if key in language.roles or key in language.placeholders:
            return Entry("link", "little")
        if not self._intent.names.isdisjoint(language.forms(key)):
            return Entry(role, "synonym")
        for near in self._vocabulary.neighbours.near(key):
            if near.how == "sound" and near.word in self._usage.counts:
                return Entry(role, "loose", near.word)
        if roles.request > LIKELY:
            return Entry("request", "tagged")
        if role == "thing" and (other := self._same_thing(key)):
            return Entry(role, "loose", other)
        return Entry("qualifier" if roles.qualifier > LIKELY else role)

    def _same_thing(self, key: str) -> str | None:
        """An example's noun that shares a sense with this one. WordNet's verbs are too loose."""
        if self._language.code != "en" or concepts.parts_of_speech(key)[:1] != ("noun",):
            return None
        return min(concepts.synonyms(key) & self._usage.counts.keys(), default=None)

    def _conclude(self) -> None:
        """A qualifier refuses, and so does talk with other new words. An intent with varied examples is given the benefit of the
        doubt, which the judge then weighs."""
        account, varied = self.account, self._intent.varied
        by_role: dict[WordRole, list[int]] = {}
        for at in account.unexplained:
            entry = account.entries[at]
            assert entry is not None
            by_role.setdefault(entry.role, []).append(at)
        if "talk" in by_role and len(by_role) > 1 and not varied:
            account.objections.append(no_command(account.said(account.unexplained)))
        if (qualifier := by_role.get("qualifier")) and not varied:
            text = f"The command has no slot for {account.said(qualifier)!r}."
            account.objections.append(Reason("unknown_value", text))
        account.elliptic |= not varied and not self._names_an_action()
        for role, places in by_role.items():
            if varied and role != "value":
                account.enter(set(places) - self._binding, Entry(role, "variety"))

    def _names_an_action(self) -> bool:
        """ "The orders" does not say to erase them, nor "drop it" to stop. A value needs no verb
        where the action goes without saying, as in "lamp red"."""
        account, intent, fillings = self.account, self._intent, self._candidate.fillings
        if intent.chosen(self._candidate.frame) or account.count("loose", "action"):
            return True
        if not account.familiar and not fillings:
            return False
        if intent.acting < ALWAYS or intent.informs or account.count("light"):
            return True
        if any(sense.may_mean & self._actions for sense in self.senses):
            return True
        if any(map(self._usage.opens_with, self._keys)):
            return True
        return bool(fillings and (self._habitual & UNSAID or account.count("little", "request")))
