import pytest

from core.catalogue import translate
from tests.fake_chat import BOT, bad_request, user

MEMBER = user(501)
OTHER_BOT = user(502, is_bot=True)
ANONYMOUS = user(1087968824, is_bot=True)
AS_CHANNEL = user(136817688, is_bot=True)
CHANNEL = {"id": -1009, "type": "channel", "title": "News"}
MODE_SET = translate("en", "mode-set", mode="rnn")
ADMINS_ONLY = translate("en", "admins-only")


@pytest.mark.parametrize(
    ("written", "heard"),
    [
        ("@GovorunBot hello", "hello"),
        ("@govorunbot, привет", "привет"),
        ("@GOVORUNBOT — как дела?", "как дела?"),
        ("😀😀 @GovorunBot hello", "😀😀 hello"),
        ("Tell me, @GovorunBot, what time is it?", "Tell me, what time is it?"),
        ("Are you open, @GovorunBot?", "Are you open?"),
        ("@GovorunBot who is @somebody, @GovorunBot", "who is @somebody"),
        ("@GovorunBot :)", ":)"),
        ("/ask@GovorunBot one\ntwo", "one\ntwo"),
        ("/Ask hello", "hello"),
        ("@GovorunBot /ask hello", "hello"),
    ],
)
async def test_the_bot_answers_when_addressed(group, written, heard):
    question = group.post(written)
    reply = await group.reply()
    assert (reply.text, reply.reply_to) == (heard, question["message_id"])


async def test_a_mention_may_be_a_link_or_in_a_caption(group):
    link = {"type": "text_mention", "offset": 0, "length": 7, "user": BOT}
    assert (await group.say("Govorun, hello", entities=[link])).text == "hello"
    file = {"file_id": "f", "file_unique_id": "u"}
    assert (await group.say(document=file, caption="@govorunbot look")).text == "look"


async def test_a_reply_to_the_bot_is_answered(group):
    first = await group.say("/ask hello")
    reply = await group.say("and you?", reply_to=first)
    assert (reply.text, reply.topic) == ("and you?", None)


async def test_all_else_is_neither_answered_nor_stored(group, tmp_path):
    own = await group.say("/ask hello")
    chatter = group.post("secret chatter")
    group.post("secret reply", reply_to=chatter, by=MEMBER)
    group.post("secret for @GovorunBotFan and ann@GovorunBot.example")
    group.post("/help@OtherBot secret", reply_to=own)
    group.post("/ban secret")
    group.post("@GovorunBot secret", by=OTHER_BOT)
    group.post("@GovorunBot secret", via_bot=BOT)
    group.post(
        "@GovorunBot secret", by=user(777000), sender_chat=CHANNEL, is_automatic_forward=True
    )
    group.post(new_chat_members=[MEMBER])
    assert (await group.say("/ask last")).text == "last"
    assert not any(b"secret" in path.read_bytes() for path in (tmp_path / "home").iterdir())


async def test_an_unknown_command_for_this_bot_is_answered(group):
    assert (await group.say("/ban@GovorunBot")).text == translate("en", "unknown-command")


async def test_commands_and_replies_are_enough_under_privacy_mode(telegram, group):
    telegram.privacy = True
    group.post("@GovorunBot unheard")
    prompt = await group.say("/ask@GovorunBot")
    assert prompt.text == translate("en", "ask-what")
    assert (await group.say("heard", reply_to=prompt)).text == "heard"


async def test_a_deleted_question_is_still_answered(group):
    del group.messages[group.post("/ask hello")["message_id"]]
    assert (await group.reply()).text == "hello"


async def test_a_comment_does_not_quote_its_post_and_is_answered_in_its_thread(group):
    post = group.post("News", by=user(777000), sender_chat=CHANNEL, is_automatic_forward=True)
    comment = group.post("/ask", reply_to=post)
    reply = await group.reply()
    assert (reply.text, reply.reply_to) == (translate("en", "ask-what"), comment["message_id"])


