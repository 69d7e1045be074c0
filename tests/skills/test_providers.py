"""Every provider, alone: its success, its empty result and each way in which it fails."""

from typing import NamedTuple

import pytest

from core.catalogue import translate
from tests.skills.conftest import KEY
from tests.skills.internet import PROVIDERS, Answer
from tests.skills.payloads import fixing, memory_match


class Case(NamedTuple):
    command: str
    path: str
    expected: str


CASES = {
    "open_meteo_geocoding": Case("/time Tokyo", "/v1/search", "(UTC+09:00)"),
    "open_meteo": Case("/weather Lisbon", "/v1/forecast", "Now: −5°C, 🌨 light snow"),
    "wolfram": Case("/wolfram 6+36", "/v2/query", "forty-two"),
    "frankfurter": Case("/rate eur usd", "/v2/rate/EUR/USD", "1 EUR = 1.25 USD"),
    "cbr": Case("/rate 500 jpy usd", "/scripts/XML_daily.asp", "500 JPY = 3.125 USD"),
    "yandex": Case("/translate кот", "/translate/v2/translate", "from Yandex"),
    "azure": Case("/translate кот", "/translate", "from Azure"),
    "libretranslate": Case("/translate кот", "/translate", "from Libre"),
    "mymemory": Case("/translate кот", "/get", "it's from memory"),
    "google_kg": Case("/fact quokka", "/v1/entities:search", "A small marsupial."),
    "wikipedia": Case("/fact numbat", "/w/api.php", "About Numbat."),
    "brave": Case("/image panda", "/res/v1/images/search", "https://site.example/panda.jpg"),
    "searxng": Case("/image panda", "/search", "https://site.example/own.jpg"),
    "openverse": Case("/image panda", "/v1/images/", "https://pictures.example/1.jpg"),
    "soundcloud": Case("/music tram", "/tracks", "depot — Night Tram"),
    "soundcloud_auth": Case("/music tram", "/oauth/token", "3:05"),
    "itunes": Case("/music bus", "/search", "Route 9 — Day Bus"),
    "pandorabots": Case("/pandorabots Hello", "/talk", "Hi there. Well?"),
}


def skill_of(provider):
    return CASES[provider].command.split()[0][1:]


def down(provider):
    return translate("en", "pandorabots-down" if provider == "pandorabots" else "skill-down")


@pytest.fixture
def alone(open_chat, provider, caplog):
    """Gives the provider's command to a bot that has no other provider for it."""
    service = provider.removesuffix("_geocoding").removesuffix("_auth")
    chats = []

    async def ask(**settings):
        order = {f"{skill_of(provider)}_providers": service}
        chats.append(chats[0] if chats else open_chat(service, **order, **settings))
        text = await chats[0].say(CASES[provider].command)
        assert KEY not in text + caplog.text
        assert "127.0.0.1" not in text + caplog.text
        return text

    return ask


def test_every_provider_has_a_case():
    assert sorted(CASES) == sorted(PROVIDERS)


@pytest.mark.parametrize("provider", CASES)
async def test_success(alone, internet, provider):
    assert CASES[provider].expected in await alone()
    assert [request.path for request in internet.seen[provider]] == [CASES[provider].path]


@pytest.mark.parametrize("provider", CASES)
@pytest.mark.parametrize(
    "failure",
    [
        pytest.param(Answer(hang=True), id="time-out"),
        pytest.param(Answer('{"results": [{"na'), id="cut short"),
        pytest.param(Answer("<html><p>Checking your browser</p></html>"), id="a web page"),
        pytest.param(Answer([7]), id="another shape"),
        pytest.param(Answer(b'{"text": "\xff'), id="not UTF-8"),
        pytest.param(Answer(f"Bad key {KEY}", 401), id="401"),
        pytest.param(Answer("<html>Slow down</html>", 429), id="429"),
        pytest.param(Answer({"error": "broken"}, 500), id="500"),
        pytest.param(Answer("", 503), id="503"),
    ],
)
async def test_common_failures(alone, internet, provider, failure, caplog):
    internet.serve(provider, failure)
    assert await alone(provider_deadline=0.15 if failure.hang else 5) == down(provider)
    assert failure.hang or f"{provider} failed" in caplog.text


