"""/rate: an amount in another currency, at a day's reference rate."""

import asyncio
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from babel.dates import format_date
from lxml import etree
from msgspec import Struct, field

from core.errors import UserError
from core.http import HOUR, ProviderError, Request, Response
from core.reply import Message, Reply
from skills.kit.call import Call
from skills.kit.money import Exchange, read_exchange
from skills.kit.numbers import write_number
from skills.kit.wolfram_alpha import wolfram
from skills.kit.wording import Styled, compose

PLAUSIBLE_RATES = (Decimal("1e-12"), Decimal("1e12"))


async def run(call: Call) -> Reply:
    if not (text := call.query()):
        return call.ask()
    try:
        exchange = await asyncio.to_thread(read_exchange, text, call.language, call.note("rate"))
    except UserError as error:
        # Coins and metals are no bank's business, but Wolfram|Alpha prices them.
        unknown = error.key == "rate-unknown-word" and "wolfram" in call.settings.providers("rate")
        if unknown and (answer := await wolfram(call, text)):
            return Reply((answer,))
        raise
    if exchange.base == exchange.quote:
        answer = compose(_equation(call, exchange, Decimal(1)))
    else:
        answer = await call.first(PROVIDERS, exchange)
    note = f"{exchange.amount:f} {exchange.base} {exchange.quote}"
    return Reply((answer,), memory=call.noting({"rate": note}))


def _answer(call: Call, exchange: Exchange, rate: Decimal, day: date, source: str) -> Message:
    for_one = exchange._replace(amount=Decimal(1))
    dated = call.text("rate-date", date=format_date(day, "long", call.language))
    return compose(
        Styled(_equation(call, exchange, rate), "bold"),
        _equation(call, for_one, rate) if exchange != for_one else "",
        f"{dated} · {call.text(f'rate-{source}')}",
    )


def _equation(call: Call, exchange: Exchange, rate: Decimal) -> str:
    """Cents, or four significant digits where cents would say less."""
    total = exchange.amount * rate
    places = max(2, 3 - total.adjusted()) if total else 2
    rounded = total.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(prec=50))
    if places > 2 and rounded == round(rounded, 2):
        rounded = round(rounded, 2)
    amount, result = (write_number(n, call.language) for n in (exchange.amount, rounded))
    return f"{amount} {exchange.base} = {result} {exchange.quote}"


def _checked(rate: Decimal) -> Decimal:
    if not (rate.is_finite() and PLAUSIBLE_RATES[0] < rate < PLAUSIBLE_RATES[1]):
        raise ProviderError("an impossible rate")
    return rate


class Quote(Struct):
    rate: Decimal
    day: date = field(name="date")


async def frankfurter(call: Call, exchange: Exchange) -> Message | None:
    async def quote(base: str, quote: str) -> Quote | None:
        url = f"{call.settings.frankfurter_url}/v2/rate/{base}/{quote}"
        return await call.fetch(Request("frankfurter", url, keep=HOUR), _read_quote)

    if not (found := await quote(exchange.base, exchange.quote)):
        return None
    # Rates come rounded to a few decimals, which leaves little of a small one.
    if found.rate < 1 and (reverse := await quote(exchange.quote, exchange.base)):
        found = Quote(1 / _checked(reverse.rate), reverse.day)
    return _answer(call, exchange, _checked(found.rate), found.day, "frankfurter")


def _read_quote(response: Response) -> Quote | None:
    if response.status == 404 or response.says("invalid currency"):
        return None
    quote = response.json(Quote)
    if quote.rate:
        _checked(quote.rate)
    return quote


class Fixing(NamedTuple):
    day: date
    roubles: dict[str, Decimal]


async def cbr(call: Call, exchange: Exchange) -> Message | None:
    request = Request("cbr", f"{call.settings.cbr_url}/scripts/XML_daily.asp", keep=HOUR)
    day, roubles = await call.fetch(request, _read_fixing)
    if not {exchange.base, exchange.quote} <= roubles.keys():
        return None
    return _answer(call, exchange, roubles[exchange.base] / roubles[exchange.quote], day, "cbr")


def _read_fixing(response: Response) -> Fixing:
    try:
        root = etree.fromstring(response.content(), etree.XMLParser(resolve_entities=False))
        roubles = {
            valute.findtext("CharCode", ""): _checked(
                Decimal(valute.findtext("Value", "").replace(",", "."))
                / Decimal(valute.findtext("Nominal", ""))
            )
            for valute in root.iter("Valute")
        }
        day = datetime.strptime(root.get("Date", ""), "%d.%m.%Y").date()
    except etree.XMLSyntaxError, ArithmeticError, ValueError:
        raise ProviderError("a malformed answer") from None
    return Fixing(day, {**roubles, "RUB": Decimal(1)})


async def wolfram_rate(call: Call, exchange: Exchange) -> Message | None:
    return await wolfram(call, f"{exchange.amount:f} {exchange.base} in {exchange.quote}")


PROVIDERS = {"frankfurter": frankfurter, "cbr": cbr, "wolfram": wolfram_rate}
