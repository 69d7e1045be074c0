"""Many chats' requests in one trip to the storage, since the trip is most of the cost."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

MAX_BATCH = 256


class Batcher[Job]:
    """Jobs that come while one batch runs make up the next, so a lone job waits for nothing.

    `run` gives a result or an exception for each job, or raises to fail them all.
    """

    def __init__(self, run: Callable[[Sequence[Job]], Awaitable[Sequence[object]]]) -> None:
        self._run = run
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._worker: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())
        return future

    async def drain(self) -> None:
        if self._worker:
            await self._worker

    async def _work(self) -> None:
        while batch := self._waiting[:MAX_BATCH]:
            del self._waiting[:MAX_BATCH]
            try:
                results = await self._run([job for job, _ in batch])
            except Exception as error:
                results = [error] * len(batch)
            for (_, future), result in zip(batch, results, strict=True):
                if future.cancelled():
                    continue
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)
        self._worker = None