NO_PODS = {"success": False, "error": False, "numpods": 0}
EMPTY = [
    ("open_meteo_geocoding", {"generationtime_ms": 0.1}, "place-not-found"),
    ("open_meteo", {"current": {"weather_code": None}, "daily": {"time": []}}, ""),
    ("wolfram", {"queryresult": {**NO_PODS, "didyoumeans": {"val": "six"}}}, ""),
    ("wolfram", {"queryresult": {"pods": [{"id": "Result", "subpods": [{"title": ""}]}]}}, ""),
    ("frankfurter", Answer({"status": 404, "message": "not found"}, 404), ""),
    ("frankfurter", Answer({"status": 422, "message": "invalid currency: EUR"}, 422), ""),
    ("cbr", fixing(("USD", 1, "80,0")), ""),
    ("yandex", Answer({"code": 3, "message": "unsupported target_language_code"}, 400), ""),
    *(("azure", Answer({"error": {"code": code}}, 400), "") for code in (400019, 400035, 400036)),
    ("azure", Answer({"error": {"code": 400050}}, 400), "translate-too-long"),
    ("azure", Answer({"error": {"code": 400077}}, 400), "translate-too-long"),
    ("libretranslate", Answer({"error": "en is not supported"}, 400), ""),
    ("mymemory", memory_match("'XX' IS AN INVALID TARGET LANGUAGE", "403"), ""),
    ("mymemory", memory_match("PLEASE SELECT TWO DISTINCT LANGUAGES", "403"), "translate-same"),
    ("mymemory", memory_match("QUERY LENGTH LIMIT EXCEEDED.", 403), "translate-too-long"),
    ("google_kg", {"itemListElement": []}, ""),
    ("google_kg", {"@type": "ItemList"}, ""),
    ("google_kg", {"itemListElement": [{"result": {"name": "Only a name"}}]}, ""),
    ("wikipedia", {"batchcomplete": True}, ""),
    ("brave", {"type": "images"}, ""),
    ("brave", {"results": [{"title": None, "properties": None}]}, ""),
    ("searxng", {"results": [], "unresponsive_engines": []}, ""),
    ("searxng", {"results": [{"img_src": "data:image/png;base64,AA"}, {"img_src": "//a/b"}]}, ""),
    ("openverse", {"result_count": 0, "results": []}, ""),
    ("soundcloud", {"collection": []}, ""),
    ("soundcloud", [{"title": None, "user": None}], ""),
    ("itunes", '\n\n{"resultCount": 0, "results": []}', ""),
    ("pandorabots", {"status": "ok", "responses": [" "], "sessionid": "5"}, "unknown"),
]


@pytest.mark.parametrize(("provider", "answer", "key"), EMPTY)
async def test_nothing_found_is_no_outage(alone, internet, provider, answer, key, caplog):
    internet.serve(provider, answer)
    assert await alone() == translate("en", key or f"{skill_of(provider)}-not-found")
    assert "failed" not in caplog.text


def meteo(reason, status):
    return Answer({"error": True, "reason": reason}, status)


def coded(code, status):
    return Answer({"error": {"code": code, "message": "No."}}, status)


def grpc(code, status):
    return Answer({"code": code, "message": "No."}, status)


SPENT = "MYMEMORY WARNING: NONE LEFT. NEXT AVAILABLE IN  02 HOURS 09 MINUTES 11 SECONDS"
LATER = {"Retry-After": "30"}

