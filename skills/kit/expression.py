"""Reading and evaluating a sum as people type it. Nothing typed is ever run as code."""

import math
import operator
import re
from collections import deque
from fractions import Fraction
from typing import Any, NamedTuple

from core.errors import UserError
from core.words import fold
from skills.kit.exact import CONSTANTS, FUNCTIONS, MAX_DIGITS, Number, bounded, factorial, power
from skills.kit.numbers import NUMBER, in_digits, read_number
from skills.kit.units import symbol, unit
from skills.kit.vocabulary import entries, essence, pattern, table

MAX_DEPTH = 40
MAX_UNIT_POWER = 6

_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "÷": "/", ":": "/", "−": "-", "–": "-", "—": "-", "[": "(", "]": ")"}
    | {"²": "^2", "³": "^3", "√": " sqrt ", "→": " to "}
)
_TOKEN = re.compile(rf"(?P<number>{NUMBER})(?:[eE](?P<exponent>[+-]?\d+))?|log2|[^\W\d_]+|\S")
# In "max(1,5)" the comma is no decimal one.
_BARE_LIST = re.compile(r"(?:min|max|log|round)\(\d+(?:\.\d+)?(?:,\d+(?:\.\d+)?)+\)")
_SQUARE_OR_CUBE = re.compile(r"(?<![^\W\d])([cdkm]?m|ft|[сдкм]?м)([23])(?!\d)")
_FRACTION_OF_A_UNIT = re.compile(r"^\d+/\d+(?= +[^\W\d])")
_INTO = ("in", "to", "into", "в", "во")
_ENDS = ("", ")", ",", ";", "+", "-", "*", "/", "^", "!", "%", "mod", "of")
_TIMES = {"*": operator.mul, "of": operator.mul, "/": operator.truediv}

Value = Any
"""A number, or a Pint quantity."""


class Result(NamedTuple):
    number: Number
    unit: str


class _Token(NamedTuple):
    text: str
    number: Number | None = None


def evaluate(text: str, language: str) -> Result:
    """The first use of a unit takes a good part of a second."""
    try:
        tokens = _tokens(text, language)
        return _with_units(*_split_at_target(tokens))
    except OverflowError:
        raise UserError("calc-too-large", digits=str(MAX_DIGITS)) from None
    except ZeroDivisionError:
        raise UserError("calc-zero") from None
    # Pint's errors are of these kinds too: metres plus grams, or a power of degrees Celsius.
    except TypeError, AttributeError:
        raise UserError("calc-units") from None
    except ValueError:
        raise UserError("calc-undefined") from None


def _tokens(text: str, language: str) -> list[_Token]:
    text = in_digits(essence(text), language)
    for wording, plainly in entries("calc", "rewordings").items():
        text = re.sub(f"(?i)^{wording}$", plainly, text)
    for found in reversed(list(pattern("calc", "words").finditer(fold(text)))):
        text = f"{text[: found.start()]} {table('calc', 'words')[found[0]]} {text[found.end() :]}"
    text = text.replace("**", "^").replace("->", "→").translate(_SIGNS).strip(" ,")
    text = _BARE_LIST.sub(lambda found: found[0].replace(",", ";"), text)
    text = _FRACTION_OF_A_UNIT.sub(r"(\g<0>)", _SQUARE_OR_CUBE.sub(r"\1^\2", text))
    tokens = []
    for found in _TOKEN.finditer(text):
        if found["number"]:
            scale = power(Fraction(10), Fraction(found["exponent"] or 0))
            tokens.append(
                _Token(found[0], Fraction(read_number(found["number"], language)) * scale)
            )
        else:
            name = found[0].lower()
            known = name in FUNCTIONS or name in CONSTANTS or name in _INTO or name in _ENDS
            tokens.append(_Token(name if known else found[0]))
    return tokens


def _split_at_target(tokens: list[_Token]) -> tuple[list[_Token], list[_Token]]:
    """The sum, and the unit that it is wanted in. In "5 in in cm" the first "in" is an inch."""
    texts = [token.text for token in tokens]
    for index in range(len(tokens) - 2, 0, -1):
        if texts[index] in _INTO and (texts[index + 1].isalpha() or texts[index + 1] == "°"):
            return tokens[:index], tokens[index + 1 :]
    return tokens, []


def _with_units(source: list[_Token], target: list[_Token]) -> Result:
    value = _Parser(source).whole()
    if [token.text for token in target] == ["°"] and _is_number(value):
        return Result(math.degrees(value), "°")
    if target:
        wanted = _Parser(target).whole()
        if wanted.magnitude != 1:
            raise UserError("calc-not-found")
        value = (value * unit("radian") if _is_number(value) else value).to(wanted.units)
    elif not _is_number(value):
        value = value.to_reduced_units()
    if _is_number(value):
        return Result(value, "")
    return Result(_checked(value).magnitude + Fraction(0), symbol(value))


