"""`deixis math`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from deixis.cli.batch import each_line
from deixis.cli.display import print_json, printable
from deixis.data.errors import InputError
from deixis.data.meaning import Json
from deixis.data.utterance import HANDWRITING, SPEECH
from deixis.formats.files import read_text
from deixis.formats.shapes import as_text
from deixis.formulas import Formula, FormulaModel, FormulaResult, Reading
from deixis.formulas.lines import GESTURE, read_turn
from deixis.grammar.notation import write_grammar

_REASONS = {
    "not_understood": "That was not understood as a formula.",
    "no_formula": "That is an edit. Give the formula to change with --latex or --ink.",
    "no_part": "That is an edit. Say which part with --point or --unit.",
    "nothing_left": "Nothing is left of the formula.",
}


def run(arguments: Namespace) -> int:
    inputs = _inputs(arguments)
    learning = bool(arguments.learn or arguments.rules or arguments.output)
    single = bool(inputs) or arguments.latex is not None
    if learning + single + (arguments.input is not None) + arguments.grammar != 1:
        raise InputError(
            "`math` takes one formula, a file of them, or examples to learn from",
            'Write `deixis math "x squared"`, `deixis math --input FILE.jsonl` '
            "or `deixis math --learn FILE.jsonl -o MODEL`",
        )
    model = _model(arguments)
    if learning:
        _learn(model, arguments)
    elif arguments.grammar:
        print(printable(write_grammar(model.spoken.grammar)), end="")
    elif arguments.input is not None:
        return _each_line(model, arguments.input)
    elif inputs:
        turn = read_turn({"inputs": inputs}, Path(), confined=False)
        _show(model.interpret(turn, formula=arguments.latex), arguments)
    else:
        _show(_as_result(arguments.latex), arguments)
    return 0


def _inputs(arguments: Namespace) -> Json:
    if arguments.speech is not None and arguments.audio:
        raise InputError("there are both words and a recording", "Give one of them")
    inputs: Json = {} if arguments.speech is None else {SPEECH: arguments.speech}
    inputs |= {SPEECH: {"audio": arguments.audio}} if arguments.audio else {}
    inputs |= {HANDWRITING: {"ink": arguments.ink}} if arguments.ink else {}
    gestures: list[Json] = [{"point": point} for point in arguments.point]
    gestures += [{"entity": str(number)} for number in arguments.unit]
    return inputs | ({GESTURE: gestures} if gestures else {})


def _model(arguments: Namespace) -> FormulaModel:
    if arguments.model is None:
        return FormulaModel.installed(arguments.language or "en")
    model = FormulaModel.load(arguments.model)
    if arguments.language in (None, model.language):
        return model
    _say(f"deixis: the model's speech is in {model.language!r}, so only its handwriting is used.")
    return FormulaModel(FormulaModel.installed(arguments.language).spoken, model.learned_hand)


def _say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def _learn(base: FormulaModel, arguments: Namespace) -> None:
    from deixis.formulas import learn

    if not arguments.output:
        raise InputError("the learned model has no name", "Add -o MODEL")
    if not Path(arguments.output).resolve().parent.is_dir():
        raise InputError(f"the folder of {arguments.output} does not exist", "Make it first")
    rules = read_text(arguments.rules) if arguments.rules else ""
    model = learn(
        arguments.learn, base=base, rules=rules, rules_name=arguments.rules or "", report=_say
    )
    model.save(arguments.output)
    _say(f"Wrote {arguments.output}.")


def _as_result(latex: str) -> FormulaResult:
    return FormulaResult((Reading(Formula.from_latex(latex), 1.0),))


def _show(result: FormulaResult, arguments: Namespace) -> None:
    if arguments.json:
        print_json(result.to_dict())
    elif result.formula is None:
        _say(_REASONS[result.reason or "not_understood"])
    elif arguments.format != "sympy":
        print(getattr(result.formula, arguments.format))
    elif (text := result.formula.sympy_text()) is None:
        _say(f"SymPy has no expression for {result.formula}.")
    else:
        print(text)
    if not arguments.json:
        if result.skipped:
            _say(f"Left out: {' '.join(result.skipped)}")
        if result.respelled:
            _say(f"Read as misspelt: {' '.join(result.respelled)}")
        for formula, confidence in result.readings[1:4]:
            if confidence >= 0.05:
                _say(f"or ({confidence:.0%}): {formula}")


def _each_line(model: FormulaModel, name: str) -> int:
    def answer(data: object, folder: Path) -> None:
        current = data.get("formula") if isinstance(data, Mapping) else None
        latex = None if current is None else as_text(current, ("formula",))
        turn = read_turn(data, folder, confined=False)
        print_json(model.interpret(turn, formula=latex).to_dict())

    def refuse(known: str | int | None, message: str) -> None:
        print_json(FormulaResult(id=known).to_dict() | {"error": message})

    return each_line(name, answer, refuse)
