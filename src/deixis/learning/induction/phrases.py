"""Steps on whole phrases: create one, merge two, or write one out where it is used.

Create and merge are the operators of D'Ulizia 2009, section 5.5.2.2.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations

from deixis.grammar.rules import Terminal
from deixis.learning.induction.draft import Body, Change, Draft, Production
from deixis.learning.induction.steps import Journal, Step

LONGEST_CHUNK = 8  # symbols
NAME_BITS = 3.0  # what a reader pays to look up a created phrase
MOST_RIVALS = 8  # phrases with one wording in common that are tried against each other


def merge_phrases(journal: Journal) -> None:
    """Unite the phrases that share a wording, or of which one is a wording of the other."""
    draft = journal.draft
    sharing: defaultdict[Body, list[int]] = defaultdict(list)
    for phrase in draft.phrases():
        for body in ((phrase,), *(rule.body for rule in draft.rules[phrase])):
            sharing[body].append(phrase)
    successors: dict[int, int] = {}
    pairs = (pair for heads in sharing.values() for pair in combinations(heads[:MOST_RIVALS], 2))
    for (one, other), _ in Counter(pairs).most_common():
        while one in successors or other in successors:
            one, other = successors.get(one, one), successors.get(other, other)
        if one != other:
            united = draft.phrase([(one,), (other,)])
            if journal.take_best([_united(draft, one, other, united)]):
                successors[one] = successors[other] = united


def _united(draft: Draft, one: int, other: int, united: int) -> Step:
    renamed = {one: united, other: united, -one: -united, -other: -united}
    change = Change()
    for rule in draft.rules[one] | draft.rules[other] | draft.users[one] | draft.users[other]:
        body = tuple(renamed.get(symbol, symbol) for symbol in rule.body)
        new = Production(renamed.get(rule.head, rule.head), rule.label, body)
        change.add(rule, draft.usage[rule], -1)
        if new.body != (new.head,):
            change.add(new, draft.usage[rule])
    return Step(change, (((one,), (other,)),))


def inline_trivial(journal: Journal, heads: Iterable[int]) -> None:
    """Write out those of these phrases whose name adds nothing. The language stays the same."""
    draft = journal.draft
    for head in dict.fromkeys(heads):
        if draft.is_learned(head) and draft.rules[head] and (change := _inlined(draft, head)):
            journal.take(Step(change))


def _inlined(draft: Draft, phrase: int) -> Change | None:
    rules, users = list(draft.rules[phrase]), draft.users[phrase]
    change = Change()
    if len(rules) == 1 and len(rules[0].body) == 1:
        renamed = {phrase: rules[0].body[0], -phrase: -rules[0].body[0]}
        for user in users:
            body = tuple(renamed.get(symbol, symbol) for symbol in user.body)
            change.move(user, user._replace(body=body), draft.usage[user])
    elif draft.mentions[phrase] == 1 and not draft.mentions[-phrase]:
        (user,) = users
        at, outer = user.body.index(phrase), draft.usage[user]
        if len(rules) > 1 and len(user.body) > 1:
            return None
        change.add(user, outer, -1)
        for rule in rules:
            body, inner = user.body[:at] + rule.body + user.body[at + 1 :], draft.usage[rule]
            usage = (inner[0], *outer[1 : at + 1], *inner[1:], *outer[at + 2 :])
            change.add(user._replace(body=body), usage)
    else:
        return None
    for rule in rules:
        change.add(rule, draft.usage[rule], -1)
    return change


def create_phrases(journal: Journal) -> None:
    """Name the stretches that recur. Plain words stay as they are, being easier to read so."""
    draft = journal.draft
    words = {s for s, item in enumerate(draft.items) if item and isinstance(item.symbol, Terminal)}
    stretches = Counter(
        rule.body[start:end]
        for rule in draft.learned()
        for start in range(len(rule.body))
        for end in range(start + 2, min(start + LONGEST_CHUNK, len(rule.body)) + 1)
    )
    # The symbols saved, less those of the new rule.
    saved = {s: (n - 1) * (len(s) - 1) - 2 for s, n in stretches.items() if n > 1}
    for stretch in sorted(saved, key=lambda stretch: -saved[stretch]):
        if saved[stretch] > 0 and max(stretch) > 0 and not words.issuperset(stretch):
            journal.take_best(_created(draft, stretch))


def _created(draft: Draft, stretch: Body) -> list[Step]:
    sites = [
        (rule, start)
        for rule in min((draft.users[abs(symbol)] for symbol in stretch), key=len)
        if rule.head not in draft.written and (start := _find(stretch, rule.body)) is not None
    ]
    if len(sites) < 2:
        return []
    phrase, change = draft.phrase([stretch]), Change()
    for rule, start in sites:
        end, usage = start + len(stretch), draft.usage[rule]
        change.add(rule, usage, -1)
        shorter = rule._replace(body=(*rule.body[:start], phrase, *rule.body[end:]))
        change.add(shorter, (*usage[: start + 1], usage[0], *usage[end + 1 :]))
        change.add(Production(phrase, 0, stretch), (usage[0], *usage[start + 1 : end + 1]))
    return [Step(change, (), -NAME_BITS)]


def _find(stretch: Body, body: Body) -> int | None:
    for start, symbol in enumerate(body):
        if symbol == stretch[0] and body[start : start + len(stretch)] == stretch:
            return start
    return None
