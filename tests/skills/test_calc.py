from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.catalogue import translate
from core.errors import UserError
from skills.kit.expression import evaluate

ENGLISH = """
2+2*2 = 6
0.1 + 0.2 = 0.3
0,1 + 0,2 = 0.3
1,000 * 2 = 2,000
1/3*3 - 1 = 0
1/3 ≈ 0.333333333333
2^64 = 18,446,744,073,709,551,616
2**3**2 = 512
-2^2 = -4
2^-1 = 0.5
(1+2)(3+4) = 21
7 × 6 ÷ 2 − 1 = 20
1.5e3 = 1,500
10 % 3 = 1
5! = 120
What's 15% of 80? = 12
80 + 15% = 92
80 - 2 * 10% = 79.8
10% + 5% = 0.15
200 * 50% = 100
six times seven = 42
sqrt 16 + 1 = 5
sqrt(2) ≈ 1.41421356237
(-8)^(1/3) = -2
sin 30° ≈ 0.5
sin(pi) ≈ 0
asin(0.5) in degrees ≈ 30 °
log(8,2) ≈ 3
max(1,5) = 5
round(2.5) = 3
round(-1.005, 2) = -1.01
exp(100) ≈ 2.68811714182e43
5 miles in km = 8.04672 km
1/2 km in m = 500 m
5 ft 11 in in cm = 180.34 cm
2.54 cm in in = 1 in
5 km + 300 m = 5.3 km
2 m * 3 m = 6 m²
100 km / 2 h = 50 km/h
90 min to hours = 1.5 h
212 °F in °C = 100 °C
-40 c to f = -40 °F
How many cups are in a gallon? = 16 cup
2 lb is how many ounces = 32 oz
Could you calculate -2 * (3 + 4), please? = -14
multiply 1 + 2 by 4 = 12
subtract 3 from 10 = 7
twenty-five times a hundred = 2,500
two hundred five thousand six hundred + 1.5 million = 1,705,600
30% off 200 = 140
3 to the 4th power = 81
"""
RUSSIAN = """
1,500 * 2 = 3
1 000,5 - 900 = 100,5
Сколько будет дважды два = 4
15 процентов от 80 = 12
8:2 плюс 2х3 = 10
корень из 81 = 9
5 миль в км = 8,04672 km
2 ч 30 мин в минутах = 150 min
сколько сантиметров в 5 дюймах = 12,7 cm
5 миль это сколько в километрах = 8,04672 km
сколько будет пять миль в км = 8,04672 km
2 в 10-й степени = 1 024
тысяча сто минус триста тридцать три = 767
миллион двести тысяч / 100000 = 12
500 м2 в га = 0,05 ha
20 градусов Цельсия в фаренгейтах = 68 °F
"""


@pytest.mark.parametrize(
    ("language", "line"),
    [
        (language, line)
        for language, lines in (("en", ENGLISH), ("ru", RUSSIAN))
        for line in lines.strip().splitlines()
    ],
)
async def test_sums(chat, language, line):
    text = line.replace("≈", "=").partition(" = ")[0]
    assert f"{text} {await chat.say(f'/calc {text}', language)}" == line


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *((text, "too-large") for text in ("9**9**9", "99999999!", "1e999999999", "0.5^99999")),
        ("10^999 * 10^999", "too-large"),
        ("round(1, 10^99)", "too-large"),
        ("(" * 90 + "1" + ")" * 90, "too-deep"),
        ("-" * 150 + "1", "too-deep"),
        ("1/0", "zero"),
        ("0^-1", "zero"),
        ("sqrt(-1)", "undefined"),
        ("tan 90°", "undefined"),
        ("5 kg + 3 m", "units"),
        ("(1 km)^99999999 in m", "units"),
    ],
)
async def test_refusals_are_local(open_chat, internet, text, key):
    answer = await open_chat("wolfram").say(f"/calc {text}")
    assert answer == translate("en", f"calc-{key}", digits="1000")
    assert not internet.seen


@pytest.mark.parametrize(
    "text", ["integrate x^2", "2 2", "two three", "(1", "__import__('os')", "sqrt(1; 2)"]
)
async def test_what_is_beyond_it_goes_to_wolfram(chat, open_chat, text):
    assert await chat.say(f"/calc {text}") == translate("en", "calc-not-found")
    assert "forty-two" in await open_chat("wolfram").say(f"/calc {text}")


def combine(parts):
    (left, a), sign, (right, b) = parts
    sign = "+" if sign == "/" and not b else sign
    value = a / b if sign == "/" else {"+": a + b, "-": a - b, "*": a * b}[sign]
    return f"({left} {sign} {right})", value


SUMS = st.recursive(
    st.decimals(-999, 999, places=2).map(lambda number: (str(number), Fraction(number))),
    lambda sums: st.tuples(sums, st.sampled_from("+-*/"), sums).map(combine),
    max_leaves=10,
)
PIECES = "0 2 0.5 999 1e300 + - * / ^ ( ) % ! ° , in km °C dB kg pi sqrt ln round min mod of ² ٣"


@settings(derandomize=True, deadline=None)
@given(SUMS)
def test_arithmetic_is_exact(case):
    text, value = case
    assert evaluate(text, "en") == (value, "")


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=7).map(" ".join) | st.text(max_size=20))
def test_any_text_gives_a_number_or_a_message(text):
    with suppress(UserError):
        assert isinstance(evaluate(text, "en").number, Fraction | float)
