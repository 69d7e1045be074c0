import pytest

from bot.telegram import outlet
from core.catalogue import translate

FILE = {"file_id": "f", "file_unique_id": "u", "width": 1, "height": 1}
STICKER = {**FILE, "type": "regular", "is_animated": False, "is_video": False, "emoji": "👍"}


async def test_a_message_is_answered_and_remembered(chat, parrot):
    assert (await chat.say("Привет 😀")).text == "Привет 😀"
    assert (await chat.say("again")).reply_to is None
    assert parrot.heard[-1].memory.dialogue.requests == ("Привет 😀",)


async def test_markup_stays_text(chat):
    text = "<b>a</b> *b* _c_ [d](e) &amp; `f` %20+ {}"
    reply = await chat.say(text)
    assert (reply.text, reply.styled) == (text, [])


async def test_a_command_is_answered_in_the_language_of_the_app(telegram):
    assert (await telegram.private("ru").say("/start")).text == translate("ru", "start")
    assert (await telegram.private("de").say("/START@govorunbot")).text == translate("en", "start")


async def test_edits_and_service_messages_are_not_answered(telegram, chat):
    question = chat.post("first")
    telegram.push(edited_message={**question, "text": "edited", "edit_date": 1})
    chat.post(pinned_message=question)
    chat.post("second")
    assert [(await chat.reply()).text for _ in range(2)] == ["first", "second"]


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ({"photo": [FILE]}, "photo"),
        ({"voice": {**FILE, "duration": 1}}, "voice"),
        ({"dice": {"emoji": "🎲", "value": 6}}, "other"),
        ({"rich_message": {"blocks": []}}, "other"),
    ],
)
async def test_what_is_not_text_gets_a_reaction(chat, content, kind):
    assert (await chat.say(**content)).text == translate("en", f"attachment-{kind}")


async def test_a_caption_and_a_stickers_emoji_are_read(chat):
    assert (await chat.say(photo=[FILE], caption="Is it in stock?")).text == "Is it in stock?"
    assert (await chat.say(sticker=STICKER)).text == "👍"


async def test_an_album_gets_one_reaction(chat):
    for _ in range(3):
        chat.post(photo=[FILE], media_group_id="7")
    assert (await chat.reply()).text == translate("en", "attachment-photo")
    assert (await chat.say("next")).text == "next"


async def test_the_engine_is_told_what_was_quoted_and_where(chat, parrot):
    earlier = await chat.say("one two")
    await chat.say("this", reply_to=earlier)
    await chat.say("this part", reply_to=earlier, quote={"text": "two", "position": 4})
    await chat.say(caption="here", location={"latitude": 55.8, "longitude": 49.1})
    assert [question.quoted for question in parrot.heard] == ["", "one two", "two", ""]
    assert parrot.heard[-1].location == (55.8, 49.1)


async def test_only_a_slow_reply_shows_typing(telegram, chat, parrot, monkeypatch):
    monkeypatch.setattr(outlet, "TYPING_AFTER", 60)
    await chat.say("quick")
    assert not telegram.calls["sendChatAction"]
    monkeypatch.setattr(outlet, "TYPING_AFTER", 0.01)
    _, go_on = parrot.pause_at("slow")
    chat.post("slow")
    await telegram.until(lambda: telegram.calls["sendChatAction"])
    go_on.set()
    assert (await chat.reply()).text == "slow"
    assert telegram.calls["sendChatAction"] == [{"chat_id": chat.id, "action": "typing"}]
