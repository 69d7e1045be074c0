import asyncio
import math

import pytest

from benchmarks.soak_fleet import status_of
from bot.settings import read_settings
from core.errors import SetupError
from tests.fake_chat import PATIENCE, RefusalError
from tests.fake_telegram import FakeTelegram
from tests.redis_server import free_port
from tests.served import served


async def until_healthz_says(port, status, words):
    async with asyncio.timeout(3 * PATIENCE):
        while (answer := await status_of(port))[0] != status or words not in answer[1]:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_health_follows_the_store_and_telegram_and_replies_are_counted(
    tmp_path, redis_server
):
    port, arguments = free_port(), ("--ranking", "strict", "--no-builtin")
    async with (
        FakeTelegram() as telegram,
        served(telegram, tmp_path, *arguments, redis_url=redis_server.url, status_listen=str(port)),
    ):
        await until_healthz_says(port, 200, "ok")
        redis_server.client.config_set("maxmemory", 1)
        await until_healthz_says(port, 503, "the store fails")
        redis_server.client.config_set("maxmemory", 0)
        await until_healthz_says(port, 200, "ok")
        telegram.fail("getUpdates", RefusalError(409, "Conflict: another bot"), times=math.inf)
        await telegram.private().say("confidential")
        await until_healthz_says(port, 503, "another bot")
        _, metrics = await status_of(port, "/metrics")
    assert "govorun_updates_total 1.0" in metrics
    assert 'govorun_failures_total{source="telegram"}' in metrics
    assert "confidential" not in metrics


@pytest.mark.parametrize(
    ("written", "read"),
    [("8080", "127.0.0.1:8080"), (":80", ":80"), (" [::1]:80", "[::1]:80"), ("bot:1", "bot:1")],
)
def test_an_address_to_listen_on(written, read):
    assert read_settings(listen=written).listen == read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("listen", "localhost"),
        ("status_listen", "http://127.0.0.1:99999"),
        ("webhook_url", "example.org/hook"),
        ("listen", "127.0.0..1:8080"),
        ("webhook_url", "https://example.org:84433/hook"),
        ("webhook_url", "https://example.org:PORT/hook"),
        ("webhook_url", "https://example.org/${SECRET_PATH}"),
        ("webhook_secret", "hunter 2"),
    ],
)
def test_a_wrong_setting_is_named_and_not_repeated(name, value):
    with pytest.raises(SetupError, match=f"GOVORUN_{name.upper()}") as refusal:
        read_settings(**{name: value})
    assert value not in str(refusal.value)