async def test_each_topic_has_its_own_history(telegram, parrot):
    forum = telegram.group(is_forum=True)
    first, second = forum.open_topic(), forum.open_topic(by=BOT)
    forum.post("not a reply to the bot, though it looks like one", topic=second)
    for text, topic in [("a", first), ("b", second), ("c", None), ("d", first)]:
        reply = await forum.say(f"/ask {text}", topic=topic)
        assert (reply.text, reply.topic) == (text, topic)
    assert [heard.memory.thread.history for heard in parrot.heard] == [(), (), (), ("a", "a")]


async def test_people_share_the_history_but_not_their_own_exchanges(group, parrot):
    await group.say("/ask a")
    await group.say("/ask b", by=MEMBER)
    await group.say("/ask c", by=AS_CHANNEL, sender_chat=CHANNEL)
    await group.say("/ask d", by=AS_CHANNEL, sender_chat={**CHANNEL, "id": -1008})
    await group.say("/ask e", by=MEMBER)
    assert [heard.memory.dialogue.requests for heard in parrot.heard] == [(), (), (), (), ("b",)]
    assert parrot.heard[-1].memory.thread.history[::2] == ("a", "b", "c", "d")


async def test_only_admins_change_settings(group):
    assert (await group.say("/mode rnn", by=MEMBER)).text == ADMINS_ONLY
    assert (await group.say("/mode rnn", by=AS_CHANNEL, sender_chat=CHANNEL)).text == ADMINS_ONLY
    assert (await group.say("/mode rnn", by=ANONYMOUS, sender_chat=group.chat)).text == MODE_SET
    assert (await group.say("/mode rnn")).text == MODE_SET


async def test_a_press_has_the_rights_of_whoever_pressed(telegram):
    forum = telegram.group(is_forum=True)
    modes = await forum.say("/mode", topic=forum.open_topic())
    assert not telegram.calls["getChatMember"]
    assert (await forum.press(modes, "rnn", by=MEMBER)).text == ADMINS_ONLY
    reply = await forum.press(modes, "rnn")
    assert (reply.text, reply.topic) == (MODE_SET, modes.topic)


async def test_a_bot_that_cannot_look_a_member_up_asks_for_the_admins(telegram, group):
    telegram.fail("getChatMember", bad_request("CHAT_ADMIN_REQUIRED"), times=3)
    assert (await group.say("/mode rnn", by=MEMBER)).text == ADMINS_ONLY
    assert (await group.say("/mode rnn")).text == MODE_SET
    telegram.fail("getChatAdministrators", bad_request("CHAT_ADMIN_REQUIRED"))
    assert (await group.say("/mode rnn")).text == ADMINS_ONLY


@pytest.mark.parametrize("redis_url", ["sqlite", "redis"], indirect=True)
@pytest.mark.parametrize("new_chat_is_told_first", [True, False])
async def test_state_follows_a_group_that_becomes_a_supergroup(
    telegram, parrot, new_chat_is_told_first
):
    old = telegram.group("group")
    await old.say("/lang ru")
    thinking, go_on = parrot.pause_at("a")
    old.post("/ask a")
    old.post("/ask b")
    await thinking.wait()
    new = old.upgrade()
    if not new_chat_is_told_first:
        old.post(migrate_to_chat_id=new.id)
    new.post(migrate_from_chat_id=old.id)
    new.post("/ask c")
    await telegram.until(lambda: not telegram.unconfirmed)
    go_on.set()
    assert [(await new.reply()).text for _ in range(3)] == ["a", "b", "c"]
    old.post(migrate_to_chat_id=new.id)
    await new.say("/ask d")
    assert {heard.language for heard in parrot.heard} == {"ru"}
    assert parrot.heard[-1].memory.dialogue.requests == ("a", "b", "c")


async def test_state_follows_even_if_both_notices_were_missed(telegram, store):
    old = telegram.group("group")
    await old.say("/lang ru")
    new = old.upgrade()
    old.post("/ask late")
    assert (await new.reply()).reply_to is None
    while await store.waiting_chats(str(BOT["id"])):
        pass
    assert (await new.say("/start")).text == translate("ru", "start")
