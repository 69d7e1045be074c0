"""The real bot against the fake Telegram, with an engine that a test can steer."""

import asyncio
from contextlib import asynccontextmanager, suppress

import pytest

from bot.conversation import Conversation
from bot.telegram import backoff
from bot.telegram.serve import run
from core.reply import Message, Reply
from tests.fake_telegram import TOKEN, FakeTelegram


class Parrot:
    """Repeats what it hears, unless `script` has messages for it."""

    def __init__(self):
        self.script = {}
        self.heard = []
        self._pauses = {}

    def pause_at(self, text):
        """Gives two events: it is thinking about this text, and it may go on."""
        self._pauses[text] = asyncio.Event(), asyncio.Event()
        return self._pauses[text]

    async def answer(self, question):
        self.heard.append(question)
        if question.text in self._pauses:
            thinking, go_on = self._pauses[question.text]
            thinking.set()
            await go_on.wait()
        return Reply(tuple(self.script.get(question.text, [Message(question.text)])))


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0.005)
    monkeypatch.setattr(backoff, "LONGEST_PAUSE", 0.02)


@pytest.fixture
def redis_url(request):
    """SQLite, unless a test is given "redis" for this parameter."""
    wanted = getattr(request, "param", "sqlite") == "redis"
    return request.getfixturevalue("redis_server").url if wanted else None


@pytest.fixture
def parrot():
    return Parrot()


@pytest.fixture
async def idle_telegram():
    async with FakeTelegram(flood_limits=False) as telegram:
        yield telegram


@pytest.fixture
def conversation(store, parrot):
    return Conversation(store, {"aiml": parrot, "rnn": parrot})


@pytest.fixture
def serving(idle_telegram, store, conversation):
    @asynccontextmanager
    async def serving(**changes):
        settings = {"token": TOKEN, "api_url": idle_telegram.url, "send_rate": 0} | changes
        task = asyncio.create_task(run(conversation, store, **settings))
        try:
            yield task
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    return serving


@pytest.fixture
async def telegram(idle_telegram, serving):
    """With the bot running."""
    async with serving():
        yield idle_telegram


@pytest.fixture
def chat(telegram):
    return telegram.private()


@pytest.fixture
def group(telegram):
    return telegram.group()
