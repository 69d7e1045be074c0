import re

import pytest


async def test_each_person_keeps_an_anonymous_name_and_a_session(open_chat, internet):
    first, second = open_chat(), open_chat()
    for chat, person in ((first, "-100777:555"), (first, "-100777:555"), (second, "-100777:556")):
        await chat.say("/pandorabots Hello", person=person)
    one, again, other = (request.query for request in internet.seen["pandorabots"])
    assert re.fullmatch("[0-9a-z]{3,64}", one["client_name"])
    assert one["client_name"] == again["client_name"] != other["client_name"]
    assert [query.get("sessionid") for query in (one, again, other)] == [None, "77", None]
    assert {request.method for request in internet.seen["pandorabots"]} == {"POST"}


@pytest.mark.parametrize(
    ("response", "text"),
    [
        ("2 < 3 &amp; <b>so</b> on", "2 < 3 & so on"),
        ("https://site.example/", "https://site.example/"),
        ("Look<image>https://site.example/a.jpg</image>", "Look\nhttps://site.example/a.jpg"),
        ("Go?<reply><text>Yes</text><postback>XYES</postback></reply>", "Go?\nYes"),
        ("<link><text>Map</text><url>https://map.example</url></link>", "Map https://map.example"),
        ("One<delay>3</delay><split/>Two<oob><dial>1</dial></oob>", "One\nTwo"),
    ],
)
async def test_rich_media_becomes_text(chat, internet, response, text):
    internet.serve("pandorabots", {"status": "ok", "responses": [response]})
    assert await chat.say("/pandorabots Hello") == text


async def test_a_long_message_is_refused_unsent(chat, internet):
    assert "too long" in await chat.say(f"/pandorabots {'a' * 2001}")
    assert not internet.seen
