"""/fact, /image, /music and /wolfram."""

import asyncio
from urllib.parse import parse_qsl

import pytest

from core.catalogue import translate
from tests.skills.internet import Answer
from tests.skills.payloads import BRAVE_HIT, UPLOAD, grant, page, pods, work


async def test_a_fact_is_the_best_article_that_is_no_list_of_meanings(chat, internet):
    meanings = page("Mercury", 1, pageprops={"disambiguation": ""})
    internet.serve(
        "wikipedia", {"query": {"pages": [page("Metal", 3), meanings, page("Planet", 2)]}}
    )
    (message,) = (await chat.send("/fact Mercury")).messages
    assert message.text == "Planet\nAbout Planet.\nWikipedia · CC BY-SA 4.0"
    assert "https://wiki.example/2" in message.plain()
    assert [button.say for button in message.buttons] == ["/fact Metal"]


async def test_wikipedia_is_asked_in_the_users_language(open_chat, internet):
    chat = open_chat()
    chat.settings.wikipedia_url += "/{language}"
    await chat.say("/fact кот", "ru")
    assert internet.seen["wikipedia"][0].path == "/ru/w/api.php"


async def test_a_query_holds_no_search_operators(open_chat, internet):
    chat = open_chat("searxng")
    await chat.say('/fact insource:/a*/ -"b" Jay-Z')
    await chat.say("/image !!engine :de <1 red panda")
    assert internet.seen["wikipedia"][0].query["gsrsearch"] == "insource a b Jay-Z"
    assert internet.seen["searxng"][0].query["q"] == "engine de 1 red panda"


async def test_more_walks_through_the_pictures_on_one_request(chat, internet):
    shown, command = [], "/image red panda"
    while command:
        (message,) = (await chat.send(command)).messages
        shown.append(message.media.url)
        command = message.buttons and message.buttons[0].say
    assert shown == [f"https://pictures.example/{number}.jpg" for number in (1, 2, 3, 4)]
    assert [request.query["q"] for request in internet.seen["openverse"]] == ["red panda"]
    assert await chat.say("/image »") == translate("en", "image-no-more")


async def test_a_picture_has_its_credit_and_spares(chat):
    (message,) = (await chat.send("/image panda")).messages
    assert message.text.startswith(
        "Panda 1\nA photographer · CC BY-SA 2.0\nMade with the Openverse"
    )
    second, third, link = message.media.spares
    assert (second.media.url, second.buttons[0].say) == (work(2)["url"], "/image panda »3")
    assert third.text.startswith("Panda 3")
    assert link.media is None
    assert link.spans[0].url == "https://pictures.example/1"


async def test_what_is_flagged_is_not_shown(open_chat, internet):
    internet.serve("brave", {"results": [BRAVE_HIT], "extra": {"might_be_offensive": True}})
    internet.serve("openverse", {"results": [work(1, mature=True), work(2, title=None)]})
    assert (await open_chat("brave").say("/image x")).startswith(f"{work(2)['url']}\nUntitled")


async def test_a_results_address_is_never_fetched_and_only_a_web_one_is_linked(chat, internet):
    result = work(1, url=f"{internet.url('elsewhere')}/1.jpg", license_url="tg://user?id=1")
    internet.serve("openverse", {"results": [result]})
    assert "tg://" not in await chat.say("/image panda")
    assert list(internet.seen) == ["openverse"]


def grants(internet):
    forms = (dict(parse_qsl(request.body)) for request in internet.seen["soundcloud_auth"])
    return [form.get("refresh_token", form["grant_type"]) for form in forms]


async def test_one_token_serves_many_chats_and_outlives_a_restart(open_chat, internet):
    chat = open_chat("soundcloud")
    await asyncio.gather(*(chat.say(f"/music tram {number}") for number in range(5)))
    assert "Found on SoundCloud" in await open_chat("soundcloud").say("/music tram")
    assert grants(internet) == ["client_credentials"]
    assert internet.seen["soundcloud_auth"][0].headers["Authorization"].startswith("Basic czNjcjN0")


async def test_an_old_token_is_refreshed_and_a_refused_refresh_replaced(open_chat, internet):
    refused = Answer({"error": "invalid_grant"}, 400)
    internet.serve("soundcloud_auth", grant(1, 1), grant(2, 1), refused, grant(3))
    chat = open_chat("soundcloud")
    for _ in range(4):
        assert "Night Tram" in await chat.say("/music tram")
    assert grants(internet) == [
        "client_credentials",
        "refresh-1",
        "refresh-2",
        "client_credentials",
    ]


async def test_a_revoked_token_is_renewed_once(open_chat, internet):
    internet.serve("soundcloud_auth", grant(1), grant(2))
    internet.serve("soundcloud", Answer(status=401), [UPLOAD])
    assert "Night Tram" in await open_chat("soundcloud").say("/music tram")
    assert internet.seen["soundcloud"][1].headers["Authorization"] == "OAuth access-2"


async def test_wolfram_is_credited_with_a_link_to_the_result(open_chat):
    assert await open_chat("wolfram").say("/wolfram 6+36") == (
        "the question\nforty-two\nWolfram|Alpha (https://www.wolframalpha.com/input/?i=6%2B36)"
    )


@pytest.mark.parametrize("address", ["192.0.2.7", "2001:db8::7", "2001:db8:0:0:0:0:0:7"])
async def test_wolfram_does_not_give_the_server_away(open_chat, internet, address):
    internet.serve("wolfram", pods("a town", reading=f"IP address {address}"))
    chat = open_chat("wolfram")
    assert await chat.say("/wolfram where is my IP") == translate("en", "wolfram-not-found")
    assert "a town" not in await chat.say("/wolfram my IP and 198.51.100.1")
    assert "a town" in await chat.say(f"/wolfram where is {address}")
