"""Speech recognition in a second process.

pocketsphinx holds Python's lock for the whole of a clip, so on a thread it would stop every other
request. The two processes exchange pickles, over pipes that only they hold.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any

from deixis.data.audio import Audio
from deixis.data.errors import DeixisError
from deixis.data.utterance import Context, WordGraph
from deixis.server.faults import log_failure
from deixis.server.lanes import Overloaded
from deixis.understanding.knowledge import Knowledge


class SpeechProcess:
    """Started by the first audio, and again if it dies. It ends when its pipe closes."""

    def __init__(self, patience: float) -> None:
        self._patience, self._lock = patience, threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        self._loaded: Knowledge | None = None

    def hearing(self, knowledge: Knowledge) -> Knowledge:
        """The same knowledge, whose audio goes to this process."""
        own = {f.name: getattr(knowledge, f.name) for f in fields(knowledge)}
        return _Delegating(**own, remote=_Remote(self, knowledge))

    def recognise(self, knowledge: Knowledge, audio: Audio, context: Context) -> WordGraph:
        if not self._lock.acquire(timeout=self._patience):
            raise Overloaded
        try:
            answer = self._exchange(knowledge, audio, context)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self.close()
            raise DeixisError("the speech recogniser stopped", "Try again") from None
        finally:
            self._lock.release()
        if isinstance(answer, DeixisError):
            raise answer
        return answer

    def close(self) -> None:
        child, self._child, self._loaded = self._child, None, None
        if child:
            with suppress(OSError), child:
                child.kill()

    def _exchange(
        self, knowledge: Knowledge, audio: Audio, context: Context
    ) -> WordGraph | DeixisError:
        if self._child is None or self._child.poll() is not None:
            self.close()
            command = [sys.executable, "-P", "-m", __name__]
            self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        child, news = self._child, None
        assert child.stdin and child.stdout
        if knowledge is not self._loaded:
            news = replace(knowledge, scorers=_no_scorers, recognisers={})
        child.stdin.write(pickle.dumps((news, audio, context)))
        child.stdin.flush()
        self._loaded = knowledge
        answer: WordGraph | DeixisError = pickle.load(child.stdout)
        return answer


@dataclass(frozen=True, slots=True)
class _Remote:
    process: SpeechProcess
    knowledge: Knowledge

    def recognise(self, audio: Audio, context: Context) -> WordGraph:
        return self.process.recognise(self.knowledge, audio, context)


@dataclass(frozen=True)
class _Delegating(Knowledge):
    remote: _Remote = field(kw_only=True)

    def speech_recogniser(self, *_: object, **__: object) -> Any:
        return self.remote


def _no_scorers() -> None:
    return None


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a Ctrl-C is for the server, which ends this
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # whatever a library prints is no answer
    knowledge, recogniser = None, None
    while True:
        news, audio, context = pickle.load(sys.stdin.buffer)
        if news:
            knowledge, recogniser = news, None
        answer: WordGraph | DeixisError
        try:
            assert knowledge
            recogniser = recogniser or knowledge.speech_recogniser()
            answer = recogniser.recognise(audio, context)
        except DeixisError as error:
            answer = error
        except Exception as error:
            log_failure(error)
            answer = DeixisError("the speech recogniser failed", "See the server's log")
        answers.write(pickle.dumps(answer))
        answers.flush()


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        _serve()
