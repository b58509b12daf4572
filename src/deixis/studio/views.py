"""A language, and what is asked of it, as the JSON that the page draws."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from deixis.api.evaluation import Evaluation
from deixis.api.model import Model
from deixis.data.errors import DeixisError, LearningWarning
from deixis.data.meaning import Json, shown
from deixis.data.project import Example, Project
from deixis.data.utterance import Utterance
from deixis.formats.utterances import read_utterance
from deixis.grammar.notation import write_grammar
from deixis.grammar.rules import Blank, Grammar, Item, Rule, Terminal
from deixis.studio.document import Document, Learned
from deixis.understanding.knowledge import Knowledge

DRAWN, SHOWN = 80, 12  # generated sentences
MOST_VALUES = 30  # of one slot that examples taught


def error_view(error: DeixisError | LearningWarning) -> Json:
    text = str(error)
    text = text if error.place else text[0].upper() + text[1:]
    return {"text": text, "line": error.place and error.place.line}


def status_view(document: Document, learned: Learned) -> Json:
    training = own.status() if (own := document.training) else {"state": "idle"}
    return {"revision": learned.sheets.revision, "training": training}


def language_view(document: Document) -> Json:
    learned = document.current()
    knowledge, entries = learned.knowledge, enumerate(learned.sheets.entries)
    return {
        **status_view(document, learned),
        "id": document.language.id,
        "name": document.language.name,
        "code": learned.project.language,
        "error": learned.error and error_view(learned.error),
        "warnings": list(map(error_view, learned.warnings)),
        "foreign": [path.name for path in document.language.foreign_files()],
        "untaught": _untaught(learned),
        "entries": [
            {"id": n, "kind": e.kind, "owner": e.owner, "data": e.data} for n, e in entries
        ],
        "unlisted": sum(e.place.source.endswith(".jsonl") for e in learned.project.examples),
        "rules": learned.sheets.rules,
        "grammar": _grammar(knowledge.grammar if knowledge else Grammar(()), learned.before),
        "intents": _intents(knowledge) if knowledge else [],
        "slots": _slots(knowledge) if knowledge else [],
        "shapes": [{"name": n, "strokes": ink} for n, ink in knowledge.shapes] if knowledge else [],
        "undo": document.done[-1].label if document.done else None,
        "redo": document.undone[-1].label if document.undone else None,
    }


def _untaught(learned: Learned) -> list[Json]:
    """The commands that have neither examples nor rules, with what is declared of each."""
    rules = learned.knowledge.grammar.rules if learned.knowledge else ()
    taught = learned.taught | {rule.intent for rule in rules}
    names = (name for name in learned.project.intents if name not in taught)
    return [{"name": name, "declared": learned.sheets.declarations(name)} for name in names]


def _grammar(grammar: Grammar, before: Grammar | None) -> Json:
    now = {_rule_text(rule): rule for rule in grammar.rules}
    old = list(map(_rule_text, before.rules)) if before is not None else list(now)
    known = set(old)
    return {
        "text": write_grammar(grammar),
        "rules": [
            {
                "head": rule.head,
                "text": text,
                "items": list(map(_item, rule.body)),
                "intent": rule.intent,
                "sets": [f"{slot} = {shown(value)}" for slot, value in rule.sets],
                "added": text not in known,
            }
            for text, rule in now.items()
        ],
        "removed": [text for text in old if text not in now],
    }


def _rule_text(rule: Rule) -> str:
    """Without its odds, which every new example shifts."""
    body = tuple(replace(item, optional=0.5) if item.optional else item for item in rule.body)
    return write_grammar(Grammar((replace(rule, body=body, probability=1.0),))).split("\n")[0]


def _item(item: Item) -> Json:
    symbol = item.symbol
    if isinstance(symbol, Terminal):
        kind, text = "word", symbol.val
    else:
        kind, text = (
            ("blank", symbol.source) if isinstance(symbol, Blank) else ("rule", symbol.name)
        )
    optional = item.optional is not None
    return {"kind": kind, "text": text, "mod": symbol.mod, "slot": item.slot, "optional": optional}


def _intents(knowledge: Knowledge) -> list[Json]:
    return [
        {
            "name": name,
            "command": own.command,
            "slots": [
                {"name": n, "types": s.types, "mods": s.mods, "required": s.required}
                for n, s in own.slots.items()
            ],
        }
        for name, own in knowledge.schema.intents.items()
    ]


def _slots(knowledge: Knowledge) -> list[Json]:
    said: dict[str, dict[str, None]] = {}
    for one in knowledge.said:
        if isinstance(one.value, str):
            said.setdefault(one.slot, {})[one.value] = None
    return [
        {
            "name": name,
            "types": source.types,
            "open": source.open,
            "shapes": source.shapes,
            "said": list(said.get(name, ()))[:MOST_VALUES],
        }
        for name, source in knowledge.schema.sources.items()
    ]


def words_of(utterance: Utterance) -> dict[str, str]:
    """The streams that have words, as plain text."""
    streams = ((mod, own) for mod, own in utterance.inputs.items() if isinstance(own, tuple))
    texts = {mod: " ".join(e.value for e in own if e.value) for mod, own in streams}
    return {mod: text for mod, text in texts.items() if text}


def generated_view(model: Model, project: Project, seed: int) -> list[Json]:
    """Sentences of the grammar that are none of its examples."""

    def key(words: dict[str, str]) -> str:
        return str(sorted(words.items())).lower()

    seen = {key(words_of(example.utterance)) for example in project.examples}
    found: list[Json] = []
    for sample in model.generate(DRAWN, seed):
        words = words_of(read_utterance(sample))
        if words and key(words) not in seen:
            seen.add(key(words))
            found.append({"words": words, "meaning": sample["meaning"]})
        if len(found) == SHOWN:
            break
    return found


def evaluation_view(examples: Sequence[Example], evaluation: Evaluation) -> Json:
    report = evaluation.to_dict()
    missed = [e for e, own in zip(examples, evaluation.outcomes, strict=True) if own.failed]
    for failure, example in zip(report["failures"], missed, strict=True):
        failure["words"] = words_of(example.utterance)
    return report
