"""A turn that may lean on the command before it: a fragment, or a command with a pronoun."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

from deixis.data.meaning import Frame, sequence
from deixis.data.schema import QUANTITIES
from deixis.fusion.binding import bind
from deixis.fusion.mentions import Mention
from deixis.lexicon.senses import senses_of
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.cues import is_pronoun
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import TIE, Candidate, Filling
from deixis.understanding.decision.account import Account
from deixis.understanding.decision.choice import Chosen
from deixis.understanding.decision.verdict import MIN_CONFIDENCE
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.parsing.taught import Taught
from deixis.understanding.resolution.completion import completed, missing_slot, well_formed
from deixis.understanding.resolution.follow_ups import Completer, FollowUp
from deixis.understanding.resolution.fragments import Fragment
from deixis.understanding.resolution.pronouns import Rewording, rewordings
from deixis.understanding.resolution.references import resolved
from deixis.understanding.usage import BLANK, Usage

# No judge sees a fragment. All its words are explained, but the user may mean an older command.
CONFIDENCE = 0.9
LONGEST_FRAGMENT = 14  # words
MOSTLY = 0.5  # of an intent's examples
MOST_REFERENTS = 3  # names that are tried for a pronoun, since each costs a reading


class Follower:
    """`single` chooses one command for an analysis, with no regard for the history."""

    def __init__(
        self,
        usage: Mapping[str, Usage],
        vocabulary: Vocabulary,
        taught: Taught,
        single: Callable[[Analysis], Chosen | None],
    ) -> None:
        self._usage, self._vocabulary, self._taught, self._single = (
            usage,
            vocabulary,
            taught,
            single,
        )
        self._schema, self._language = vocabulary.schema, vocabulary.language

    @cached_property
    def _intents(self) -> dict[str, IntentSenses]:
        return {
            name: IntentSenses(name, usage, self._vocabulary)
            for name, usage in self._usage.items()
            if self._schema.intents[name].command
        }

    def read(self, analysis: Analysis) -> Chosen | None:
        """A taught example keeps its own meaning, and a rejected one stays rejected."""
        earlier = self._earlier(analysis) if analysis.situation.context.history else None
        if (
            earlier is None
            or self._taught.key_of(analysis)
            or self._taught.rejects_fluent(analysis)
        ):
            return self._unsupported(self._single(analysis), analysis, None)
        if len(analysis.words) <= LONGEST_FRAGMENT and (whole := self._whole(analysis, earlier)):
            return whole
        chosen = self._single(analysis)
        return self._named(chosen, analysis, earlier) or self._unsupported(
            chosen, analysis, earlier
        )

    def _earlier(self, analysis: Analysis) -> Frame | None:
        """The last meaning, if it is this model's. An open question is about something newer."""
        context = analysis.situation.context
        last = context.history[-1]
        known = last.commands and all(command.intent in self._intents for command in last.commands)
        if context.pending or analysis.silent or not (known and well_formed(last, self._schema)):
            return None
        return completed(last, self._schema)

    def _whole(self, analysis: Analysis, earlier: Frame) -> Chosen | None:
        """After several commands, "again" and "them" are about all, and the rest about any one."""
        fragment = Fragment(analysis)
        completer = Completer(fragment, self._intents)
        each = [completer.follow_ups(command) for command in reversed(earlier.commands)]
        if not (found := [own for follow_ups in each for own in follow_ups]):
            return None
        first = found[0]
        frames = list(dict.fromkeys(own.frame for own in found))
        guessed = first.guessed
        if len(each) > 1 and (
            fragment.plural or ("repeating" in fragment.kinds and not first.parts)
        ):
            frames = [sequence(dict.fromkeys(own[0].frame for own in reversed(each) if own))]
            guessed = any(len({f.frame for f in own}) != 1 or own[0].guessed for own in each)
        return self._chosen(first._replace(guessed=guessed), frames, analysis)

    def _chosen(self, own: FollowUp, frames: Sequence[Frame], analysis: Analysis) -> Chosen | None:
        words, gestures, scene = analysis.words, analysis.gestures, analysis.situation.scene
        several = any(isinstance(p.value, Mention) and p.value.plural for p in own.parts)
        ways = [
            resolved(frame, words, gestures, analysis)
            if several
            else bind(frame, self._schema, scene, gestures, words)
            for frame in frames
        ]
        bound = ways[0][0]
        if bound.unused:
            return None
        if own.guessed:
            bound = bound._replace(guesses=(*bound.guesses, analysis.transcript))
        fillings = tuple(
            Filling(p.slot, words[p.start : p.end], "known" if p.match else "free", p.start)
            for p in own.parts
        )
        account = Account(best := Candidate(frames[0], bound, "similar", words, fillings))
        account.entries = list(own.entries)
        level = (b for bounds in ways for b in bounds if b.cost <= bounds[0].cost + TIE)
        ties = [other.meaning for other in level if other.meaning != bound.meaning]
        return Chosen(best, account, CONFIDENCE, ties)

    def _named(self, chosen: Chosen | None, analysis: Analysis, earlier: Frame) -> Chosen | None:
        """The command with a name for its pronoun, if it is no whole command with the pronoun."""
        keys = [word.key for word in analysis.words]
        places = [at for at in range(len(keys)) if is_pronoun(keys, at, self._language)]
        if not places or keys[places[0]] not in self._language.anaphors:
            return None
        pronoun = analysis.words[places[0]]
        if chosen and self._is_clear(chosen):
            swallowed = (f.words == (pronoun,) and f.kind == "free" for f in chosen.best.spoken)
            if not any(swallowed):
                return None
        tried = list(rewordings(analysis, places[0], earlier, self._intents))
        if len(tried) > MOST_REFERENTS:
            return None
        found = [own for new in tried if (own := self._with_name(new, analysis))]
        if not found:
            return None
        first, meanings = found[0], [own.best.meaning for own in found]
        if len(found) > 1 and pronoun.key in self._language.plurals:
            meanings = [sequence(dict.fromkeys(c for own in meanings for c in own.commands))]
        bound = first.best.bound._replace(meaning=meanings[0])
        if self._lacks_thing(first):
            if chosen and chosen.plausible and chosen.best.frame.intent != first.best.frame.intent:
                return None
            bound = bound._replace(guesses=(*bound.guesses, analysis.transcript))
        best = replace(
            first.best,
            frame=meanings[0] if len(found) > 1 else first.best.frame,
            bound=bound,
            match="similar",
        )
        confidence = min(CONFIDENCE, *(own.confidence for own in found))
        return first._replace(
            best=best, confidence=confidence, ties=[*first.ties, *meanings[1:]], others=()
        )

    def _with_name(self, new: Rewording, analysis: Analysis) -> Chosen | None:
        """Only if one slot takes just that name: its own slot, or another that lists it."""
        chosen = self._single(analysis.reworded(new.words, analysis.repairs))
        if not chosen or not chosen.plausible or chosen.account.objections or chosen.account.doubts:
            return None
        fills = [fill for command in chosen.best.meaning.commands for fill in command.fills()]
        taken = any(
            filling.words == new.name
            and (filling.slot, new.value) in fills
            and (filling.slot == new.slot or filling.kind == "known")
            for filling in chosen.best.spoken
        )
        return chosen if taken else None

    def _lacks_thing(self, chosen: Chosen) -> bool:
        """Whether it leaves out a thing that its intent's examples name. The pronoun then stands
        for that: after "vacuum the hall", "turn it off" is not about the hall's lights."""
        intent = self._intents.get(chosen.best.frame.intent)
        if intent is None or intent.naming <= MOSTLY:
            return False
        keys, language = chosen.account.keys, self._language
        senses = senses_of(language).of(keys)
        acting = {at for s in senses if (s.means or s.light) and not s.things for at in s.at}
        words = (key for at, key in enumerate(keys) if at not in acting and key[0] != BLANK)
        return not any(intent.usage.knows(key) for key in words if key not in language.roles)

    def _is_clear(self, chosen: Chosen) -> bool:
        account = chosen.account
        lacking = missing_slot(completed(chosen.best.meaning, self._schema), self._schema)
        faulty = account.objections or account.unexplained or account.unknown or lacking
        return not faulty and chosen.confidence >= MIN_CONFIDENCE

    def _unsupported(
        self, chosen: Chosen | None, analysis: Analysis, earlier: Frame | None
    ) -> Chosen | None:
        """A fragment that no history completes may be guessed at, but must not run."""
        if chosen is None or chosen.best.match == "exact":
            return chosen
        keys, language = [word.key for word in analysis.words], self._language
        spans = language.leaning.spans(keys)
        if earlier and self._has_quantity(earlier):  # "make it 30" may be about that one
            spans += language.setting.spans(keys)
        if not spans or len(chosen.best.frame.commands) > 1:
            return chosen
        fragment, intent = Fragment(analysis), self._intents.get(chosen.best.frame.intent)
        if intent is None or not fragment.is_bare:
            return chosen
        cued = [keys[cue.start : cue.end] for cue in fragment.cues if (cue.start, cue.end) in spans]
        setting = "setting" in fragment.kinds
        if setting and any(filling.slot in intent.choices for filling in chosen.best.spoken):
            return chosen  # "make it warmer" says what it is about
        own = not setting and (
            all(intent.usage.knows(key) for phrase in cued for key in phrase)
            or "repeat" in intent.habitual(chosen.best.frame)
        )
        if own or not cued:
            return chosen
        account = copy(chosen.account)
        account.elliptic = True
        # With a known value it is surely meant for this model, and so worth a question.
        valued = any(filling.kind == "known" for filling in chosen.best.spoken)
        return chosen._replace(account=account, scope=None if valued else chosen.scope)

    def _has_quantity(self, meaning: Frame) -> bool:
        slots = (s for c in meaning.commands for s in self._schema.intents[c.intent].slots.values())
        return any(not QUANTITIES.isdisjoint(slot.types) for slot in slots)
