import asyncio
from collections import Counter
from contextlib import asynccontextmanager, suppress

import aiohttp
import pytest

from bot.conversation import Conversation
from bot.store.open import open_store
from bot.telegram import flood, webhook
from bot.telegram.serve import run
from bot.telegram.webhook import MAX_BODY, SECRET_HEADER, Webhook
from core.catalogue import translate
from core.errors import SetupError
from core.reply import Button, Message
from tests.fake_telegram import TOKEN
from tests.redis_server import free_port

with_redis = pytest.mark.parametrize("redis_url", ["redis"], indirect=True)


def new_hook():
    listen = f"127.0.0.1:{free_port()}"
    return Webhook(f"http://{listen}/tele gram/", "s3cret", listen)


@pytest.fixture
def hook():
    return new_hook()


@pytest.fixture
async def telegram(idle_telegram, serving, hook):
    async with serving(webhook=hook):
        await idle_telegram.until(lambda: idle_telegram.deliverer)
        yield idle_telegram


@pytest.fixture
def replica(idle_telegram, tmp_path, redis_url, parrot):
    @asynccontextmanager
    async def replica(send_rate=0):
        """The latest to start is the one that Telegram calls."""
        hook = new_hook()
        async with open_store(tmp_path, redis_url) as store:
            settings = {"token": TOKEN, "api_url": idle_telegram.url, "send_rate": send_rate}
            conversation = Conversation(store, {"aiml": parrot})
            task = asyncio.create_task(run(conversation, store, webhook=hook, **settings))
            try:
                await idle_telegram.until(lambda: idle_telegram.webhook == hook.url)
                yield hook
            finally:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task

    return replica


def statuses(telegram):
    return [status for _, status, *_ in telegram.deliverer.attempts]


async def settled(telegram):
    await telegram.until(lambda: not telegram.deliverer.queues)


async def test_an_update_is_confirmed_once_it_is_answered(telegram, chat, parrot):
    thinking, go_on = parrot.pause_at("hello")
    chat.post("hello")
    await thinking.wait()
    assert (await telegram.private().say("meanwhile")).text == "meanwhile"
    assert ("chat", chat.id) in telegram.deliverer.queues
    go_on.set()
    await settled(telegram)
    assert (chat.sent[0].text, statuses(telegram)) == ("hello", [200, 200])
    assert not telegram.calls["getUpdates"]


