"""Menus, overhearing, inline mode, files, notices and floods, with the conversation steered."""

import time

import pytest

from bot.store.peers import Limit
from bot.telegram import errands, pacing
from core.catalogue import translate
from core.errors import UserError
from core.reply import Button, Media, Message, Reply, Span
from tests.fake_chat import BOT, bad_request, user
from tests.fake_telegram import TOKEN

MEMBER = user(501)


@pytest.fixture
def asked(conversation):
    """Every `Incoming` that is responded to."""
    asked, respond = [], conversation.respond

    async def spy(incoming, deliver):
        asked.append(incoming)
        return await respond(incoming, deliver)

    conversation.respond = spy
    return asked


@pytest.fixture
def overheard(conversation):
    """The bot speaks up when it overhears a question."""
    overheard = []

    async def overhear(incoming):
        overheard.append(incoming.text)
        return Reply((Message("Yes"),)) if incoming.text.endswith("?") else None

    conversation.overhear = overhear
    return overheard


async def test_each_audience_has_its_menu_in_both_languages(idle_telegram, serving, conversation):
    telegram = idle_telegram
    owner, former, group = telegram.private("ru"), telegram.private(), telegram.group()
    conversation.menu = lambda language, audience: [(audience, language)]
    conversation.owners = frozenset({str(former.id)})
    async with serving():
        await telegram.until(lambda: "owner" in former.menu())
        await former.say("hello")
    conversation.owners = frozenset({str(owner.id), "77"})
    async with serving():
        await telegram.until(lambda: "owner" not in former.menu())
        assert (owner.menu(), former.menu()) == ({"owner": "ru"}, {"member": "en"})
        assert (group.menu(), group.menu(user(9, "ru"))) == ({"admin": "en"}, {"member": "ru"})
        latecomer = telegram.private(number=77)
        await latecomer.say("hello")
        await telegram.until(lambda: "owner" in latecomer.menu())


async def test_what_is_overheard_may_be_answered_and_is_not_stored(telegram, overheard, tmp_path):
    forum = telegram.group(is_forum=True)
    topic = forum.open_topic()
    forum.post("secret chatter")
    forum.post("/ban secret?")
    forum.post("secret of a bot?", by=user(502, is_bot=True))
    question = forum.post("secret question?", by=MEMBER, topic=topic)
    reply = await forum.reply()
    assert (reply.text, reply.topic, reply.reply_to) == ("Yes", topic, question["message_id"])
    assert overheard == ["secret chatter", "secret question?"]
    assert not any(b"secret" in path.read_bytes() for path in (tmp_path / "home").iterdir())


async def test_a_group_that_chatters_too_fast_is_not_all_heard(telegram, group, overheard):
    for _ in range(90):
        group.post("question?")
    await telegram.until(lambda: not telegram.unconfirmed)
    assert (await telegram.group().say("question?")).text == "Yes"
    await telegram.until(lambda: len(group.sent) == len(overheard) - 1 >= errands.MAX_FOR_ONE)
    assert len(group.sent) < 90


async def test_strangers_in_a_group_get_only_their_id(group, conversation, asked, overheard):
    conversation.allows = lambda chat, person: False
    group.post("/ask hello")
    group.post("question?")
    await group.say("/ID@GovorunBot")
    assert ([incoming.text for incoming in asked], overheard) == (["/ID"], [])


async def test_inline_mode_offers_answers_to_those_allowed(telegram, conversation):
    async def search(text, language):
        buttons = (Button("More", say="more"), Button("Site", url="https://example.com"))
        answer = Message(f"{language} " + "x" * 5000, (Span("bold", 0, 2),))
        return [(text, answer), ("Empty", Message()), ("Link", Message("See", buttons=buttons))]

    conversation.search = search
    conversation.allows = lambda chat, person: person == "500"
    long, link = await telegram.search("доставка")
    assert long["title"] == "доставка"
    assert long["input_message_content"]["message_text"].startswith("ru")
    assert long["input_message_content"]["entities"] == [{"type": "bold", "offset": 0, "length": 2}]
    assert [key["text"] for [key] in link["reply_markup"]["inline_keyboard"]] == ["Site"]
    assert await telegram.search("доставка", by=MEMBER) == []
    assert {call["is_personal"] for call in telegram.calls["answerInlineQuery"]} == {"true"}


@pytest.mark.parametrize("local_server", [False, True])
async def test_a_file_is_fetched_on_demand(telegram, chat, asked, tmp_path, local_server):
    telegram.local_folder = tmp_path if local_server else None
    await chat.upload("вопросы.csv", b"a,b", caption="look")
    upload = asked[0].upload
    assert (upload.name, upload.size, telegram.calls["getFile"]) == ("вопросы.csv", 3, [])
    assert await upload.fetch() == b"a,b"


async def test_a_file_that_cannot_be_had_is_the_senders_to_send_again(
    telegram, chat, group, asked, caplog
):
    await chat.upload("faq.csv", b"a,b", caption="look")
    await group.upload("faq.csv", b"a,b", caption="/ask look")
    assert asked[1].upload is None
    telegram.fail("getFile", bad_request("file is too big"))
    for path in (f"/missing/{TOKEN}/faq.csv", "documents/missing"):
        telegram.answer("getFile", {"file_path": path})
    for _ in range(3):
        with pytest.raises(UserError, match="upload-failed"):
            await asked[0].upload.fetch()
    assert TOKEN not in caplog.text


async def test_a_document_is_sent_under_its_name(chat, parrot):
    parrot.script["export"] = [Message("Here", media=Media("document", "", b"a,b", (), "да.csv"))]
    sent = await chat.say("export")
    assert (sent.text, sent.media, sent.file_name) == ("Here", b"a,b", "да.csv")


async def test_the_bot_knows_whether_it_hears_a_group(telegram, group, asked):
    await group.say("/ask hello")
    assert await asked[0].hears_all()
    telegram.privacy = True
    assert not await asked[0].hears_all()
    group.admins.add(BOT["id"])
    assert await asked[0].hears_all()


async def test_notices_are_sent(chat, conversation):
    for address in ("404", "nobody", str(chat.id)):
        conversation.notices.put_nowait((address, Message("The reload failed")))
    assert (await chat.reply()).text == "The reload failed"


async def test_a_flood_gets_one_notice_and_a_backlog_none(
    idle_telegram, serving, conversation, monkeypatch
):
    monkeypatch.setattr(pacing, "CHAT_LIMIT", Limit(100, 1))
    flooder, patient, owner = (idle_telegram.private("ru") for _ in range(3))
    conversation.owners = frozenset({str(owner.id)})
    now = int(time.time())
    for number in range(50):
        flooder.post("flood", date=now - 100)
        owner.post("work", date=now - 100)
        patient.post("backlog", date=now - 200 + 3 * number)
    flooder.post("calm", date=now)
    async with serving(send_rate=10_000):
        await idle_telegram.until(lambda: len(patient.sent) == len(owner.sent) == 50)
        await idle_telegram.until(lambda: len(flooder.sent) >= 32)
    texts = sorted(sent.text for sent in flooder.sent)
    assert texts == ["calm", *["flood"] * 30, translate("ru", "flood")]
