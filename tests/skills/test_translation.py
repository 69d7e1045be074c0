"""/translate, and the automatic translation of replies."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml.html import fragment_fromstring

from core.memory import Memory
from core.reply import Button, Media, Message, Reply, Span
from skills.kit.autotranslation import _Document
from skills.kit.wording import Styled, compose, link
from tests.skills.internet import Answer


@pytest.mark.parametrize(
    ("argument", "language", "text", "pair"),
    [
        ("Доброе утро", "ru", "Доброе утро", "ru|en"),
        ("Good morning", "ru", "Good morning", "en|ru"),
        ("Good morning", "en", "Good morning", "en|ru"),
        ("Guten Morgen zusammen", "en", "Guten Morgen zusammen", "autodetect|en"),
        ("Дякую, їжачку", "ru", "Дякую, їжачку", "autodetect|ru"),
        ("de Good morning", "en", "Good morning", "en|de"),
        ("to French: two\nlines", "en", "two\nlines", "en|fr"),
        ("на немецкий язык кошка", "ru", "кошка", "ru|de"),
        ("по-китайски кошка", "ru", "кошка", "ru|zh-CN"),
        ("кошка на испанском", "ru", "кошка", "ru|es"),
        ("a cat into Spanish", "en", "a cat", "en|es"),
        ("I write in English", "en", "I write in English", "en|ru"),
        ("it is raining", "en", "it is raining", "en|ru"),
        ("to be or not", "en", "to be or not", "en|ru"),
        ("it кошка", "ru", "кошка", "ru|it"),
        ("German", "en", None, None),
    ],
)
async def test_the_language_and_the_text(chat, internet, argument, language, text, pair):
    await chat.say(f"/translate {argument}", language)
    sent = [request.query for request in internet.seen["mymemory"]]
    assert sent == ([{"q": text, "langpair": pair}] if text else [])


@pytest.mark.parametrize(
    ("argument", "target"), [("", "en"), ("de", "de"), ("it", "it"), ("this into Czech", "cs")]
)
async def test_in_reply_to_a_message(chat, internet, argument, target):
    await chat.say(f"/translate {argument}", quoted="Доброе утро")
    assert internet.seen["mymemory"][0].query == {"q": "Доброе утро", "langpair": f"ru|{target}"}


async def test_a_code_that_is_also_a_word_is_offered_as_a_button(chat):
    (button,) = (await chat.send("/translate it good morning")).messages[0].buttons
    assert button == Button("Into Italian", "/translate it: good morning")
    assert "Italian · translated by MyMemory" in await chat.say(button.say)


async def test_a_language_given_alone_holds_for_the_next_text(chat):
    await chat.say("/translate de")
    assert "German" in await chat.say("/translate кот")
    assert "English" in await chat.say("/translate кот")


async def test_each_service_gets_its_own_body(open_chat, internet):
    internet.serve("yandex", Answer(status=403))
    internet.serve("azure", Answer(status=403))
    chat = open_chat("yandex", "azure", "libretranslate", yandex_folder="f1")
    assert "LibreTranslate" in await chat.say("/translate zh <кот>")
    yandex, azure, libre = (requests[0] for requests in internet.seen.values())
    assert {"texts": ["<кот>"], "targetLanguageCode": "zh", "folderId": "f1"}.items() <= (
        yandex.json.items()
    )
    assert (azure.json, azure.query["to"]) == ([{"Text": "<кот>"}], "zh-Hans")
    assert {"q": "<кот>", "source": "auto", "format": "text"}.items() <= libre.json.items()


WORDS = {"Читайте": "Read", "правила": "the rules", "или": "or", "Цены": "Prices", "Сайт": "Site"}
RUSSIAN = compose(
    ["Читайте ", link("правила", "https://shop.example/r"), " или ", Styled("код или", "code")],
    [Styled("или https://shop.example/или?a=1&b=2 /start", "bold"), " <b> & или@shop.example"],
    buttons=[Button("Цены", "Цены"), Button("Сайт", url="https://shop.example")],
    media=Media("photo", "https://shop.example/p.jpg"),
)


def in_english(markup):
    return re.sub("[а-яА-Я]+", lambda found: WORDS[found[0]], markup)


@pytest.mark.parametrize(
    ("provider", "translator"),
    [
        ("libretranslate", lambda sent: {"translatedText": in_english(sent.json["q"])}),
        ("yandex", lambda sent: {"translations": [{"text": in_english(sent.json["texts"][0])}]}),
        ("azure", lambda sent: [{"translations": [{"text": in_english(sent.json[0]["Text"])}]}]),
    ],
)
async def test_links_code_and_buttons_survive(open_chat, internet, provider, translator):
    internet.serve(provider, translator)
    reply = Reply((RUSSIAN, Message("Already in English")), memory=Memory())
    english = compose(
        ["Read ", link("the rules", "https://shop.example/r"), " or ", Styled("код или", "code")],
        [Styled("or https://shop.example/или?a=1&b=2 /start", "bold"), " <b> & или@shop.example"],
        buttons=[Button("Prices", "Цены"), Button("Site", url="https://shop.example")],
        media=RUSSIAN.media,
    )
    translated = await open_chat(provider).toolbox.translate_reply(reply, "en")
    assert translated == Reply((english, reply.messages[1]), memory=Memory())
    (request,) = internet.seen[provider]
    assert "shop.example" not in request.body
    assert "html" in f"{request.body}{request.query}".lower()


@pytest.mark.parametrize(
    "answer",
    [
        Answer(status=500),
        {"translatedText": "Read the rules"},
        {"translatedText": "<div>Read</div><div>Prices</div><div>Site</div>"},
        {"translatedText": "<html><body>\x00"},
        Answer({"error": "en is not supported"}, 400),
    ],
)
async def test_on_failure_the_original_is_sent(open_chat, internet, answer):
    internet.serve("libretranslate", answer)
    reply = Reply((RUSSIAN,))
    assert await open_chat("libretranslate").toolbox.translate_reply(reply, "en") is reply
    assert not internet.seen["mymemory"]


@pytest.mark.parametrize(
    "message",
    [
        Message("Уже по-русски", buttons=(Button("Telegram", url="https://t.example"),)),
        Message("42 👍"),
        Message("https://shop.example/some/long-page"),
        compose(Styled("good morning to you all", "code"), "Перевод"),
        Message("word " * 3000),
    ],
)
async def test_what_needs_no_translation_stays_here(open_chat, internet, message):
    reply = Reply((message,))
    assert await open_chat("yandex").toolbox.translate_reply(reply, "ru") == reply
    assert not internet.seen


async def test_a_plain_reply_travels_as_plain_text(open_chat, internet):
    reply = await open_chat("yandex").toolbox.translate_reply(Reply((Message("1 < 2,\nда"),)), "en")
    assert reply.text == "from Yandex"
    assert internet.seen["yandex"][0].json["texts"] == ["1 < 2,\nда"]


async def test_nothing_is_translated_unless_the_operator_chose_so(open_chat, internet):
    reply = Reply((RUSSIAN,))
    for chat in (open_chat("mymemory"), open_chat("yandex", auto_translate=False)):
        assert await chat.toolbox.translate_reply(reply, "en") is reply
    assert not internet.seen


@settings(derandomize=True, deadline=None)
@given(st.text("aя<>&\"'/@ \n😀", min_size=1).filter(str.strip), st.data())
def test_markup_comes_back_as_the_message_it_was(text, data):
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    message = Message(text, (Span(data.draw(st.sampled_from(["bold", "code"])), start, end),))
    document = _Document(message)
    assert document.read(fragment_fromstring(f"<div>{document.markup}</div>")) == message


async def test_a_text_may_begin_with_the_name_of_its_own_language(chat, internet):
    await chat.say("/translate de")
    assert "German" in await chat.say("/translate English is hard")
    assert internet.seen["mymemory"][0].query["q"] == "English is hard"