# The provider, its error, how many times it is asked, and for how many seconds it then rests.
ERRORS = [
    ("open_meteo_geocoding", meteo("Parameter count is wrong", 400), 1, 0),
    ("open_meteo", meteo("Invalid timezone", 400), 1, 0),
    ("open_meteo", meteo("Minutely API request limit exceeded.", 429), 1, 60),
    ("open_meteo", meteo("Hourly API request limit exceeded.", 429), 1, 900),
    ("open_meteo", meteo("Daily API request limit exceeded.", 429), 1, 3600),
    ("open_meteo", meteo("Too many concurrent requests", 429), 1, 10),
    ("open_meteo", meteo("The service is overloaded", 503), 2, 0),
    ("open_meteo", '{"current":{Unexpected error while streaming data', 1, 0),
    ("wolfram", {"queryresult": {"error": {"code": "1", "msg": "Invalid appid"}}}, 1, 0),
    ("wolfram", {"queryresult": {"error": {"code": "2", "msg": "Appid missing"}}}, 1, 0),
    ("wolfram", Answer("Error 1: Invalid appid", 403), 1, 0),
    ("frankfurter", Answer({"status": 422, "message": "unknown parameter: x"}, 422), 1, 0),
    ("frankfurter", {"date": "2027-03-09", "rate": -1}, 1, 0),
    ("cbr", "<ValCurs>Error in parameters</ValCurs>", 1, 0),
    ("cbr", fixing(("JPY", 0, "1,0")), 1, 0),
    ("yandex", grpc(3, 400), 1, 0),
    ("yandex", grpc(16, 401), 1, 0),
    ("yandex", grpc(7, 403), 1, 0),
    ("yandex", grpc(8, 429), 1, 10),
    ("yandex", grpc(4, 504), 2, 0),
    ("yandex", {"translations": [{"text": " "}]}, 1, 0),
    ("azure", coded(401000, 401), 1, 0),
    ("azure", coded(403001, 403), 1, 3600),
    ("azure", coded(429001, 429), 1, 10),
    ("azure", coded(408001, 408), 2, 0),
    ("azure", [], 1, 0),
    ("libretranslate", Answer({"error": "A key is required"}, 400), 1, 0),
    ("libretranslate", Answer({"error": "Invalid API key"}, 403), 1, 0),
    ("libretranslate", Answer({"error": "Slowdown: 1 per minute"}, 429), 1, 10),
    ("libretranslate", {"translatedText": ""}, 1, 0),
    ("mymemory", memory_match(SPENT, 429), 1, 7800),
    ("mymemory", Answer(memory_match(SPENT, "429"), 429), 1, 7800),
    ("mymemory", memory_match("cat", quotaFinished=True), 1, 3600),
    ("mymemory", memory_match(SPENT), 1, 0),
    ("mymemory", memory_match(None), 1, 0),
    ("google_kg", coded(400, 400), 1, 0),
    ("google_kg", coded(403, 403), 1, 0),
    ("wikipedia", coded("search-error", 200), 1, 0),
    ("wikipedia", Answer("Busy", 429, LATER), 1, 30),
    ("wikipedia", Answer("Busy", 503, LATER), 1, 30),
    ("wikipedia", Answer("Busy", 503), 1, 10),
    ("brave", coded("SUBSCRIPTION_TOKEN_INVALID", 422), 1, 0),
    ("brave", coded("VALIDATION", 422), 1, 0),
    ("brave", coded("OPTION_NOT_IN_PLAN", 400), 1, 0),
    ("brave", coded("RATE_LIMITED", 429), 2, 1),
    ("brave", coded("QUOTA_LIMITED", 429), 1, 3600),
    ("searxng", Answer("Forbidden", 403), 1, 0),
    ("searxng", Answer({"error": "No query"}, 400), 1, 0),
    ("searxng", {"results": [], "unresponsive_engines": [["one", "timeout"]]}, 1, 0),
    ("openverse", Answer({"detail": {"q": ["Too long."]}}, 400), 1, 0),
    ("openverse", Answer({"detail": "Throttled."}, 429, LATER), 1, 30),
    ("soundcloud", Answer({"code": 400, "message": "No."}, 400), 1, 0),
    ("soundcloud", Answer({"code": 401, "message": "No."}, 401), 2, 0),
    ("soundcloud", Answer({"errors": [{"meta": {"remaining_requests": 0}}]}, 429), 1, 10),
    ("soundcloud_auth", Answer({"message": "invalid_grant"}, 400), 1, 0),
    ("soundcloud_auth", Answer("", 429), 1, 3600),
    ("soundcloud_auth", Answer("", 500), 1, 0),
    ("itunes", Answer({"errorMessage": "Invalid value(s)"}, 400), 1, 0),
    ("itunes", Answer("<html></html>", 429, LATER), 1, 30),
    ("itunes", Answer("", 403), 1, 60),
    ("pandorabots", Answer({"status": "error"}, 400), 1, 0),
    ("pandorabots", Answer("", 404), 2, 0),
    ("pandorabots", Answer({"status": "error"}, 412), 1, 0),
    ("pandorabots", Answer({"status": "error"}, 429), 1, 3600),
    ("pandorabots", {"status": "error", "message": "No."}, 1, 0),
]


@pytest.mark.parametrize(("provider", "error", "requests", "rest"), ERRORS)
async def test_documented_errors(alone, internet, provider, error, requests, rest, caplog):
    internet.serve(provider, error)
    assert await alone() == down(provider)
    assert len(internet.seen[provider]) == requests
    assert (f"resting {rest} s" in caplog.text) if rest else ("resting" not in caplog.text)


CACHED = {
    *("open_meteo", "open_meteo_geocoding", "frankfurter", "cbr", "libretranslate"),
    *("wikipedia", "searxng", "openverse", "itunes", "soundcloud_auth"),
}


@pytest.mark.parametrize("provider", CASES)
async def test_an_answer_is_kept_only_where_the_terms_allow(alone, internet, provider):
    await alone()
    await alone()
    assert len(internet.seen[provider]) == (1 if provider in CACHED else 2)


@pytest.mark.parametrize(
    ("provider", "header", "value"),
    [
        ("yandex", "Authorization", f"Api-Key {KEY}"),
        ("azure", "Ocp-Apim-Subscription-Key", KEY),
        ("azure", "Ocp-Apim-Subscription-Region", "westeurope"),
        ("brave", "X-Subscription-Token", KEY),
        ("soundcloud", "Authorization", "OAuth access-1"),
        ("wikipedia", "User-Agent", "Govorun/1 (bot@shop.example) aiohttp/"),
    ],
)
async def test_credentials_travel_as_documented(alone, internet, provider, header, value):
    await alone(azure_region="westeurope", contact="bot@shop.example")
    assert internet.seen[provider][0].headers[header].startswith(value)


@pytest.mark.parametrize(
    ("provider", "expected"),
    [
        ("wolfram", {"appid": KEY, "input": "6+36", "latlong": "51.48,0.0"}),
        ("open_meteo", {"apikey": KEY, "timezone": "auto", "wind_speed_unit": "ms"}),
        ("google_kg", {"key": KEY, "languages": "en"}),
        ("mymemory", {"de": KEY, "langpair": "ru|en"}),
        ("pandorabots", {"botkey": KEY, "input": "Hello"}),
        ("brave", {"safesearch": "strict"}),
        ("searxng", {"safesearch": "2"}),
        ("openverse", {"mature": "false", "page_size": "20"}),
    ],
)
async def test_parameters(alone, internet, provider, expected):
    await alone()
    assert expected.items() <= internet.seen[provider][0].query.items()
