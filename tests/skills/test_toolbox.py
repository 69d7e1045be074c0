import subprocess
import sys

import pytest
from pydantic import ValidationError

import data
from core.catalogue import translate
from core.language import LANGUAGES
from core.reply import Message, Outcome, Reply
from skills import NAMES
from skills.settings import SkillSettings
from tests.skills.internet import Answer


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
async def test_a_skill_has_a_menu_line_and_its_examples_work(open_chat, name, language):
    chat = open_chat("wolfram", calc_providers="local")
    assert translate(language, f"command-{name}")
    examples = chat.toolbox.examples(name, language)
    assert examples
    for example in examples:
        assert example.startswith(f"/{name} ")
        assert (await chat.send(example, language)).outcome is Outcome.ANSWERED


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
async def test_a_bare_command_asks_for_its_argument(open_chat, internet, name, language):
    chat = open_chat("wolfram")
    assert await chat.say(f"/{name}", language) == translate(language, f"{name}-ask")
    assert chat.memory.dialogue.awaiting == name
    assert not internet.seen


@pytest.mark.parametrize("name", NAMES)
async def test_a_long_argument_is_refused_unsent(open_chat, internet, name):
    assert "too long" in await open_chat("wolfram").say(f"/{name} {'la ' * 1300}")
    assert not internet.seen


async def test_a_skill_can_be_switched_off(open_chat):
    chat = open_chat(skills_off="Image, /music")
    assert set(NAMES) - set(chat.toolbox.names) == {"image", "music"}
    assert "switched off" in await chat.say("/image panda")


async def test_what_is_not_set_up_says_what_to_set(open_chat):
    chat = open_chat(image_providers="brave")
    assert "GOVORUN_WOLFRAM_KEY" in await chat.say("/wolfram pi")
    assert "GOVORUN_IMAGE_PROVIDERS" in await chat.say("/image panda")


async def test_providers_are_tried_in_the_order_set(open_chat, internet):
    chat = open_chat("wolfram", rate_providers="cbr,frankfurter,wolfram")
    assert "Bank of Russia" in await chat.say("/rate usd eur")
    assert "Frankfurter" in await chat.say("/rate gbp eur")
    internet.serve("frankfurter", Answer(status=500))
    assert "forty-two" in await chat.say("/rate 2 chf eur")
    assert internet.seen["wolfram"][0].query["input"] == "2 CHF in EUR"


async def test_an_empty_stand_in_does_not_hide_an_outage(chat, internet):
    internet.serve("frankfurter", Answer(status=500))
    assert await chat.say("/rate chf eur") == translate("en", "skill-down")


@pytest.mark.parametrize("period", ["minute", "day"])
async def test_one_person_cannot_spend_the_quota(open_chat, internet, period):
    chat = open_chat(rate_limited=True, **{f"requests_per_{period}": 2})
    for subject in "ab":
        assert "Numbat" in await chat.say(f"/fact {subject}")
    assert await chat.say("/fact c") == translate("en", f"skill-limit-{period}")
    replica = open_chat(rate_limited=True, **{f"requests_per_{period}": 2})
    assert await replica.say("/fact c") == translate("en", f"skill-limit-{period}")
    assert len(internet.seen["wikipedia"]) == 2
    assert "Numbat" in await chat.say("/fact a")
    assert "Numbat" in await chat.say("/fact c", person="1:2")
    assert "Day Bus" in await chat.say("/music bus")
    assert await chat.say("/calc 1+1") == "= 2"


async def test_talk_has_a_larger_allowance_of_its_own(open_chat, internet):
    chat = open_chat("yandex", rate_limited=True, requests_per_day=1)
    for number in range(11):
        said = await chat.say("/pandorabots Hello")
        original = Reply((Message(f"Ответ номер {number}"),))
        translated = await chat.toolbox.translate_reply(original, "en", "1:1")
    assert (said, translated) == (translate("en", "skill-limit-day"), original)
    assert len(internet.seen["pandorabots"]) == len(internet.seen["yandex"]) == 10
    assert "from Yandex" in await chat.say("/translate de Good morning")


async def test_one_person_gets_under_a_third_of_the_free_translation(open_chat, internet):
    chat = open_chat(rate_limited=True, requests_per_minute=0)
    for _ in range(20):
        await chat.say(f"/translate {'word ' * 99}")
    assert 1000 < sum(len(request.query["q"]) for request in internet.seen["mymemory"]) < 5000 / 3


def test_settings_come_from_the_environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("GOVORUN_BRAVE_KEY=one\nGOVORUN_TOKEN=x\nGOVORUN_CBR_URL=\n")
    monkeypatch.setenv("GOVORUN_OPEN_METEO_KEY", " two ")
    monkeypatch.setenv("GOVORUN_OPEN_METEO_GEOCODING_URL", "http://places.example/")
    monkeypatch.setenv("GOVORUN_IMAGE_PROVIDERS", "openverse, searxng, brave")
    settings = SkillSettings()
    assert sorted(settings.secrets()) == ["one", "two"]
    assert settings.providers("image") == ["openverse", "brave"]
    assert settings.cbr_url == "https://www.cbr.ru"
    assert settings.open_meteo_url == "https://customer-api.open-meteo.com"
    assert settings.open_meteo_geocoding_url == "http://places.example"
    assert all(field.description for field in SkillSettings.model_fields.values())


@pytest.mark.parametrize(
    ("mistake", "hint"),
    [
        ({"skills_off": "wether"}, "the skills are weather"),
        ({"image_providers": "bing"}, "'brave', 'searxng' or 'openverse'"),
        ({"searxng_url": "localhost:8888"}, "a scheme and a host"),
        ({"soundcloud_client_id": "hush"}, "GOVORUN_SOUNDCLOUD_CLIENT_SECRET"),
        ({"libretranslate_key": "hush"}, "GOVORUN_LIBRETRANSLATE_URL"),
    ],
)
def test_a_mistaken_setting_is_named(mistake, hint):
    with pytest.raises(ValidationError, match=hint) as caught:
        SkillSettings(**mistake)
    assert "hush" not in str(caught.value)


def test_an_unused_toolbox_imports_nothing_heavy():
    program = """
import asyncio, sys
import engines.pandorabots
from core.reply import Reply
from skills.toolbox import SkillSettings, Toolbox
toolbox = Toolbox(SkillSettings(), None)
asyncio.run(toolbox.translate_reply(Reply(), "ru"))
asyncio.run(toolbox.aclose())
print(*{"aiohttp", "pint", "PIL", "babel", "lxml", "bs4", "pymorphy3"} & set(sys.modules))
"""
    command = [sys.executable, "-c", program]
    assert subprocess.check_output(command, text=True, cwd=data.ROOT.parent).split() == []
