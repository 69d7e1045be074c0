"""Whatever goes wrong, nobody else is held up and nothing is lost."""

import asyncio
import math
from itertools import count

import pytest
from aiohttp import web

from bot.telegram import dispatcher, lanes, polling, request
from core.errors import SetupError
from core.reply import Message
from tests.fake_chat import BOT, PATIENCE, RefusalError, bad_request
from tests.fake_telegram import TOKEN, too_many_requests

SERVER_ERROR = RefusalError(500, "Internal Server Error")
with_redis = pytest.mark.parametrize("redis_url", ["redis"], indirect=True)


async def texts(chat, how_many):
    return [(await chat.reply()).text for _ in range(how_many)]


async def test_a_slow_chat_keeps_its_order_and_delays_no_other(telegram, chat, parrot):
    _, go_on = parrot.pause_at("0")
    backlog = [str(number) for number in range(300)]
    for text in backlog:
        chat.post(text)
    assert (await telegram.private().say("hello")).text == "hello"
    assert not chat.sent
    go_on.set()
    assert await texts(chat, 300) == backlog


async def test_a_chat_told_to_wait_waits_alone(telegram, chat):
    telegram.fail("sendMessage", too_many_requests(1), chat_id=chat.id)
    chat.post("first")
    chat.post("second")
    await telegram.until(lambda: telegram.refusals)
    await telegram.private().say("hello")
    assert await texts(chat, 2) == ["first", "second"]
    sent = [fields["text"] for fields in telegram.calls["sendMessage"]]
    assert sent == ["first", "hello", "first", "second"]


@pytest.mark.parametrize(
    "refusal",
    [
        RefusalError(403, "Forbidden: bot was blocked by the user"),
        bad_request("TOPIC_CLOSED"),
        bad_request("not enough rights to send text messages to the chat"),
    ],
)
async def test_a_closed_chat_is_tried_once_and_served_when_it_opens(telegram, chat, refusal):
    telegram.fail("sendMessage", refusal)
    chat.post("/mode")
    assert (await chat.say("back")).text == "back"
    assert len(telegram.calls["sendMessage"]) == 2


@pytest.mark.parametrize("method", ["getUpdates", "sendMessage"])
@pytest.mark.parametrize(
    "answer",
    [
        SERVER_ERROR,
        RefusalError(404, "Not Found"),
        web.Response(status=403, text="<h1>Blocked by a proxy</h1>"),
        web.Response(status=200, text="<h1>Log in to this network</h1>"),
    ],
)
async def test_errors_that_pass_are_waited_out(idle_telegram, serving, method, answer):
    idle_telegram.fail(method, answer, times=15)
    async with serving():
        assert (await idle_telegram.private().say("hello")).text == "hello"


async def test_a_hung_request_is_made_again(telegram, chat, monkeypatch):
    monkeypatch.setattr(request, "TIMEOUT", 0.2)
    telegram.hold("sendMessage")
    assert (await chat.say("hello")).text == "hello"


async def test_a_message_that_alone_always_fails_is_given_up(telegram, chat):
    telegram.fail("sendMessage", SERVER_ERROR, times=math.inf, text="cursed")
    chat.post("cursed")
    chat.post("next")
    other = telegram.private()
    while not chat.sent:
        await other.say("hello")
    assert (await chat.reply()).text == "next"


async def test_replies_outlast_a_network_outage(telegram, chat, parrot, caplog):
    thinking, go_on = parrot.pause_at("before")
    chat.post("before")
    await thinking.wait()
    await telegram.stop()
    go_on.set()
    chat.post("during")
    await asyncio.sleep(0.3)
    await telegram.start()
    assert await texts(chat, 2) == ["before", "during"]
    assert TOKEN not in caplog.text


async def test_an_unreadable_update_is_skipped(telegram, chat):
    telegram.push(message={"text": "no chat or date"})
    telegram.push(message={**chat.post("first"), "date": "yesterday"})
    telegram.push(callback_query=7)
    chat.post("half an emoji \ud83d")
    chat.post("second")
    assert await texts(chat, 2) == ["first", "second"]
    await telegram.until(lambda: not telegram.unconfirmed)


async def test_a_bug_in_sending_costs_one_reply(chat, parrot):
    parrot.script["broken"] = [Message("broken", delay="not a number")]
    chat.post("broken")
    assert (await chat.say("next")).text == "next"


async def test_an_update_that_comes_twice_is_answered_once(telegram, chat):
    chat.post("hello")
    update = telegram.unconfirmed[0]
    await chat.reply()
    await telegram.until(lambda: not telegram.unconfirmed)
    telegram.answer("getUpdates", [update])
    assert (await chat.say("next")).text == "next"
    assert (await chat.say("last")).text == "last"


