"""The requests of the formula page. Nothing is kept."""

from __future__ import annotations

from functools import cache
from typing import Literal
from xml.etree import ElementTree

from fastapi import APIRouter
from pydantic import BaseModel

from deixis.data.meaning import Json
from deixis.formulas import Formula, FormulaModel, FormulaResult, Reading
from deixis.formulas.latex import to_latex
from deixis.formulas.markup import to_mathml
from deixis.formulas.units import walk


class Asked(BaseModel):
    """With no inputs, `formula` is only shown."""

    language: Literal["en", "de"] = "en"
    inputs: Json = {}
    formula: str | None = None


def formula_routes() -> APIRouter:
    routes, installed = APIRouter(), cache(FormulaModel.installed)

    @routes.post("/api/formulas")
    def interpret(asked: Asked) -> Json:
        if asked.inputs:
            model = installed(asked.language)
            result = model.interpret({"inputs": asked.inputs}, formula=asked.formula)
        else:
            result = FormulaResult((Reading(Formula.from_latex(asked.formula or ""), 1.0),))
        return {
            "readings": [_view(*reading) for reading in result.readings],
            "reason": result.reason,
            "transcript": result.transcript,
            "skipped": result.skipped,
            "edited": result.edited,
        }

    return routes


def _view(formula: Formula, confidence: float) -> Json:
    return {
        "latex": formula.latex,
        "mathml": formula.mathml,
        "omml": formula.omml,
        "confidence": confidence,
        "tree": _tree(ElementTree.fromstring(to_mathml(formula.units, numbered=True))),
        "parts": [to_latex((unit,))[:40] for unit in walk(formula.units)],
    }


def _tree(element: ElementTree.Element) -> Json:
    """MathML as data, since the page never turns a string into markup."""
    children = [_tree(child) for child in element]
    tag = element.tag.rpartition("}")[2]
    return {"tag": tag, "attributes": element.attrib, "children": children, "text": element.text}
