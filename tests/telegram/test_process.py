"""`govorun serve` as the operator runs it."""

import signal
from itertools import groupby

import pytest

from tests.fake_telegram import TOKEN
from tests.served import served

# Each answer shows the message before it, so a turn that is lost or applied twice shows too.
KNOWLEDGE = """<aiml><category>
  <pattern>STEP *</pattern>
  <template><star/> after [<get name="n"/>]<think><set name="n"><star/></set></think></template>
</category></aiml>"""
SLOW_START = 120


@pytest.fixture
def serve(idle_telegram, tmp_path, redis_url):
    (tmp_path / "steps.aiml").write_text(KNOWLEDGE)
    arguments = ("--kb", "steps.aiml", "--ranking", "strict", "--no-builtin")
    return lambda **changes: served(
        idle_telegram, tmp_path, *arguments, redis_url=redis_url, **changes
    )


@pytest.mark.parametrize("redis_url", ["sqlite", "redis"], indirect=True)
async def test_kill_9_loses_nothing_and_keeps_each_chat_in_order(idle_telegram, serve):
    telegram = idle_telegram
    chats = [telegram.private() for _ in range(100)]
    for step in range(10):
        for chat in chats:
            chat.post(f"step {step}")
    # One chat is sure to have confirmed updates waiting and a reply in flight.
    stuck = {"chat_id": chats[0].id, "text": "1 after [0]"}
    telegram.hold("sendMessage", **stuck)

    def replies():
        return sum(len(chat.sent) for chat in chats)

    async with serve() as bot:
        await telegram.until(lambda: replies() >= 400, SLOW_START)
        await telegram.until(lambda: stuck in telegram.calls["sendMessage"])
        bot.send_signal(signal.SIGKILL)
    assert len(chats[0].sent) == 1
    async with serve() as bot:
        await telegram.until(
            lambda: all(chat.sent and chat.sent[-1].text.startswith("9") for chat in chats),
            SLOW_START,
        )
        bot.terminate()
        assert await bot.wait() == 0

    for chat in chats:
        first, *later = (text for text, _ in groupby(sent.text for sent in chat.sent))
        assert first.startswith("0 after")
        assert later == [f"{step + 1} after [{step}]" for step in range(9)]
        assert len(chat.sent) <= 11


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_lets_the_reply_in_flight_finish(idle_telegram, serve, tmp_path, stop):
    telegram, chat = idle_telegram, idle_telegram.private()
    chat.post("step confidential")
    release = telegram.hold("sendMessage")
    async with serve() as bot:
        await telegram.until(lambda: telegram.calls["sendMessage"], SLOW_START)
        bot.send_signal(stop)
        release.set()
        assert await bot.wait() == 0
    assert len(chat.sent) == 1
    log = (tmp_path / "log").read_text()
    assert "Serving as @GovorunBot" in log
    assert not any(word in log for word in (TOKEN, "confidential", "Traceback", "Warning"))


async def test_a_wrong_token_is_one_line(serve, tmp_path):
    async with serve(token="1:mistyped") as bot:
        assert await bot.wait() != 0
    lines = [line for line in (tmp_path / "log").read_text().splitlines() if " INFO " not in line]
    assert len(lines) == 1
    assert "GOVORUN_TOKEN" in lines[0]
    assert "mistyped" not in lines[0]
