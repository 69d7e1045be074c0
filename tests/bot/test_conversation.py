import re

import pytest

import data
from bot.conversation import Conversation
from bot.incoming import Incoming
from bot.questions import MAX_MESSAGE
from bot.store.open import open_store
from bot.store.protocol import Change
from core.memory import REMEMBERED_TURNS
from tests.chat import Chat, category

KNOWLEDGE = (
    category("I AM *", 'Hi, <set name="name"><star/></set>. Tea?'),
    category("WHO AM I", '<get name="name"/>'),
    category("YES", "Here it is.", that="TEA"),
    category("How much is delivery?", "300.", theme="Delivery"),
    category("Почём доставка?", "300.", theme="Доставка"),
)


async def member():
    return False


@pytest.fixture
def chat():
    return Chat(*KNOWLEDGE)


async def test_state_survives_a_restart(chat, tmp_path, redis_url):
    for texts in (["I am Ann", "/lang ru", "how much is delivery"], ["who am I", "/theme"]):
        async with open_store(tmp_path, redis_url) as store:
            conversation = Conversation(store, chat.conversation.engines)
            said = [(await conversation.respond(Incoming(text, "chat"))).text for text in texts]
    assert said == ["Ann", "Сейчас тема — «Delivery»."]


async def test_each_person_has_their_own_predicates_and_that(chat):
    await chat.say("I am Ann", person="ann")
    assert await chat.say("who am I", person="bob") == "unknown"
    assert await chat.say("yes", person="bob") is None
    assert await chat.say("yes", person="ann") == "Here it is."
    assert await chat.say("who am I", person="ann", chat="another") == "unknown"


async def test_each_topic_has_its_own_bounded_history(chat):
    for _ in range(REMEMBERED_TURNS):
        busy = (await chat.reply("how much is delivery", topic="1")).memory.thread
    quiet = (await chat.reply("who am I", topic="2")).memory.thread
    assert (busy.theme, len(busy.history)) == ("Delivery", REMEMBERED_TURNS)
    assert (quiet.theme, quiet.history) == ("", ("who am I", "unknown"))


async def test_a_repeated_delivery_is_answered_once(chat):
    assert await chat.say("who am I", receipt="7") == "unknown"
    assert await chat.say("who am I", receipt="7") == ""


async def test_a_reply_that_is_not_delivered_changes_nothing(chat):
    async def fail(reply):
        raise ConnectionError

    with pytest.raises(ConnectionError):
        await chat.conversation.respond(Incoming("I am Ann", "chat", receipt="7"), fail)
    assert await chat.say("who am I", receipt="7") == "unknown"


async def test_a_bug_gets_an_apology_without_its_text(chat):
    class Broken:
        async def answer(self, question):
            raise RuntimeError("secret")

    reply = await Conversation(chat.records, {"aiml": Broken()}).respond(Incoming("привет", "chat"))
    assert reply.text.startswith("Простите")


async def test_a_damaged_record_does_not_silence_the_chat(chat):
    await chat.records.write("chat", [Change("preferences", b"{broken")])
    assert await chat.say("how much is delivery") == "300."


async def test_the_language_follows_the_person_unless_it_is_pinned(chat):
    async def language(text, **details):
        return "ru" if re.match("[А-я]", (await chat.reply(text, **details)).text) else "en"

    assert await language("/start", language="ru-RU") == "ru"
    assert [await language(text) for text in ("квазар", "42", "/help", "quasar", "👍")] == [
        *("ru", "ru", "ru", "en", "en")
    ]
    assert [await language(text) for text in ("/lang RU", "quasar", "/lang auto", "quasar")] == [
        *("ru", "ru", "ru", "en")
    ]


async def test_mode_lists_what_is_there_and_says_what_the_rest_needs(chat):
    (message,) = (await chat.reply("/mode")).messages
    assert [button.say for button in message.buttons] == ["/mode aiml"]
    assert "pandorabots is not available" in message.text
    assert "not available" in (await chat.reply("/mode pandorabots")).text
    assert "no such mode" in (await chat.reply("/mode magic")).text


async def test_themes_are_a_menu(chat):
    assert (await chat.say("/start")).endswith("[Delivery]")
    assert (await chat.say("/theme delivery")).endswith("[How much is delivery?]")
    assert (await chat.say("/theme")).startswith("The theme is “Delivery”.")
    assert "no such theme" in (await chat.reply("/theme cats")).text


async def test_only_admins_change_a_groups_settings(chat):
    await chat.say("how much is delivery")
    await chat.say("I am Bob", person="bob")
    for command in ("/mode aiml", "/lang ru"):
        assert "admins" in (await chat.reply(command, is_admin=member)).text
    assert (await chat.reply("/theme Доставка", is_admin=member)).memory.thread.theme == "Delivery"
    memory = (await chat.reply("/reset", person="bob", is_admin=member)).memory
    assert (memory.thread.theme, memory.person.predicates) == ("Delivery", {})
    assert (await chat.reply("/reset")).memory.thread.theme == ""


async def test_ask_takes_its_question_from_the_argument_a_quote_or_the_next_message(chat):
    assert await chat.say("/ask how much is delivery") == "300."
    assert await chat.say("/ask", quoted="how much is delivery") == "300."
    assert "What would you like" in await chat.say("/ask")
    assert await chat.say("how much is delivery") == "300."


@pytest.mark.parametrize(
    ("text", "attachment", "words"),
    [
        ("🙃", "sticker", "sticker"),
        ("", "photo", "pictures"),
        ("", "voice", "recordings"),
        ("how much is delivery", "photo", "300."),
        ("/nonsense", "", "/help"),
        ("a" * (MAX_MESSAGE + 1), "", "too long"),
    ],
)
async def test_what_is_not_a_question_gets_a_sensible_reaction(chat, text, attachment, words):
    assert words in (await chat.reply(text, attachment=attachment)).text


def test_both_languages_have_every_message():
    english, russian = (
        {
            key
            for file in (data.ROOT / "locales" / language).glob("*.ftl")
            for key in re.findall(r"^([\w-]+) =", file.read_text("utf-8"), re.MULTILINE)
        }
        for language in ("en", "ru")
    )
    assert english == russian
