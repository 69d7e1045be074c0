"""/weather and /time."""

import io
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from core.catalogue import translate
from skills.kit.chart import Column, draw_chart
from skills.kit.place_names import read_mention, spellings
from tests.skills.internet import Answer
from tests.skills.payloads import FORECAST

PIECES = "в|на|а|-|,| |in|завтра|Орле|İ|ой|Нижнем|é"


async def test_the_report(chat):
    assert await chat.say("/weather Lisbon") == (
        "Lisbon, Portugal\n"
        "Now: −5°C, 🌨 light snow, feels like −9°C, wind 4 m/s, humidity 81%\n"
        "Today: −8°…−3°C, 🌨 snow, 80% chance of precipitation\n"
        "Tomorrow: −6°…0°C, ☁️ overcast\n"
        "Friday: −1°…+2°C, 🌦 light rain, 45% chance of precipitation\n"
        "Weather data by Open-Meteo.com (https://open-meteo.com/) · "
        "Places by GeoNames (https://www.geonames.org/)"
    )


async def test_the_report_in_russian_has_a_chart_and_fits_a_caption(chat):
    (message,) = (await chat.send("/weather в Казани", "ru")).messages
    assert message.text.startswith("Казань, Татарстан, Россия\nСейчас: −5°C, 🌨 небольшой снег")
    assert "Пятница: −1°…+2°C" in message.text
    assert len(message.text) <= 1024
    assert Image.open(io.BytesIO(message.media.content)).size == (900, 540)


def test_the_charts_font_tells_cyrillic_letters_apart():
    # A font without them draws the same box for each.
    charts = {draw_chart([Column(day, "", 1, 1, 0, "0")], "", "") for day in ("Пн", "Вт")}
    assert len(charts) == 2


async def test_any_value_may_be_null(chat, internet):
    daily = {name: [None] * 7 for name in FORECAST["daily"]} | {"time": FORECAST["daily"]["time"]}
    current = {"temperature_2m": -0.0, "weather_code": 42, "wind_speed_10m": None}
    internet.serve("open_meteo", {"current": current, "daily": daily})
    assert "\nNow: 0°C, conditions unknown\nWeather data" in await chat.say("/weather Lisbon")


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Lisbon tomorrow", ["Tomorrow"]),
        ("today in Lisbon", ["Now", "Today"]),
        ("in Lisbon the day after tomorrow", ["Friday"]),
        ("on Monday in Lisbon, please", ["Monday"]),
        ("for Lisbon this weekend?", ["Saturday", "Sunday"]),
    ],
)
async def test_one_day(chat, text, days):
    place, *lines, _ = (await chat.say(f"/weather {text}")).splitlines()
    assert place == "Lisbon, Portugal"
    assert [line.split(":")[0] for line in lines] == days


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("paris", "Paris, Île-de-France"),
        ("Paris, Texas", "Paris, Texas"),
        ("Bath", "Bath, England"),
        ("Lisb", "Lisbon"),
        ("Казани", "Казань"),
        ("мск", "Москва"),
        ("в Йошкар-Оле", "Йошкар-Ола"),
        ("в Кировске, Мурманская", "Кировск, Мурманская область"),
        ("в пути", "I couldn't find"),
        ("Paris, Narnia", "I couldn't find"),
    ],
)
async def test_the_place_that_is_meant(chat, text, label):
    assert (await chat.say(f"/weather {text}")).startswith(label)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("в Нижнем Новгороде", "Нижний Новгород"),
        ("в Набережных Челнах", "Набережные Челны"),
        ("в Ростове на Дону", "Ростов-на-Дону"),
        ("в Петропавловске-Камчатском", "Петропавловск-Камчатский"),
        ("в Царском Селе", "Царское Село"),
        ("а завтра в г. Орле?", "Орёл"),
        ("во Владимире", "Владимир"),
        ("в Нью-Йорке", "Нью-Йорк"),
        ("на Кипре", "Кипр"),
        ("в Сочи", "Сочи"),
        ("Пушкино", "Пушкино"),
        ("Великие Луки", "Великие Луки"),
        ("Gary, IN", "Gary, IN"),
    ],
)
def test_base_forms(text, name):
    mention = read_mention(text)
    assert spellings(mention.place, mention.inflected)[0] == name


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|"))))
def test_any_text_has_a_few_spellings(pieces):
    mention = read_mention("".join(pieces))
    assert 1 <= len(spellings(mention.place, mention.inflected)) <= 3


