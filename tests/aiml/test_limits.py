"""The work on one message is counted, so these end quickly on any machine."""

import pytest

from engines.aiml.turn import MAX_PREDICATES
from tests.chat import Chat, category

FOREVER = '<condition name="never"><li value="set"/><li>{}<loop/></li></condition>'


@pytest.mark.parametrize(
    "template",
    [
        "<srai>GO</srai>",
        "<srai>GO</srai><srai>GO</srai>",
        "<b>" * 200 + "<srai>GO</srai>" + "</b>" * 200,
        FOREVER.format(""),
        FOREVER.format("<date/>"),
        FOREVER.format('<think><set var="x"><get var="x"/><get var="x"/></set></think>'),
    ],
)
async def test_endless_work_is_an_ordinary_refusal_that_changes_nothing(template):
    chat = Chat(
        category("GO", f'<set name="x">1</set>{template}'), category("X", '<get name="x"/>')
    )
    assert (await chat.reply("go")).text.startswith("I don't know")
    assert await chat.say("x") == "unknown"


async def test_many_wildcards_against_many_words_do_not_use_up_the_work():
    chat = Chat(category("* A * A ^ A # A _ A * A * A * B", "no"), category("*", "yes"))
    assert await chat.say("a " * 2000) == "yes"


async def test_honest_recursion_goes_deep():
    chat = Chat(
        category("COUNT 0", "done"),
        category("COUNT *", '<srai>COUNT <map name="predecessor"><star/></map></srai>'),
    )
    assert await chat.say("count 1000") == "done"


async def test_predicates_are_capped():
    chat = Chat(category("*", "<set><name><star/></name>1</set>"))
    for number in range(MAX_PREDICATES + 5):
        reply = await chat.reply(f"name{number}")
    assert len(reply.memory.person.predicates) == MAX_PREDICATES
