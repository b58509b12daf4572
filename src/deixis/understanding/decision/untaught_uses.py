"""The part of an account that concerns known values, used as the intent's examples never do."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.result import Reason
from deixis.lexicon.language import Language
from deixis.lexicon.senses import senses_of
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.account import Account, Entry
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.usage import BLANK, plain_words


def check_uses(
    candidate: Candidate, account: Account, intent: IntentSenses, vocabulary: Vocabulary
) -> None:
    """Another intent's wording stays unexplained, unless it means the value in any command, as
    "increase" means up. A name or a number by itself is refused."""
    language = vocabulary.language
    for filling in candidate.spoken:
        if candidate.borrows(filling, vocabulary.schema):
            senses = senses_of(language).of([word.key for word in filling.words])
            chosen = intent.chosen(candidate.frame)
            if not any(s.means & chosen and s.scales <= intent.scales for s in senses):
                account.enter(range(filling.at, filling.end), Entry("thing"))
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


def _is_alone(slot: str, keys: Sequence[str], language: Language) -> bool:
    return set(plain_words(keys, language)) - language.articles == {BLANK + slot}
