from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.language import LANGUAGES
from skills.kit.money import read_exchange
from skills.kit.numbers import write_number


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("100 usd rub", "en", "100 USD RUB"),
        ("usd/rub", "en", "1 USD RUB"),
        ("$100", "en", "100 USD EUR"),
        ("евро", "ru", "1 EUR RUB"),
        ("100р", "ru", "100 RUB USD"),
        ("100$ в €", "ru", "100 USD EUR"),
        ("100 долларов в рублях", "ru", "100 USD RUB"),
        ("сколько рублей в 100 долларах?", "ru", "100 USD RUB"),
        ("сколько $100 в рублях", "ru", "100 USD RUB"),
        ("how many euros is $5", "en", "5 USD EUR"),
        ("100 dollars is how many euros?", "en", "100 USD EUR"),
        ("100 долларов — это сколько рублей", "ru", "100 USD RUB"),
        ("в рублях 100 долларов", "ru", "100 USD RUB"),
        ("euros for 100 dollars", "en", "100 USD EUR"),
        ("euros for $100", "en", "100 USD EUR"),
        ("usd 100 eur", "en", "100 USD EUR"),
        ("сколько рублей в долларе", "ru", "1 USD RUB"),
        ("сто двадцать долларов", "ru", "120 USD RUB"),
        ("$2.5 million in yen", "en", "2500000 USD JPY"),
        ("1,5 млн тенге в белорусских рублях", "ru", "1500000 KZT BYN"),
        ("1 000,50 руб. в юанях", "ru", "1000.5 RUB CNY"),
        ("10k Canadian dollars to Swiss francs", "en", "10000 CAD CHF"),
        ("100 турецких лир в гривнах", "ru", "100 TRY UAH"),
        ("1,500 gbp jpy", "en", "1500 GBP JPY"),
        ("1,500 gbp jpy", "ru", "1.5 GBP JPY"),
        ("1.234,5 eur usd", "en", "1234.5 EUR USD"),
    ],
)
def test_reading(text, language, expected):
    amount, base, quote = expected.split()
    assert read_exchange(text, language) == (Decimal(amount), base, quote)


@settings(derandomize=True, deadline=None)
@given(st.decimals(0, 10**12, places=3), st.sampled_from(LANGUAGES))
def test_an_amount_is_read_as_it_is_written(amount, language):
    assert read_exchange(f"{write_number(amount, language)} usd", language).amount == amount


async def test_the_answer_has_its_date_and_source(chat):
    assert await chat.say("/rate 100 usd rub") == (
        "100 USD = 8,137.00 RUB\n1 USD = 81.37 RUB\nReference rate for March 9, 2027 · Frankfurter"
    )
    answer = await chat.say("/rate 100 usd rub", "ru")
    assert " ".join(answer.split()).startswith("100 USD = 8 137,00 RUB 1 USD = 81,37 RUB")
    assert "9 марта 2027" in answer


async def test_a_small_rate_loses_no_digits(chat):
    assert "= 100,000.00 USD\n1 RUB = 0.01229 USD" in await chat.say("/rate 8137000 rub usd")


async def test_a_follow_up_keeps_the_amount(chat):
    await chat.say("/rate 2.500 gbp usd")
    assert "2.500 GBP = 3.00 EUR" in await chat.say("/rate and in euros?")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5 usd usd", "5 USD = 5.00 USD"),
        ("100 Martian dollars", "“martian”"),
        ("100", "I need an amount"),
        ("usd eur gbp", "I need an amount"),
        ("1 2 usd", "I need an amount"),
        (f"{'9' * 150} usd", "I need an amount"),
    ],
)
async def test_what_needs_no_service(chat, internet, text, expected):
    assert expected in await chat.say(f"/rate {text}")
    assert not internet.seen


async def test_wolfram_is_asked_about_what_is_no_currency(open_chat):
    assert "forty-two" in await open_chat("wolfram").say("/rate 2 btc in usd")
