"""/calc: arithmetic, per cent, functions and units, worked out here wherever that can be done."""

import asyncio
from decimal import Context, Decimal, Inexact
from fractions import Fraction

from core.errors import UserError
from core.reply import Message, Reply
from skills.kit.call import Call, Provider
from skills.kit.exact import MAX_DIGITS, Number
from skills.kit.expression import evaluate
from skills.kit.numbers import write_number
from skills.kit.wolfram_alpha import wolfram
from skills.kit.wording import Styled, compose

APPROXIMATE_DIGITS = 12


async def run(call: Call) -> Reply:
    return await call.answer(PROVIDERS)


async def local(call: Call, text: str) -> Message | None:
    try:
        number, unit = await asyncio.to_thread(evaluate, text, call.language)
    except UserError as error:
        # What is understood here is settled here: 1/0 and 9**9**9 are not worth a paid request.
        if error.key == "calc-not-found":
            return None
        raise
    sign, digits = _write(number, call.language)
    return compose([f"{sign} ", Styled(f"{digits} {unit}".strip(), "code")])


def _write(number: Number, language: str) -> tuple[str, str]:
    """All the digits after "=" if they come to an end, or else the first few after "≈"."""
    numerator, denominator = map(Decimal, number.as_integer_ratio())
    every_digit = Context(prec=MAX_DIGITS)
    value = every_digit.divide(numerator, denominator)
    exact = isinstance(number, Fraction) and not every_digit.flags[Inexact]
    if not exact:
        whole_digits = value.adjusted() + 1 if isinstance(number, Fraction) else 0
        digits = max(APPROXIMATE_DIGITS, whole_digits + 2 if whole_digits < 30 else 0)
        value = Context(prec=digits).normalize(value)
        if not -10 < value.adjusted() < digits:
            mantissa = write_number(value.scaleb(-value.adjusted()), language)
            return "≈", f"{mantissa}e{value.adjusted()}"
    return "=" if exact else "≈", write_number(value, language)


PROVIDERS: dict[str, Provider[str, Message]] = {"local": local, "wolfram": wolfram}