@pytest.mark.parametrize(
    ("secret", "body", "status"),
    [
        (None, b'{"update_id": 1}', 403),
        ("s3cret!", b'{"update_id": 1}', 403),
        ("секрет", b'{"update_id": 1}', 403),
        ("s3cret", b" " * (MAX_BODY + 1), 413),
        ("s3cret", b"[" * 100_000, 400),
        ("s3cret", b"\xff", 400),
        ("s3cret", b'{"update_id": []}', 400),
        ("s3cret", b'{"update_id": 1, "message": {"text": "no chat"}}', 200),
        ("s3cret", b'{"update_id": 1, "something_new": {}}', 200),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_what_is_not_an_update_from_telegram_does_nothing(
    telegram, hook, secret, body, status
):
    headers = {SECRET_HEADER: secret} if secret else {}
    async with aiohttp.request("POST", hook.url, data=body, headers=headers) as response:
        assert response.status == status
    assert not telegram.calls["sendMessage"]


async def test_the_public_port_serves_nothing_else(telegram, hook):
    for path in ("/", "/healthz", "/metrics"):
        async with aiohttp.request("GET", f"http://{hook.listen}{path}") as response:
            assert response.status == 404


async def test_slow_work_goes_on_while_telegram_tries_again(telegram, chat, parrot, monkeypatch):
    monkeypatch.setattr(webhook, "PATIENCE", 0.02)
    _, go_on = parrot.pause_at("slow")
    chat.post("slow")
    await telegram.until(lambda: statuses(telegram).count(503) > 2)
    go_on.set()
    await settled(telegram)
    assert len(parrot.heard) == len(chat.sent) == 1


async def test_an_update_that_always_fails_does_not_block_its_chat(chat, parrot):
    parrot.script["broken"] = [Message("broken", delay="not a number")]
    chat.post("broken")
    assert (await chat.say("next")).text == "next"


@with_redis
async def test_nothing_is_confirmed_while_the_store_is_down(telegram, chat, redis_server):
    redis_server.stop()
    chat.post("hello")
    await telegram.until(lambda: len(statuses(telegram)) > 2)
    assert (set(statuses(telegram)), chat.sent) == ({503}, [])
    redis_server.start()
    assert (await chat.reply()).text == "hello"


@with_redis
async def test_an_update_sent_to_two_replicas_is_answered_once(telegram, chat, replica, parrot):
    thinking, go_on = parrot.pause_at("hello")
    chat.post("hello")
    [update] = telegram.deliverer.queues["chat", chat.id]
    await thinking.wait()
    async with replica():
        asyncio.get_running_loop().call_later(0.1, go_on.set)
        assert await telegram.deliverer.post(update) == 200
    assert len(chat.sent) == 1


@with_redis
async def test_a_press_at_another_replica_waits_its_turn(telegram, chat, replica, parrot):
    parrot.script["menu"] = [Message("menu", buttons=(Button("pressed"),))]
    menu = await chat.say("menu")
    thinking, go_on = parrot.pause_at("slow")
    chat.post("slow")
    await thinking.wait()
    async with replica():
        asyncio.get_running_loop().call_later(0.1, go_on.set)
        assert (await chat.press(menu, "pressed")).text == "slow"
        await settled(telegram)
    assert parrot.heard[-1].memory.dialogue.requests == ("menu", "slow")


@with_redis
async def test_a_flood_is_counted_over_all_replicas(idle_telegram, replica):
    telegram = idle_telegram
    groups = [telegram.group() for _ in range(40)]
    async with replica(10_000) as first, replica(10_000) as second:
        urls = iter([first.url, second.url] * 20)
        telegram.route = lambda url: next(urls)
        for group in groups:
            group.post("/ask hello")
        await settled(telegram)
    texts = [sent.text for group in groups for sent in group.sent]
    assert Counter(texts) == {"hello": flood.IN_A_GROUP.most, translate("en", "flood"): 1}


async def test_stopping_finishes_and_confirms_what_is_in_flight(idle_telegram, replica, parrot):
    telegram, chat = idle_telegram, idle_telegram.private()
    thinking, go_on = parrot.pause_at("first")
    async with replica():
        chat.post("first")
        chat.post("second")
        await thinking.wait()
        asyncio.get_running_loop().call_later(0.1, go_on.set)
    assert ([sent.text for sent in chat.sent], statuses(telegram)[0]) == (["first"], 200)
    async with replica():
        await settled(telegram)
    assert [sent.text for sent in chat.sent] == ["first", "second"]


async def test_what_polling_left_is_answered_first(idle_telegram, serving, parrot, hook):
    telegram, chat = idle_telegram, idle_telegram.private()
    thinking, go_on = parrot.pause_at("0")
    async with serving():
        for number in range(20):
            chat.post(str(number))
        await thinking.wait()
        await telegram.until(lambda: not telegram.unconfirmed)
        asyncio.get_running_loop().call_later(0.05, go_on.set)
    chat.post("20")
    async with serving(webhook=hook):
        assert [int((await chat.reply()).text) for _ in range(21)] == list(range(21))


async def test_state_follows_a_group_that_becomes_a_supergroup(telegram):
    old = telegram.group("group")
    await old.say("/lang ru")
    new = old.upgrade()
    old.post(migrate_to_chat_id=new.id)
    new.post(migrate_from_chat_id=old.id)
    assert (await new.say("/start")).text == translate("ru", "start")


async def test_a_wrong_setting_is_named(telegram, serving, hook):
    for wrong, named in [
        (hook, "GOVORUN_LISTEN"),
        (new_hook()._replace(url="http://example.org/hook"), "GOVORUN_WEBHOOK_URL"),
    ]:
        with pytest.raises(SetupError, match=named):
            async with serving(webhook=wrong) as bot:
                await bot
