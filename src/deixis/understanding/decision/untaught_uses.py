"""The part of an account that concerns values, used as the intent's examples never do."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.result import Reason
from deixis.lexicon import concepts
from deixis.lexicon.language import Language
from deixis.lexicon.senses import senses_of
from deixis.understanding.analysis.clauses import is_titled
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.decision.account import Account, Entry
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.usage import BLANK, plain_words


def check_uses(
    candidate: Candidate, account: Account, intent: IntentSenses, vocabulary: Vocabulary
) -> None:
    """Another intent's wording stays unexplained, unless it means the value in any command, as
    "increase" means up. So does an adverb at the end of a new name. A name or a number by itself
    is refused."""
    language = vocabulary.language
    for filling in candidate.spoken:
        if candidate.borrows(filling, vocabulary.schema):
            senses = senses_of(language).of([word.key for word in filling.words])
            chosen = intent.chosen(candidate.frame)
            if not any(s.means & chosen and s.scales <= intent.scales for s in senses):
                account.enter(range(filling.at, filling.end), Entry("thing"))
        elif _ends_in_a_manner(filling, account, intent, vocabulary):
            account.enter([filling.end - 1], Entry("qualifier"))
    if len(candidate.fillings) == 1 and not candidate.bound.fusions:
        slot = candidate.fillings[0].slot
        taught = (_is_alone(slot, own.words, language) for own in intent.usage.templates)
        if (
            _is_alone(slot, account.keys, language)
            and slot not in intent.choices
            and not any(taught)
        ):
            text = "It names a value, and no example gives a command by that alone."
            account.objections.append(Reason("out_of_scope", text))


def _ends_in_a_manner(
    filling: Filling, account: Account, intent: IntentSenses, vocabulary: Vocabulary
) -> bool:
    """Whether a new name ends in an adverb, as "it slowly" does, and none of the examples' do."""
    if filling.kind != "free" or vocabulary.language.code != "en":
        return False
    dictated = vocabulary.schema.sources[filling.slot].dictated
    if dictated or is_titled(account.words, filling.end - 1):
        return False
    if not _is_adverb(filling.words[-1].key):
        return False
    blanks = (blank for template in intent.usage.templates for blank in template.blanks)
    taught = (said.rpartition(" ")[2] for slot, said in blanks if slot == filling.slot)
    return not any(map(_is_adverb, taught))


def _is_adverb(word: str) -> bool:
    return concepts.parts_of_speech(word)[:1] == ("adverb",)


def _is_alone(slot: str, keys: Sequence[str], language: Language) -> bool:
    return set(plain_words(keys, language)) - language.articles == {BLANK + slot}
