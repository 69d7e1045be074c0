import math

import pytest

from bot.store.protocol import Change
from bot.telegram import outlet
from core.reply import Button, Media, Message, Span
from tests.fake_chat import RefusalError, bad_request

LONG_QUESTION = "Сколько стоит доставка крупной мебели за пределы города?"
PHOTO, SPARE = "https://example.com/cat.jpg", "https://example.com/spare.jpg"
NO_CONTENT = bad_request("failed to get HTTP URL content")


@pytest.fixture
def shown(chat, parrot):
    async def shown(*messages):
        """All that the chat gets for a reply made of these messages."""
        parrot.script["show"] = messages
        chat.post("show")
        chat.post("end")
        replies = []
        while (reply := await chat.reply()).text != "end":
            replies.append(reply)
        return replies

    return shown


async def test_an_empty_reply_sends_nothing(telegram, shown):
    assert await shown() == []
    assert await shown(Message(), Message(" \n")) == []
    assert not telegram.refusals


async def test_styles_land_on_their_words_after_emoji(shown):
    spans = (Span("bold", 4, 10), Span("link", 11, 17, "https://example.com"))
    (reply,) = await shown(Message(" 😀😀 жирный 🌍 site", spans))
    assert reply.styled == [("bold", "жирный"), ("text_link", "🌍 site", "https://example.com")]


async def test_a_long_reply_is_split_with_its_buttons_last(shown):
    paragraphs = ["😀" * 3000, "б" * 3000]
    text = "\n\n".join(paragraphs)
    replies = await shown(Message(text, (Span("italic", 0, len(text)),), (Button("More", "more"),)))
    assert [reply.styled for reply in replies] == [[("italic", part)] for part in paragraphs]
    assert [list(reply.buttons) for reply in replies] == [[], ["More"]]


async def test_short_buttons_share_a_row(shown):
    labels = ["a", "b", "c", "d", LONG_QUESTION, "e"]
    (reply,) = await shown(Message(buttons=tuple(Button(label, label) for label in labels)))
    assert [len(row) for row in reply.keyboard] == [3, 1, 1, 1]


@pytest.mark.parametrize("words", ["yes", "я" * 32, "я" * 33, "#tag", LONG_QUESTION * 9])
async def test_a_press_says_the_buttons_words(chat, shown, words):
    (offer,) = await shown(Message("Choose", buttons=(Button("This", words),)))
    assert (await chat.press(offer, "This")).text == words


async def test_a_button_works_after_its_message_is_gone(chat, shown):
    (offer,) = await shown(Message("Choose", buttons=(Button("This", LONG_QUESTION),)))
    chat.messages.clear()
    assert (await chat.press(offer, "This")).text == LONG_QUESTION


async def test_an_expired_button_says_its_label(chat, shown, store):
    (offer,) = await shown(Message("Choose", buttons=(Button("Доставка", LONG_QUESTION),)))
    data = offer.buttons["Доставка"]["callback_data"]
    await store.write(str(chat.id), [Change(f"button:{data}", None)])
    assert (await chat.press(offer, "Доставка")).text == "Доставка"


async def test_refused_links_are_spelled_out_and_not_logged(shown, caplog):
    buttons = (Button("Call", url="tel:123"), Button("Yes", "yes"))
    (reply,) = await shown(Message("See this", (Span("link", 4, 8, "page.html"),), buttons))
    assert reply.text == "See this (page.html)\n[Call: tel:123]"
    assert list(reply.buttons) == ["Yes"]
    assert "is invalid" in caplog.text
    assert "tel:123" not in caplog.text


async def test_media_goes_by_address_or_by_content(telegram, shown):
    replies = await shown(
        Message("Кот", (Span("bold", 0, 3),), (Button("More", "more"),), Media("photo", PHOTO)),
        Message("График", media=Media("photo", content=b"\x89PNG")),
        Message(media=Media("video", SPARE)),
    )
    assert [(reply.media, reply.text) for reply in replies] == [
        (PHOTO, "Кот"),
        (b"\x89PNG", "График"),
        (SPARE, ""),
    ]
    assert (replies[0].styled, list(replies[0].buttons)) == ([("bold", "Кот")], ["More"])
    assert len(telegram.calls["sendVideo"]) == 1


async def test_a_text_too_long_for_a_caption_follows_the_picture(shown):
    replies = await shown(Message("a" * 1025, media=Media("photo", PHOTO)))
    assert [(reply.media, reply.text) for reply in replies] == [(PHOTO, ""), (None, "a" * 1025)]


@pytest.mark.parametrize("refusal", [NO_CONTENT, RefusalError(504, "Gateway Timeout")])
async def test_a_refused_picture_becomes_a_spare_and_then_a_link(telegram, chat, shown, refusal):
    spare = Message("Spare", buttons=(Button("More", LONG_QUESTION),), media=Media("photo", SPARE))
    message = Message("Cat", media=Media("photo", PHOTO, spares=(spare,)))
    telegram.fail("sendPhoto", refusal, times=math.inf, photo=PHOTO)
    (reply,) = await shown(message)
    assert (reply.media, reply.text) == (SPARE, "Spare")
    assert (await chat.press(reply, "More")).text == LONG_QUESTION
    telegram.fail("sendPhoto", refusal, times=math.inf)
    (reply,) = await shown(message)
    assert (reply.media, reply.text) == (None, f"Cat\n{PHOTO}")


async def test_a_pause_is_capped_and_shows_typing(telegram, shown, monkeypatch):
    monkeypatch.setattr(outlet, "MAX_DELAY", 0.5)
    replies = await shown(Message("Wait"), Message("for it", delay=math.inf))
    assert [reply.text for reply in replies] == ["Wait", "for it"]
    await telegram.until(lambda: telegram.calls["sendChatAction"])
