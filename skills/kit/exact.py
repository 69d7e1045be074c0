"""Arithmetic that stays exact while it can, and refuses what would be huge before starting it."""

import math
from collections.abc import Callable
from fractions import Fraction

from core.errors import UserError

Number = Fraction | float
"""A fraction is exact. A float has been through a root, a logarithm or the like."""

MAX_DIGITS = 1000

_LIMIT: int = 10**MAX_DIGITS


def bounded(number: Number) -> Number:
    if isinstance(number, float):
        if not math.isfinite(number):
            raise OverflowError
    elif max(abs(number.numerator), number.denominator) >= _LIMIT:
        raise OverflowError
    return number


def power(base: Number, exponent: Number) -> Number:
    if isinstance(base, Fraction) and isinstance(exponent, Fraction):
        digits = math.log10(max(abs(base.numerator), base.denominator))
        if exponent.denominator == 1 and digits * abs(exponent) <= MAX_DIGITS:
            return bounded(base**exponent.numerator)
        if base < 0 and exponent.denominator % 2:
            return power(-base, exponent) * (-1 if exponent.numerator % 2 else 1)
        if 1 < exponent.denominator <= 10 and (root := _root(base, exponent.denominator)):
            return power(root, Fraction(exponent.numerator))
    if not base and exponent < 0:
        raise ZeroDivisionError
    result = math.pow(base, exponent)
    if base and not result:
        raise OverflowError
    return result


def _root(number: Fraction, degree: int) -> Fraction | None:
    parts = (
        round(math.pow(part, 1 / degree)) for part in (abs(number.numerator), number.denominator)
    )
    root = Fraction(*parts)
    return root if root**degree == number else None


def factorial(number: Number) -> Number:
    if number < 0 or number != int(number):
        raise UserError("calc-not-found")
    if number > MAX_DIGITS:
        raise OverflowError
    return bounded(Fraction(math.factorial(int(number))))


def _round(number: Number, places: Number = Fraction(0)) -> Number:
    """Halves go away from zero, as at school."""
    scale = power(Fraction(10), Fraction(int(places)))
    whole = math.floor(max(number, -number) * scale + Fraction(1, 2))
    return Fraction(whole if number > 0 else -whole) / scale


def _wave(function: Callable[[float], float]) -> Callable[[Number], Number]:
    def at(angle: Number) -> Number:
        if math.fabs(angle) > 1e6:
            raise UserError("calc-not-found")
        # Pi is not quite pi in floating point, so sin(pi) is not quite 0.
        value = function(float(angle))
        return 0.0 if abs(value) < 1e-15 * math.fabs(angle) else value

    return at


_sin, _cos = _wave(math.sin), _wave(math.cos)


def _tan(angle: Number) -> Number:
    if not _cos(angle):
        raise ValueError
    return _sin(angle) / _cos(angle)


CONSTANTS = {"pi": math.pi, "e": math.e}
FUNCTIONS: dict[str, Callable[..., Number]] = {
    "sqrt": lambda x: power(x, Fraction(1, 2)),
    "cbrt": lambda x: power(x, Fraction(1, 3)),
    "abs": abs,
    "round": _round,
    "floor": lambda x: Fraction(math.floor(x)),
    "ceil": lambda x: Fraction(math.ceil(x)),
    "min": min,
    "max": max,
    "factorial": factorial,
    "exp": math.exp,
    "ln": math.log,
    "log": lambda x, base=10: math.log(x, base),
    "log2": math.log2,
    "sin": _sin,
    "cos": _cos,
    "tan": _tan,
    "asin": math.asin,
    "acos": math.acos,
    "atan": math.atan,
}
