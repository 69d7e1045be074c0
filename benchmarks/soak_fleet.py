"""Replicas of `govorun serve` behind a load balancer, and a Telegram that fails on purpose."""

import asyncio
import random
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import aiohttp

from tests.fake_chat import RefusalError
from tests.fake_telegram import FakeTelegram, too_many_requests
from tests.redis_server import free_port
from tests.served import served

START_SECONDS = 180

# Each answer shows the message before it, so a turn that is lost or applied twice shows too.
KNOWLEDGE = """<aiml><category><pattern>STEP *</pattern><template>
<star/> after <condition name="n"><li value="*"><get name="n"/></li><li>0</li></condition>
<think><set name="n"><star/></set></think>
</template></category></aiml>"""


class Send(NamedTuple):
    text: str
    time: float
    lost: bool
    """The message arrived, but the bot was never told."""


class FailingTelegram(FakeTelegram):
    def __init__(self, chances: dict[str, float]):
        super().__init__(flood_limits=False)
        self.faults = Counter()
        self.sends = defaultdict(list)
        self._chances = {**chances, "": 1 - sum(chances.values())}
        self._random = random.Random(1)

    async def _send(self, chat_id, **fields):
        [fault] = self._random.choices(*zip(*self._chances.items(), strict=True))
        self.faults.update([fault] if fault else [])
        if fault == "429":
            raise too_many_requests(1)
        if fault == "500":
            raise RefusalError(500, "Internal Server Error")
        message = await super()._send(chat_id, **fields)
        self.sends[chat_id].append(Send(fields["text"], time.monotonic(), lost=bool(fault)))
        if fault == "answer lost":
            raise RefusalError(502, "Bad Gateway")
        if fault == "time-out":
            await asyncio.Future()
        return message

    _METHODS = FakeTelegram._METHODS | {"sendMessage": _send}


class Replica:
    """Started again whenever it ends, as a service manager would."""

    def __init__(self, telegram, folder: Path, **settings):
        self.port, self._status = free_port(), free_port()
        self.process = None
        folder.mkdir()
        (folder / "steps.aiml").write_text(KNOWLEDGE)
        self.task = asyncio.create_task(self._supervise(telegram, folder, settings))

    async def healthy(self):
        async with asyncio.timeout(START_SECONDS):
            while (await status_of(self._status))[0] != 200:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    async def kill(self):
        self.process.kill()
        await self.process.wait()

    async def _supervise(self, telegram, folder, settings):
        arguments = ("--kb", "steps.aiml", "--ranking", "strict", "--no-builtin")
        addresses = {"listen": str(self.port), "status_listen": str(self._status)}
        while True:
            async with served(
                telegram,
                folder,
                *arguments,
                webhook_url="https://bot.invalid/hook",
                **addresses,
                **settings,
            ) as self.process:
                await self.process.wait()


@asynccontextmanager
async def fleet(telegram, folder: Path, size: int, **settings):
    """The balancer picks a replica at random, whether it is up or not."""
    replicas = [Replica(telegram, folder / f"replica-{n}", **settings) for n in range(size)]
    telegram.route = lambda url: f"http://127.0.0.1:{random.choice(replicas).port}/hook"
    try:
        for replica in replicas:
            await replica.healthy()
        yield replicas
    finally:
        for replica in replicas:
            replica.task.cancel()
        await asyncio.wait([replica.task for replica in replicas])


async def status_of(port: int, path: str = "/healthz") -> tuple[int, str]:
    try:
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
            return response.status, await response.text()
    except aiohttp.ClientError:
        return 0, ""


async def confirmed(telegram, seconds: float) -> None:
    """Wait until every update has had its 2xx."""
    async with asyncio.timeout(seconds):
        while telegram.deliverer.queues:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
