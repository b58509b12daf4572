"""Deixis learns a multimodal grammar from examples, and turns commands into meanings."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deixis.api.coverage import check as check
    from deixis.api.evaluation import Evaluation as Evaluation
    from deixis.api.learning import learn as learn
    from deixis.api.listener import Listener as Listener
    from deixis.api.listener import Update as Update
    from deixis.api.model import Model as Model
    from deixis.api.model import load as load
    from deixis.api.validation import cross_validate as cross_validate
    from deixis.data.audio import Audio as Audio
    from deixis.data.errors import DeixisError as DeixisError
    from deixis.data.errors import EncoderError as EncoderError
    from deixis.data.errors import InputError as InputError
    from deixis.data.errors import LearningWarning as LearningWarning
    from deixis.data.errors import ModelError as ModelError
    from deixis.data.meaning import EntityRef as EntityRef
    from deixis.data.meaning import Frame as Frame
    from deixis.data.meaning import Point as Point
    from deixis.data.profile import Profile as Profile
    from deixis.data.result import Result as Result
    from deixis.data.utterance import Alternative as Alternative
    from deixis.data.utterance import Context as Context
    from deixis.data.utterance import Element as Element
    from deixis.data.utterance import Entity as Entity
    from deixis.data.utterance import Utterance as Utterance
    from deixis.dialogue.conversation import Conversation as Conversation
    from deixis.dialogue.handlers import Command as Command
    from deixis.dialogue.handlers import Declined as Declined
    from deixis.dialogue.handlers import Dialogue as Dialogue
    from deixis.dialogue.handlers import Outcome as Outcome
    from deixis.dialogue.replies import Reply as Reply
    from deixis.dialogue.replies import Template as Template
    from deixis.formats.exports.results import write_emma as write_emma
    from deixis.formats.exports.results import write_mmil as write_mmil
    from deixis.formats.inkml import read_inkml as read_inkml
    from deixis.formats.inkml import write_inkml as write_inkml
    from deixis.formats.profile_file import Profiles as Profiles

__version__ = "0.1.0"

# Each name is imported on first use, so that `deixis --help` loads none of them.
_HOMES = {
    "api.coverage": "check",
    "api.evaluation": "Evaluation",
    "api.learning": "learn",
    "api.listener": "Listener Update",
    "api.model": "Model load",
    "api.validation": "cross_validate",
    "data.audio": "Audio",
    "data.errors": "DeixisError EncoderError InputError LearningWarning ModelError",
    "data.meaning": "EntityRef Frame Point",
    "data.profile": "Profile",
    "data.result": "Result",
    "data.utterance": "Alternative Context Element Entity Utterance",
    "formats.exports.results": "write_emma write_mmil",
    "dialogue.conversation": "Conversation",
    "dialogue.handlers": "Command Declined Dialogue Outcome",
    "dialogue.replies": "Reply Template",
    "formats.inkml": "read_inkml write_inkml",
    "formats.profile_file": "Profiles",
}
__all__ = [name for names in _HOMES.values() for name in names.split()]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"deixis.{home}"), name)
        raise AttributeError(f"module 'deixis' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
