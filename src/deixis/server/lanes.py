"""Where work waits its turn, and is dropped once its answer would come too late."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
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
    """Runs jobs on `threads` threads, with room for `room` more to wait."""

    def __init__(self, threads: int, room: int) -> None:
        self._pool = ThreadPoolExecutor(threads, "deixis")
        self._free = asyncio.Semaphore(threads)
        self._room, self._waiting = room, 0

    async def run(self, job: Callable[[], T], due: float) -> T:
        """`due` is on the event loop's clock. A job given up before it starts never runs."""
        if self._free.locked() and self._waiting >= self._room:
            raise Overloaded
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout_at(due):
                await self._admitted()
                running = loop.run_in_executor(self._pool, job)
                # A thread cannot be stopped, so its place is taken until the job ends.
                running.add_done_callback(self._ended)
                outcome = await asyncio.shield(running)
        except TimeoutError:
            raise Overloaded from None
        if loop.time() > due:
            raise Overloaded
        return outcome

    async def _admitted(self) -> None:
        self._waiting += 1
        try:
            await self._free.acquire()
        finally:
            self._waiting -= 1

    def _ended(self, running: asyncio.Future[T]) -> None:
        self._free.release()
        if not running.cancelled():
            running.exception()  # or asyncio would log one that nobody waits for, with its message
