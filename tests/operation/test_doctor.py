import time

import pytest

from bot.operation.doctor import examine
from bot.settings import Settings
from bot.telegram import checkup
from tests.command import govorun
from tests.fake_telegram import TOKEN, FakeTelegram
from tests.skills.internet import Answer, Internet
from tests.skills.payloads import HEALTHY

HOOK = "https://example.org/telegram"


@pytest.fixture
async def telegram():
    async with FakeTelegram() as telegram:
        yield telegram


async def findings(telegram, **settings):
    settings = {"token": TOKEN, "api_url": telegram.url, "ranking": "strict"} | settings
    return {
        subject: f"{level} {text}" async for level, subject, text in examine(Settings(**settings))
    }


async def test_a_sound_set_up_has_no_errors_and_is_left_as_it_was(telegram):
    telegram.privacy, telegram.webhook = True, f"{HOOK}/{TOKEN}"
    found = await findings(telegram)
    assert {subject: text.split()[0] for subject, text in found.items()} == {
        **dict.fromkeys(["token", "store", "encoder", "keys"], "ok"),
        **dict.fromkeys(["privacy mode", "inline mode", "webhook"], "note"),
    }
    assert "/setprivacy" in found["privacy mode"]
    assert TOKEN not in str(found)
    assert set(telegram.calls) == {"getMe", "getWebhookInfo"}


async def test_a_wrong_token_is_told_from_a_silent_network(telegram, monkeypatch):
    assert "error Telegram does not accept" in (await findings(telegram, token="1:x"))["token"]
    monkeypatch.setattr(checkup, "PATIENCE", 0.1)
    telegram.hold("getMe")
    assert "error Telegram does not answer" in (await findings(telegram))["token"]


@pytest.mark.parametrize(("age", "verdict"), [(10, "error Telegram reports: SSL"), (9000, "ok")])
async def test_a_webhook_that_fails_now_is_an_error(telegram, age, verdict):
    telegram.webhook = HOOK
    telegram.webhook_info = {
        "pending_update_count": 3,
        "last_error_date": int(time.time()) - age,
        "last_error_message": "SSL error",
    }
    assert (await findings(telegram, webhook_url=HOOK))["webhook"].startswith(verdict)


@pytest.mark.parametrize("url", ["http://example.org/hook", "https://example.org:8080/hook"])
async def test_an_address_that_only_a_self_hosted_server_calls(telegram, monkeypatch, url):
    assert (await findings(telegram, webhook_url=url))["webhook"].startswith("note")
    monkeypatch.setattr(checkup, "DEFAULT_URL", telegram.url)
    assert "error Telegram calls only" in (await findings(telegram, webhook_url=url))["webhook"]
    assert (await findings(telegram, webhook_url=HOOK))["webhook"].startswith("note")


@pytest.mark.parametrize(
    ("setting", "value", "verdict"),
    [
        ("appendonly", "no", "appendonly yes"),
        ("maxmemory-policy", "allkeys-lru", "noeviction"),
        ("maxmemory", 1, "error"),
    ],
)
async def test_a_redis_that_loses_state_is_named(telegram, redis_server, setting, value, verdict):
    redis_server.client.config_set(setting, value)
    assert verdict in (await findings(telegram, redis_url=redis_server.url))["store"]


async def test_a_missing_encoder_is_an_error(telegram, tmp_path):
    found = await findings(telegram, ranking="learned", encoder=tmp_path)
    assert found["encoder"].startswith("error cannot load")


@pytest.mark.parametrize("verdict", ["ok", "error"])
async def test_each_key_is_tried(telegram, verdict):
    keyed = ["wolfram", "open_meteo", "yandex", "azure", "google_kg", "brave"]
    keys = {f"{name}_key": "k" for name in keyed} | dict.fromkeys(
        ["pandorabots_botkey", "soundcloud_client_id", "soundcloud_client_secret"], "k"
    )
    async with Internet() as internet:
        for provider, answer in HEALTHY.items():
            internet.serve(provider, answer if verdict == "ok" else Answer(status=401))
        found = await findings(telegram, **internet.urls(), **keys)
    names = [*keyed, "pandorabots", "soundcloud"]
    assert {name: found[name].split()[0] for name in names} == dict.fromkeys(names, verdict)


def test_an_error_is_the_exit_status():
    done = govorun("doctor", "--ranking", "strict")
    assert done.returncode == 1
    assert done.stdout.startswith("error  token: Get one from @BotFather")
