"""The whole application against the fake Telegram."""

import asyncio
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from bot.app import open_app
from bot.settings import Settings
from bot.store.open import open_store
from bot.telegram.serve import run
from bot.upkeep import desk
from tests.fake_telegram import TOKEN, FakeTelegram

OWNER = 7
FAQ = """question,answer,theme
How much is delivery?,300 roubles.,Delivery
When are you open?,Daily.,Shop
"""


@pytest.fixture
async def idle_telegram():
    async with FakeTelegram(flood_limits=False) as telegram:
        yield telegram


@pytest.fixture
def running(idle_telegram, tmp_path, monkeypatch):
    monkeypatch.setattr(desk, "ROUND_SECONDS", 0.02)
    Path("faq.csv").write_text(FAQ)

    @asynccontextmanager
    async def running(redis_url=None, **changes):
        usual = {"kb": ["faq.csv"], "owners": [OWNER], "ranking": "cosine", "builtin": False}
        async with (
            open_store(tmp_path, redis_url) as store,
            open_app(Settings(**usual | changes), store) as app,
        ):
            await app.index.ready()
            place = {"token": TOKEN, "api_url": idle_telegram.url, "send_rate": 0}
            task = asyncio.create_task(run(app.conversation, store, **place))
            try:
                yield app
            finally:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task

    return running


@pytest.fixture
async def app(running):
    async with running() as app:
        yield app


@pytest.fixture
def telegram(idle_telegram, app):
    return idle_telegram


@pytest.fixture
def owner(idle_telegram):
    return idle_telegram.private(number=OWNER)


async def answer(chat, text, **details):
    """The reply's text, or nothing if the bot has no answer to give."""
    said = (await chat.say(text if chat.id > 0 else f"/ask {text}", **details)).text
    return None if said.startswith(("I don't know", "Did you mean")) else said


async def eventually(chat, text, expected):
    async with asyncio.timeout(20):
        while await answer(chat, text) != expected:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
