"""Messages typed in the wrong layout, in Latin letters or with slips."""

import pytest

from engines.ranking.learned.reading import Reader

READER = Reader(["привет", "сколько стоит доставка", "how much is delivery", "do you sell iphone"])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ghbdtn", "привет"),
        ("Rfr jajhvbnm djpdhfn?", "как оформить возврат"),
        ("e dfc tcnm [kt,", "у вас есть хлеб"),
        ("руддщ", "hello"),
        ("privet", "привет"),
        ("Skol'ko stoit dostavka?", "сколько стоит доставка"),
        ("gde moi dengi", "где мои деньги"),
        ("hochu bolshoy razmer", "хочу большой размер"),
        ("how much is delivrey", "how much is delivery"),
        ("сколько стоит доствка", "сколько стоит доставка"),
    ],
)
def test_what_was_meant_is_read(typed, meant):
    assert READER.read(typed) == meant


@pytest.mark.parametrize(
    "text",
    ["ok", "no", "12345", "my net is down", "i am anna", "есть samsung galaxy", "хаха", "deliver"],
)
def test_what_makes_sense_is_left_alone(text):
    assert READER.read(text) == text
