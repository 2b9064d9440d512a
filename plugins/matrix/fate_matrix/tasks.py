"""Background work, at most one task for each key."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from fate_generator.problems import Failure
from fate_matrix.api import MatrixError, backoff, pause

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._fresh: set[asyncio.Task[None]] = set()

    def ensure(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        """Starts the work unless it is under way, and tries it again until it ends without a fault."""
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._persist(key, work))
            self._fresh.add(self._running[key])
            self._running[key].add_done_callback(self._fresh.discard)

    async def give_head_start(self, seconds: float) -> None:
        """Waits a little for the work that began since the last call."""
        if fresh := set(self._fresh):
            self._fresh.clear()
            await asyncio.wait(fresh, timeout=seconds)

    async def _persist(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        delays, last = backoff(), ""
        try:
            while True:
                try:
                    return await work()
                except Exception as error:
                    if repr(error) != last:
                        expected = isinstance(error, (MatrixError, Failure))
                        log.warning("Will retry %s: %s", key, error, exc_info=not expected)
                    last = repr(error)
                    await pause(error, delays)
        finally:
            del self._running[key]

    async def stop(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
