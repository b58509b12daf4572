"""Explains each word of a candidate by its intent's examples, and leaves the rest unexplained.

The steps go from the surest evidence to the weakest, and each looks only at words that are still
open. What no step explains stays unexplained, so a new kind of word fails closed.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from deixis.data.result import Reason, WordRole
from deixis.lexicon import concepts
from deixis.lexicon.language import Phrases
from deixis.understanding.analysis.roles import LIKELY, Roles
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.account import Account, Entry
from deixis.understanding.decision.free_text import check_free_text
from deixis.understanding.decision.mood import check_mood, no_command
from deixis.understanding.decision.sense_checks import SenseChecks
from deixis.understanding.decision.untaught_uses import check_uses
from deixis.understanding.decision.value_checks import ValueChecks
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.usage import BLANK

CERTAIN = 0.9  # the chance from which the role tagger alone may refuse a sentence as talk


class Accounting:
    """For one command. `roles` has one item for each of the candidate's words, `core` tells where
    they begin and end between any asides, and `manner` has the most that a word of the intent's
    examples has of each role."""

    def __init__(
        self,
        candidate: Candidate,
        intent: IntentSenses,
        vocabulary: Vocabulary,
        roles: Sequence[Roles],
        core: tuple[int, int],
        manner: Roles,
        matches: Sequence[tuple[range, ValueMatch]],
    ) -> None:
        self._candidate, self._intent, self._usage = candidate, intent, intent.usage
        self._vocabulary, self._language = vocabulary, vocabulary.language
        self._roles, self._core, self._manner = roles, core, manner
        self.account = account = Account(candidate)
        self._keys = account.keys
        self.senses = SenseChecks(candidate, account, intent, vocabulary)
        self._acting = {at for s in self.senses.all if s.means or s.light for at in s.at}
        self._values = ValueChecks(candidate, account, intent, vocabulary, matches)
        self._values.check_choices()
        valued = [at for at, own in enumerate(roles) if own.value > LIKELY]
        check_free_text(candidate, account, vocabulary, valued)
        if candidate.match == "similar":
            self._explain()
        for at in self._open():  # the grammar derives it
            account.entries[at] = Entry(self._role_of(at), "taught")
        check_uses(candidate, account, intent, vocabulary)

    def _explain(self) -> None:
        account, language, senses, values = self.account, self._language, self.senses, self._values
        self._courtesy()
        self._asides()
        talking = any(roles.talk > LIKELY for roles in self._roles)
        check_mood(
            account, self._candidate.frame, self._intent, language, senses.complaints, talking
        )
        values.check_links(senses.all)
        values.check_source()
        values.check_leftovers()
        self._untaught(language.relations, Entry("link"))
        # No variety explains a link in another sense, or a word that says when, which way or how
        # many.
        binding = {*account.unexplained, *senses.switches()}
        self._talk()
        senses.enter(values.has_target)
        self._compounds()
        if self._intent.informs and (asks := language.questions.ends(self._keys, 0)):
            account.enter(filter(self._is_open, range(asks[0])), Entry("request", "little"))
        binding.update(self._untaught(language.timings, Entry("qualifier")))
        self._untaught(language.idle, Entry("link", "little"))
        for at in self._open():
            account.entries[at] = self._by_word(at)
        values.find_unknown()
        if self._intent.varied:
            self._excuse(set(account.doubts) - binding)
        else:
            self._conclude()

    def _is_open(self, at: int) -> bool:
        return self.account.entries[at] is None

    def _open(self) -> list[int]:
        return [at for at, entry in enumerate(self.account.entries) if entry is None]

    def _spans(self, phrases: Phrases) -> Iterator[tuple[int, int]]:
        for start, end in phrases.spans(self._keys):
            if not any(self.account.entries[start:end]):
                yield start, end

    def _role_of(self, at: int) -> WordRole:
        if at in self._acting or self._keys[at] in self._usage.verbs:
            return "action"
        if self._keys[at] in self._language.roles:
            return "link"
        return "action" if self._opens(at) else "thing"

    def _opens(self, at: int) -> bool:
        """Whether the command begins with this word."""
        before = self.account.entries[:at]
        return all(entry and entry.role in ("request", "aside", "slip") for entry in before)

    def _courtesy(self) -> None:
        account, language = self.account, self._language
        complaining = {at for sense in self.senses.all if sense.complaint for at in sense.at}
        for start, end in self._spans(language.courtesy):
            if start not in complaining:  # as in "too quickly"
                account.enter(range(start, end), Entry("request", "little"))
        for start, end in self._spans(language.idle):
            wish = language.roles.get(self._keys[start]) == "pronoun" and end > start + 1
            if wish and not all(map(self._usage.knows, self._keys[start:end])):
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
        """Those that no slot took a word of, and that are more than the project's own words."""
        account, roles, known = self.account, self._language.roles, self._vocabulary.neighbours
        start, end = self._core
        for places in filter(None, (range(start), range(end, len(self._keys)))):
            keys = [self._keys[at] for at in places]
            clause = any(roles.get(key) in ("pronoun", "verb") for key in keys)
            foreign = any(key not in known and key not in roles for key in keys)
            switching = not clause and not self.senses.switches().isdisjoint(places)
            if (clause or foreign) and not switching and all(key[0] != BLANK for key in keys):
                account.enter(filter(self._is_open, places), Entry("aside", "tagged"))

    def _talk(self) -> None:
        """Unless the examples talk too, or it is a statement that asks: "it's too dark", or "I'm
        in the mood for"."""
        account, asking = self.account, self.senses.asking
        if self._manner.talk > LIKELY or self.senses.complaints:
            return
        places = (at for at in self._open() if self._keys[at] not in self._language.timings)
        if not (talk := [at for at in places if self._roles[at].talk > LIKELY]):
            return
        phrased = any(at in talk for sense in asking if sense.at[1:] for at in sense.at)
        if phrased or all(self._keys[at] in self._usage.counts for at in talk):
            return
        account.enter(talk, Entry("talk"))
        chances = [roles.talk for roles in self._roles]
        certain = max(chances[at] for at in talk) > CERTAIN and not self._intent.varied
        if certain or sum(chances) > LIKELY * len(chances):
            account.objections.append(no_command(account.said(talk)))

    def _compounds(self) -> None:
        """Two words that the examples write as one, as "head lights"."""
        for pair in pairwise(self._open()):
            first, second = pair
            joins = second == first + 1 and self._usage.knows(
                self._keys[first] + self._keys[second]
            )
            if joins and self._is_open(first):
                self.account.enter(pair, Entry("thing", "synonym"))

    def _untaught(self, phrases: Phrases, entry: Entry) -> list[int]:
        """Enters those of the phrases that the examples lack, and gives their places."""
        places: list[int] = []
        for start, end in self._spans(phrases):
            if not all(map(self._usage.knows, self._keys[start:end])):
                places += range(start, end)
        self.account.enter(places, entry)
        return places

    def _by_word(self, at: int) -> Entry:
        key, roles, language = self._keys[at], self._roles[at], self._language
        role = self._role_of(at)
        if self._usage.knows(key):
            return Entry(role, "taught")
        subject = key in language.subjects and language.roles.get(key) == "pronoun"
        if subject and self._opens(at) and not (self._intent.informs or self.senses.complaints):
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
        nouns = self._intent.synsets
        return min((nouns[s] for s in concepts.senses(key) if s in nouns), default=None)

    def _excuse(self, places: Iterable[int]) -> None:
        """An intent with varied examples gets the benefit of the doubt, for the judge to weigh."""
        for at in places:
            if entry := self.account.entries[at]:
                self.account.entries[at] = entry._replace(ground="variety")

    def _conclude(self) -> None:
        """A qualifier refuses, and so does talk with other new words."""
        account = self.account
        roles = {at: entry.role for at in account.unexplained if (entry := account.entries[at])}
        if {*roles.values()} > {"talk"}:
            account.objections.append(no_command(account.said(roles)))
        if qualifier := [at for at, role in roles.items() if role == "qualifier"]:
            text = f"The command has no slot for {account.said(qualifier)!r}."
            account.objections.append(Reason("unknown_value", text))
        account.elliptic = account.elliptic or not self.senses.name_an_action()