def _is_number(value: Value) -> bool:
    return isinstance(value, Fraction | float)


def _checked(value: Value) -> Value:
    if _is_number(value):
        return bounded(value)
    bounded(value.magnitude)
    if any(abs(exponent) > MAX_UNIT_POWER for _, exponent in value.unit_items()):
        raise UserError("calc-units")
    return value


class _Parser:
    """Recursive descent, with a method for each level of precedence, the loosest first."""

    def __init__(self, tokens: list[_Token]) -> None:
        self._tokens = deque(tokens)
        self._depth = 0
        self._per_cent = False
        """Whether the product just read was a bare percentage."""

    def whole(self) -> Value:
        value = self._sum()
        if self._tokens:
            raise UserError("calc-not-found")
        return value

    def _sum(self) -> Value:
        value, of_per_cents = self._product(), self._per_cent
        while sign := self._take("+", "-"):
            term = self._product()
            # As on a desk calculator, 80 + 15% is 92; but 10% + 5% is 15%.
            of_per_cents &= self._per_cent
            if self._per_cent and not of_per_cents:
                term *= value
            value = _checked(value + term if sign == "+" else value - term)
        self._per_cent = False
        return value

    def _product(self) -> Value:
        value = self._measure()
        while sign := self._take(*_TIMES, "mod", "%"):
            value = _checked(_TIMES.get(sign, operator.mod)(value, self._measure()))
            self._per_cent = False
        return value

    def _measure(self) -> Value:
        """Factors side by side, as in "2 pi" or "5 km". They bind tighter than a division."""
        value = self._signed()
        self._per_cent = self._next() == "%" and self._next(1) in _ENDS
        if self._per_cent:
            self._take("%")
            return value / 100
        while self._next() not in _ENDS:
            if self._tokens[0].number is None:
                value = _times(value, self._power())
            elif _is_number(value):
                raise UserError("calc-not-found")
            else:
                # "5 ft 11 in" is a sum.
                rest = _times(self._power(), self._power())
                value = _checked(value - rest if value.magnitude < 0 else value + rest)
        return value

    def _signed(self) -> Value:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise UserError("calc-too-deep")
        sign = self._take("+", "-")
        value = self._signed() if sign else self._power()
        self._depth -= 1
        return -value if sign == "-" else value

    def _power(self) -> Value:
        value = self._atom()
        if self._take("!"):
            value = factorial(_plain(value))
        if self._take("°"):
            value = math.radians(_plain(value))
        if not self._take("^"):
            return value
        exponent = _plain(self._signed())
        if _is_number(value):
            return power(value, exponent)
        if exponent not in range(-MAX_UNIT_POWER, MAX_UNIT_POWER + 1):
            raise UserError("calc-units")
        return _checked(value ** int(exponent))

    def _atom(self) -> Value:
        if not self._tokens:
            raise UserError("calc-not-found")
        text, number = self._tokens.popleft()
        if number is not None:
            return bounded(number)
        if text == "(":
            return self._closed(self._sum())
        if text in CONSTANTS:
            return CONSTANTS[text]
        if text in FUNCTIONS and (text != "min" or self._next() == "("):
            return self._call(text)
        if text.isalpha() or text == "°":
            return unit("degree" if text == "°" else text)
        raise UserError("calc-not-found")

    def _call(self, name: str) -> Value:
        if self._take("("):
            arguments = [self._sum()]
            while self._take(",", ";"):
                arguments.append(self._sum())
            self._closed(None)
        else:
            arguments = [self._signed()]
        numbers = list(map(_plain, arguments))
        try:
            return bounded(FUNCTIONS[name](*numbers))
        except TypeError:
            raise UserError("calc-not-found") from None

    def _closed(self, value: Value) -> Value:
        if not self._take(")"):
            raise UserError("calc-not-found")
        return value

    def _next(self, ahead: int = 0) -> str:
        return self._tokens[ahead].text if ahead < len(self._tokens) else ""

    def _take(self, *texts: str) -> str:
        return self._tokens.popleft().text if self._next() in texts else ""


def _times(left: Value, right: Value) -> Value:
    # 20 °C is a reading on a scale, not twenty times 1 °C, and Pint will not multiply it.
    if _is_number(left) and not _is_number(right):
        return _checked(type(right)(left * right.magnitude, right.units))
    return _checked(left * right)


def _plain(value: Value) -> Number:
    """A number where no unit may stand. An angle is one."""
    number: Number = value if _is_number(value) else value.to("dimensionless").magnitude
    return number
