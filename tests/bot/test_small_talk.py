import pytest

import data
from core.catalogue import translate
from core.language import language_of
from engines.aiml.brain import Brain
from engines.aiml.checks import check
from engines.knowledge.load import load
from tests.chat import Chat


@pytest.fixture(params=["en", "ru"])
def language(request):
    return request.param


def test_there_is_plenty_and_all_of_it_is_sound(language):
    knowledge = load([data.ROOT / "smalltalk" / language], builtin=False)
    categories = knowledge.categories
    themes = {category.theme for category in categories}
    assert len(categories) >= 250
    assert len(themes) > 15
    assert themes >= set(translate(language, "inviting-themes").split(", "))
    assert all(len(each.patterns) >= 4 and each.template.count("<li") >= 2 for each in categories)
    assert {language_of(each.answer_text) for each in categories} == {language}
    assert not check(Brain(knowledge))


async def test_it_remembers_a_name_in_either_language():
    chat = Chat(builtin=True)
    assert "Анна" in await chat.say("меня зовут анна")
    assert "Анна" in await chat.say("What's my name?")


@pytest.mark.parametrize(
    "message", ["My name is Ann and my order is late", "Меня зовут Анна, я заказала чайник"]
)
async def test_a_clause_is_not_taken_for_a_name(message):
    assert await Chat(builtin=True).say(message) is None


async def test_a_wordless_message_is_answered_in_the_chats_language():
    chat = Chat(builtin=True)
    for greeting, language in (("привет", "ru"), ("hello", "en")):
        await chat.say(greeting)
        assert language_of(await chat.say("👍")) == language


async def test_it_does_not_tell_the_same_joke_twice_running():
    chat = Chat(builtin=True)
    assert len({await chat.say("расскажи анекдот") for _ in range(3)}) == 3
