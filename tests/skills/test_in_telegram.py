"""The skills in a real `govorun serve`, between a loopback Telegram and loopback providers."""

import pytest

from core.catalogue import translate
from tests.fake_chat import bad_request, user
from tests.fake_telegram import FakeTelegram
from tests.served import served
from tests.skills.conftest import KEY
from tests.skills.internet import Answer

SLOW_START = 120


@pytest.fixture
async def telegram(internet, tmp_path):
    settings = internet.urls() | dict.fromkeys(
        ("yandex_key", "wolfram_key", "google_kg_key", "pandorabots_botkey"), KEY
    )
    lines = (f"GOVORUN_{name.upper()}={value}\n" for name, value in settings.items())
    (tmp_path / ".env").write_text("".join(lines))
    (tmp_path / "shop.csv").write_text("question,answer\nHow much?,Триста рублей\n", "utf-8")
    options = ("--kb", "shop.csv", "--ranking", "strict")
    async with FakeTelegram(flood_limits=False) as telegram, served(telegram, tmp_path, *options):
        await telegram.until(lambda: telegram.calls["getUpdates"], SLOW_START)
        yield telegram
    said = [sent.text for chat in telegram.chats.values() for sent in chat.sent]
    assert KEY not in " ".join([(tmp_path / "log").read_text(), *said])


async def test_photos_buttons_and_locations(telegram, internet):
    chat = telegram.private("ru")
    choice = await chat.say("Какая погода в Кировске?")
    report = await chat.press(choice, "Кировск, Мурманская область, Россия")
    assert report.text.startswith("Кировск, Мурманская область")
    assert report.media.startswith(b"\x89PNG")
    assert "Россия\nЗавтра" in (await chat.say("а завтра?")).text

    shared = await chat.say(location={"latitude": 12.34567, "longitude": 7.65432})
    assert shared.text.startswith(translate("ru", "place-shared"))
    assert internet.seen["open_meteo"][-1].query["latitude"] == "12.35"

    refusal = bad_request("failed to get HTTP URL content")
    telegram.fail("sendPhoto", refusal)
    spare = await chat.say("/image очень длинное описание малой панды на высоком дереве")
    assert spare.media.endswith("/2.jpg")
    assert (await chat.press(spare, "Ещё")).media.endswith("/3.jpg")
    telegram.fail("sendPhoto", refusal, times=3)
    link = await chat.say("/image панда")
    assert not link.media
    assert ("text_link", "Panda 1", "https://pictures.example/1") in link.styled


async def test_replies_groups_translation_and_trouble(telegram, internet):
    group, other = telegram.group(), user(501)
    original = group.post("Доброе утро", by=other)
    assert (await group.say("/translate", reply_to=original)).text.startswith("from Yandex")
    assert internet.seen["yandex"][-1].json["texts"] == ["Доброе утро"]
    prompt = await group.say("/time")
    group.post("Paris", by=other)
    assert (await group.say("Tokyo", reply_to=prompt)).text.startswith("Tokyo, Japan")

    chat = telegram.private()
    assert (await chat.say("How much?")).text == "from Yandex"
    await chat.say("/mode pandorabots")
    assert (await chat.say("Как дела?")).text == "from Yandex"
    internet.serve("yandex", Answer(f"wrong key {KEY}", 401))
    assert (await chat.say("А у тебя?")).text == "Hi there. Well?"

    internet.serve("wolfram", Answer(hang=True))
    group.post("/wolfram the mass of Mars")
    internet.serve("google_kg", Answer(status=302, headers={"Location": f"/?key={KEY}"}))
    assert "Numbat" in (await chat.say("/fact numbat")).text
    assert len(group.sent) == 3
