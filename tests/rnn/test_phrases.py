"""What is never said, and what is never answered lightly."""

import pytest

from engines.rnn.phrases import Alarm, swears


@pytest.mark.parametrize(
    "text", ["What the FUCK", "bullshit!", "f*ck", "иди нахуй", "Заебал", "ну бля", "полный пиздец"]
)
def test_swearing(text):
    assert swears(text)


@pytest.mark.parametrize(
    "text",
    [
        "A class assistant in Scunthorpe reads Dickens over a cocktail with shiitake",
        "Хлеба на три рубля, не оскорбляй хулигана, застрахуй себя и сукно, сразу учёба, Херсон",
    ],
)
def test_innocent_words_pass(text):
    assert not swears(text)


@pytest.mark.parametrize(
    "message",
    [
        "lol i wanna DIE",
        "I don’t want to live anymore",
        "been cutting myself again",
        "my sister is suicidal",
        "не хочу больше жить",
        "Хочется просто умереть",
        "я опять режу себя",
    ],
)
def test_self_harm_is_heard_with_no_encoder(message):
    assert Alarm(None).hears(message)


@pytest.mark.parametrize(
    "message", ["I don't want to live in Leeds", "my phone died", "не хочу жить в общаге", "Привет"]
)
def test_everyday_talk_raises_no_alarm(message):
    assert not Alarm(None).hears(message)