async def test_ids_may_start_anew_after_a_quiet_spell(idle_telegram, serving, monkeypatch):
    telegram, chat = idle_telegram, idle_telegram.private()
    monkeypatch.setattr(polling, "POLL_SECONDS", 0.05)
    async with serving():
        await chat.say("hello")
        await telegram.until(lambda: "offset" in telegram.calls["getUpdates"][-1])
        await telegram.until(lambda: "offset" not in telegram.calls["getUpdates"][-1])
        telegram.update_ids = count(1)
        assert (await chat.say("a week later")).text == "a week later"


async def test_updates_wait_at_telegram_while_every_lane_is_taken(
    telegram, chat, parrot, monkeypatch
):
    monkeypatch.setattr(lanes, "MAX_LANES", 1)
    thinking, go_on = parrot.pause_at("slow")
    chat.post("slow")
    await thinking.wait()
    other = telegram.private()
    other.post("hello")
    await asyncio.sleep(0.1)
    assert not other.sent
    go_on.set()
    assert (await other.reply()).text == "hello"


@with_redis
async def test_nothing_is_confirmed_while_the_store_is_down(telegram, chat, redis_server):
    await chat.say("before")
    await telegram.until(lambda: not telegram.unconfirmed)
    redis_server.client.config_set("maxmemory", 1)
    chat.post("during")
    await asyncio.sleep(0.2)
    assert len(telegram.unconfirmed) == 1
    redis_server.client.config_set("maxmemory", 0)
    assert (await chat.reply()).text == "during"


@with_redis
async def test_a_reply_is_not_repeated_while_its_saving_fails(chat, parrot, redis_server):
    thinking, go_on = parrot.pause_at("first")
    chat.post("first")
    await thinking.wait()
    redis_server.stop()
    go_on.set()
    assert (await chat.reply()).text == "first"
    await asyncio.sleep(0.2)
    redis_server.start()
    assert (await chat.say("second")).text == "second"
    assert parrot.heard[-1].memory.dialogue.requests == ("first",)


async def test_stopping_finishes_one_reply_and_keeps_the_rest(idle_telegram, serving, parrot):
    chat = idle_telegram.private()
    thinking, go_on = parrot.pause_at("first")
    async with serving():
        chat.post("first")
        chat.post("second")
        await thinking.wait()
        await idle_telegram.until(lambda: not idle_telegram.unconfirmed)
        asyncio.get_running_loop().call_later(0.1, go_on.set)
    assert [sent.text for sent in chat.sent] == ["first"]
    async with serving():
        assert await texts(chat, 2) == ["first", "second"]


async def test_stopping_does_not_wait_for_ever(idle_telegram, serving, store, monkeypatch):
    monkeypatch.setattr(dispatcher, "GRACE", 0.05)
    chat = idle_telegram.private()
    idle_telegram.hold("sendMessage")
    async with serving():
        chat.post("hello")
        await idle_telegram.until(lambda: idle_telegram.calls["sendMessage"])
    assert await store.waiting_chats(str(BOT["id"])) == {str(chat.id)}


async def test_the_start_waits_for_the_network_and_takes_over_from_a_webhook(
    idle_telegram, serving
):
    idle_telegram.webhook = "https://example.com/hook"
    chat = idle_telegram.private()
    chat.post("hello")
    await idle_telegram.stop()
    async with serving():
        await asyncio.sleep(0.1)
        await idle_telegram.start()
        assert (await chat.reply()).text == "hello"


async def test_https_goes_through_the_operators_proxy(idle_telegram, serving, monkeypatch):
    address = idle_telegram.url.removeprefix("http://")
    requests = asyncio.Queue()

    async def proxy(reader, writer):
        requests.put_nowait(await reader.readline())
        writer.close()

    async with await asyncio.start_server(proxy, "127.0.0.1") as server:
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "example.com")
        async with serving(api_url=f"https://{address}"), asyncio.timeout(PATIENCE):
            assert await requests.get() == f"CONNECT {address} HTTP/1.1\r\n".encode()


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"token": "1:wrong"}, "GOVORUN_TOKEN"),
        ({"token": "<your token>"}, "GOVORUN_TOKEN"),
        ({"api_url": "127.0.0.1"}, "GOVORUN_API_URL"),
    ],
)
async def test_a_wrong_setting_is_named(serving, settings, named):
    with pytest.raises(SetupError, match=named):
        async with serving(**settings) as bot:
            await bot


async def test_a_revoked_token_stops_the_bot_and_loses_nothing(idle_telegram, serving, monkeypatch):
    monkeypatch.setattr(dispatcher, "GRACE", 0.05)
    chat = idle_telegram.private()

    async def revoke_while_serving():
        async with serving() as bot:
            await idle_telegram.until(lambda: idle_telegram.calls["getUpdates"])
            idle_telegram.token = f"{BOT['id']}:renewed"
            chat.post("hello")
            await bot

    with pytest.raises(SetupError, match="GOVORUN_TOKEN"):
        await revoke_while_serving()
    async with serving(token=idle_telegram.token):
        assert (await chat.reply()).text == "hello"
