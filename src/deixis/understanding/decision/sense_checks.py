"""The part of an account that the lexicon gives: which words name the command's own action or
thing, and which oppose it."""

from __future__ import annotations

from collections.abc import Iterator

from deixis.data.result import Reason
from deixis.lexicon.senses import DOWN, UP, Sense, opposites, senses_of
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.account import Account, Entry
from deixis.understanding.intent_senses import INFORMING, IntentSenses

UNSAID = frozenset(["set", "start", "select", "go", "play", "order"])  # they go without saying
SWITCHES = frozenset(["on", "off", UP, DOWN])  # particles that are never only idiom
UNDOING = frozenset(["cancel", "stop", "undo", "delete", "pause", "off"])
ALWAYS = 0.9  # the share of examples that name an action, from which a paraphrase must too


class SenseChecks:
    def __init__(
        self, candidate: Candidate, account: Account, intent: IntentSenses, vocabulary: Vocabulary
    ) -> None:
        self._candidate, self._account, self._intent = candidate, account, intent
        self._lexicon, self._sources = senses_of(vocabulary.language), vocabulary.schema.sources
        self._actions = intent.actions(candidate.frame)
        self._habitual = intent.habitual(candidate.frame)
        self.all = self._lexicon.of(account.keys)
        self.asking = [sense for sense in self.all if sense.means & self._actions]
        self.complaints = [sense for sense in self.asking if sense.complaint]

    def enter(self, has_target: bool) -> None:
        """`has_target` tells whether a number is said as the value to go to."""
        for sense in self._readings():
            if self._account.open(sense.at):
                entry = self._as_same(sense, has_target) or self._as_other(sense)
                if entry:
                    self._account.enter(sense.at, entry)

    def _readings(self) -> Iterator[Sense]:
        """A phrase that does not fit may fit word by word, as "put on" in "put the grill on"."""
        for sense in self.all:
            yield sense
            if len(sense.at) > 1:
                for at in sense.at:
                    yield from self._lexicon.alone(self._account.keys, at)

    def _is_taught(self, sense: Sense) -> bool:
        return all(self._intent.usage.knows(self._account.keys[at]) for at in sense.at)

    def _as_same(self, sense: Sense, has_target: bool) -> Entry | None:
        intent, taught = self._intent, self._is_taught(sense)
        if not taught and not intent.on_scale(sense):
            return Entry("thing")
        if intent.informs and self._orders_a_change(sense):
            return Entry("action")
        if same := sense.means & self._actions:
            return Entry("action", "taught") if taught else Entry("action", "synonym", min(same))
        if sense.things & intent.things and not (sense.means and len(self._account.keys) == 1):
            return Entry("thing", "taught" if taught else "synonym")
        if has_target and sense.may_mean & {UP, DOWN} and not sense.complaint:
            return Entry("action", "loose")  # "up to twenty" is twenty, whichever way that is
        dictations = (f.at for f in self._candidate.spoken if self._sources[f.slot].dictated)
        if "tell" in sense.means and sense.at[0] and sense.at[-1] + 1 in dictations:
            return Entry("link", "synonym")  # as "saying"
        return None

    def _orders_a_change(self, sense: Sense) -> bool:
        """As "lock the door" does, which is not to ask whether it is locked."""
        verb = self._account.keys[0]
        changing = sense.means and not (sense.may_mean & INFORMING or sense.things or sense.light)
        return sense.at[0] == 0 and bool(changing) and not self._intent.usage.opens_with(verb)

    def _as_other(self, sense: Sense) -> Entry | None:
        """For a sense that is not the command's own. None leaves its words to later steps."""
        keys, taught = self._account.keys, self._is_taught(sense) and not sense.particle
        if taught and self._intent.agree(self._candidate.frame, [keys[at] for at in sense.at]):
            return None
        if opposites(sense.means) & self._habitual and not (sense.light and len(self.all) > 1):
            text = f"{self._account.said(sense.at)!r} opposes or undoes this command."
            self._account.objections.append(Reason("out_of_scope", text))
            return Entry("action")
        if taught:
            return None
        if sense.light and self._leaves_its_sense(sense):
            return Entry("action", "light")
        same = sense.may_mean & (self._habitual if sense.particle else self._actions)
        if same and not self._undoes(sense):
            return Entry("action", "loose", min(same))
        if len(sense.at) == 1 and sense.particle:
            return Entry("action") if sense.means & SWITCHES else Entry("link", "loose")
        light = any(verb.light for verb in self._lexicon.alone(keys, sense.at[0]))
        return Entry("action") if len(sense.at) > 1 and sense.means and not light else None

    def _leaves_its_sense(self, verb: Sense) -> bool:
        """Whether other words say what a light verb does. In "stop kicking" it is an object."""
        before = (other for other in self.all if other.at[-1] + 1 == verb.at[0])
        if any(other.means and not (other.light or other.particle) for other in before):
            return False
        return bool(not verb.means or self.asking or self._candidate.frame.slots)

    def _undoes(self, sense: Sense) -> bool:
        """As in "cancel the take-off" and "off mute", where the command's own action follows."""
        later = (other for other in self.asking if other.at[0] > sense.at[-1])
        return bool(sense.means & UNDOING) and any(not other.particle for other in later)

    def name_an_action(self) -> bool:
        """Words such as "the orders" do not say to erase them, nor "drop it" to stop. A value
        needs no verb where the action goes without saying, as in "lamp red"."""
        account, intent, fillings = self._account, self._intent, self._candidate.fillings
        if intent.chosen(self._candidate.frame) or account.count("loose", "action"):
            return True
        if not account.familiar and not fillings:
            return False
        if intent.acting < ALWAYS or intent.informs or account.count("light"):
            return True
        if any(sense.may_mean & self._actions for sense in self.all):
            return True
        if any(map(intent.usage.opens_with, account.keys)):
            return True
        return bool(fillings and (self._habitual & UNSAID or account.count("little", "request")))

    def switches(self) -> set[int]:
        """The words that say on or off, up or down."""
        return {at for s in self.all if s.particle and s.means & SWITCHES for at in s.at}
