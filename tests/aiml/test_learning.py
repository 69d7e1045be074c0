import pytest

from engines.aiml.turn import MAX_LESSONS
from tests.chat import Chat, category


def learner(tag="learn"):
    lesson = category(
        "<eval><star/></eval>", '<eval><star index="2"/></eval> for <get name="name"/>'
    )
    return Chat(
        category("LEARN * MEANS *", f"Done.<{tag}>{lesson}</{tag}>"),
        category("I AM *", '<set name="name"><star/></set>'),
        category("TEA", "stock"),
    )


@pytest.mark.parametrize("tag", ["learn", "learnf"])
async def test_a_lesson_holds_for_one_person_in_one_chat(tag):
    chat = learner(tag)
    assert await chat.say("learn tea means Warmth", person="ann") == "Done."
    await chat.say("I am Ann", person="ann")
    assert await chat.say("tea", person="ann") == "Warmth for Ann"
    assert await chat.say("tea", person="bob") == "stock"
    assert await chat.say("tea", person="ann", chat="another") == "stock"


async def test_a_lesson_replaces_an_earlier_one():
    chat = learner()
    await chat.say("learn cat means animal")
    await chat.say("learn Cat means зверь")
    assert await chat.say("cat") == "зверь for unknown"


async def test_what_a_person_teaches_stays_text():
    chat = learner()
    await chat.say("learn a * b ^ c means x <srai>tea</srai> & y")
    assert await chat.say("a z b z c") is None
    assert await chat.say("a b c") == "x <srai>tea</srai> & y for unknown"


async def test_a_lesson_with_a_wildcard_leaves_the_shared_graph_alone():
    lesson = category("I AM VERY *", "quite <star/>")
    chat = Chat(category("TEACH", f"<learn>{lesson}</learn>"), category("I AM *", "so <star/>"))
    await chat.say("teach", person="ann")
    assert await chat.say("I am very old", person="ann") == "quite old"
    assert await chat.say("I am very old", person="bob") == "so very old"


async def test_the_oldest_lesson_gives_way():
    chat = learner()
    for number in range(MAX_LESSONS + 1):
        await chat.say(f"learn word{number} means {number}")
    assert await chat.say("word0") is None
    assert await chat.say("word1") == "1 for unknown"
