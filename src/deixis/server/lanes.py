"""Where work waits its turn, and is dropped once its answer would come too late."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from deixis.data.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Deadlines:
    """Seconds from the arrival of input, after which its command is stale and is dropped."""

    text: float = 5.0
    audio: float = 30.0  # Whisper can take as long as the longest clip lasts

    def __post_init__(self) -> None:
        if not all(0 < seconds < float("inf") for seconds in (self.text, self.audio)):
            raise InputError("a deadline must be a time in seconds", "Give a number above 0")


class Overloaded(Exception):
    """The lane is full, or the answer was not ready in time."""


class Lane:
    """Runs jobs on `threads` threads, with room for `room` more to wait. It belongs to one loop."""

    def __init__(self, threads: int, room: int) -> None:
        self._pool = ThreadPoolExecutor(threads, "deixis")
        self._threads, self._room, self._jobs = threads, room, 0

    @property
    def queueing(self) -> bool:
        return self._jobs > self._threads

    def submit(self, job: Callable[[], T], due: float) -> asyncio.Future[T]:
        """`due` is on the event loop's clock. A job given up before it starts never runs."""
        if self._jobs >= self._threads + self._room:
            raise Overloaded
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[T] = loop.create_future()
        timer = loop.call_at(due, give_up, answer)

        def settle(setter: Callable[[], None]) -> None:
            self._jobs -= 1  # a thread cannot be stopped, so its place was taken until now
            timer.cancel()
            if loop.time() > due:
                give_up(answer)
            elif not answer.done():
                setter()

        def work() -> None:
            try:
                if answer.done():
                    raise Overloaded
                setter = partial(answer.set_result, job())
            except Exception as error:
                setter = partial(answer.set_exception, error)
            loop.call_soon_threadsafe(settle, setter)

        self._jobs += 1
        self._pool.submit(work)
        return answer


def give_up(answer: asyncio.Future[T]) -> None:
    if not answer.done():
        answer.set_exception(Overloaded())
