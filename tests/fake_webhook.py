"""The fake Telegram's webhook client: one update in flight for each queue, repeated until a 2xx."""

import asyncio
import time
from collections import deque
from contextlib import suppress

import aiohttp


def queue_of(update):
    """Messages queue by chat. Presses and inline queries queue by person, and may overtake them."""
    if "message" in update:
        return "chat", update["message"]["chat"]["id"]
    [(kind, query)] = [item for item in update.items() if item[0] != "update_id"]
    return kind, query["from"]["id"]


class Deliverer:
    """`route` stands for a load balancer: it turns the webhook's address into a replica's."""

    def __init__(self, telegram, url, secret, connections):
        self.url, self.secret = url, secret
        self.queues = {}
        self.attempts = []
        """Each request's update, status (0 if there was none), start and end."""
        self._telegram = telegram
        self._loaded = asyncio.Semaphore(2 * connections)
        self._connections = asyncio.Semaphore(connections)
        self._tasks = set()
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout(60)
        )

    def add(self, update):
        if (name := queue_of(update)) not in self.queues:
            self.queues[name] = deque()
            self._tasks.add(task := asyncio.create_task(self._work(name)))
            task.add_done_callback(self._tasks.discard)
        self.queues[name].append(update)

    async def aclose(self):
        for task in self._tasks:
            task.cancel()
        await self._session.close()

    async def post(self, update):
        """Gives the status, or 0 if the connection failed."""
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret}
        async with self._connections:
            began, status = time.monotonic(), 0
            with suppress(aiohttp.ClientError, TimeoutError):
                url = self._telegram.route(self.url)
                async with self._session.post(url, json=update, headers=headers) as response:
                    status = response.status
            self.attempts.append((update, status, began, time.monotonic()))
        self._telegram.notify()
        return status

    async def _work(self, name):
        queue = self.queues[name]
        while queue:
            async with self._loaded:
                pause = 0
                while not 200 <= await self.post(queue[0]) < 300:
                    await asyncio.sleep(pause * self._telegram.second)
                    pause = min(2 * pause or 2, 60)
            queue.popleft()
        del self.queues[name]
        self._telegram.notify()