@pytest.mark.parametrize(
    ("command", "language", "day"),
    [("/weather Springfield tomorrow", "en", "Tomorrow"), ("/weather в Кировске", "ru", "Сейчас")],
)
async def test_namesakes_are_offered_and_each_button_works(chat, command, language, day):
    (question,) = (await chat.send(command, language)).messages
    assert len(question.buttons) == 2
    assert not chat.memory.preferences.notes
    for button in question.buttons:
        assert (await chat.say(button.say, language)).startswith(f"{button.label}\n{day}")


async def test_the_chat_remembers_its_place_but_not_a_passing_one(chat):
    await chat.say("/weather Lisbon tomorrow")
    assert "France\nTomorrow" in await chat.say("/weather and in Paris?")
    assert "France\nFriday" in await chat.say("/weather and on Friday?")
    assert "Portugal\nNow" in await chat.say("/weather", quoted="Shall we go for a walk?")
    assert (await chat.say("/time")).startswith("Lisbon")


async def test_a_shared_location_is_blurred_and_remembered(chat, internet):
    assert "The shared location\nNow" in await chat.say("/weather", location=(55.75123, 37.61789))
    query = internet.seen["open_meteo"][0].query
    assert (query["latitude"], query["longitude"]) == ("55.75", "37.62")
    assert "(UTC+05:30)" in await chat.say("/time")


async def test_a_sentence_is_not_sent_as_a_place(chat, internet):
    answer = await chat.say("/weather and in your shop can I pay by card?")
    assert answer == translate("en", "place-not-found")
    assert not internet.seen


@pytest.mark.parametrize(
    ("skill", "asked"), [("weather", "weather Oslo"), ("time", "time in Oslo")]
)
async def test_wolfram_stands_in_for_an_outage_only(open_chat, internet, skill, asked):
    chat = open_chat("wolfram")
    assert await chat.say(f"/{skill} Xyzzy") == translate("en", "place-not-found")
    internet.serve("open_meteo_geocoding", Answer(status=500))
    assert "forty-two" in await chat.say(f"/{skill} Oslo")
    assert [request.query["input"] for request in internet.seen["wolfram"]] == [asked]


async def test_the_time_comes_from_the_clock_and_the_zone(chat, internet):
    before = datetime.now(ZoneInfo("Asia/Tokyo"))
    answer = await chat.say("/time в Токио", "ru")
    after = datetime.now(ZoneInfo("Asia/Tokyo"))
    assert answer.splitlines()[0] in [f"Токио, Япония: {now:%H:%M}" for now in (before, after)]
    assert not internet.seen["open_meteo"]


async def test_words_with_a_verb_are_not_sent_as_a_place(chat, internet):
    assert await chat.say("/weather а в кредит можно?", "ru") == translate("ru", "place-not-found")
    assert not internet.seen


async def test_an_hour_is_not_part_of_a_place(chat):
    assert "Portugal\nTomorrow" in await chat.say("/weather in Lisbon at 5pm tomorrow")
    assert "Россия\nЗавтра" in await chat.say("/weather в Казани завтра в 9 утра", "ru")


async def test_other_times(chat):
    assert (await chat.say("/time gmt-3:30")).startswith("UTC-03:30: ")
    assert "(UTC+05:30)" in await chat.say("/time Oldtown")
    assert (await chat.say("/time utc")).endswith("(UTC)")
    assert "Which one" in await chat.say("/time Springfield")
    assert "(UTC+03:00)" in await chat.say("/time Кировск")
