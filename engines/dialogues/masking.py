"""Hide what a model must never repeat: phone numbers, e-mail addresses and card numbers."""

import re

PHONE, EMAIL, CARD = "[phone]", "[email]", "[card]"

_EMAIL = re.compile(
    r"(?<![\w.+%-])[\w.+%-]++(?:'[\w.+%-]++)?(?:@| @ (?=[^\W\d]))[\w-]++(?:\.[\w-]++)++"
)
_DATE = r"\d{1,2}[./-]\d{1,2}[./-](?:(?:19|20)\d\d|\d\d(?= \d\d?:\d\d))|(?:19|20)\d\d-\d\d-\d\d"
# Numbers copied from a page or a contact bring odd dashes and invisible marks with them.
_BETWEEN_DIGITS = r"[\s()./_*\u00ad\u200b-\u2015\u202a-\u202e\u2060\u2212-]{0,5}+"
_DIGITS = re.compile(rf"(?<![\d.-])(?P<date>{_DATE})(?![./-]?\d)|\+?\(?\d(?:{_BETWEEN_DIGITS}\d)*+")
_AMOUNT = re.compile(r"[1-9]\d?[\s.]\d{3}[\s.]000|(?:19|20)\d\d\W+(?:19|20)\d\d")
_PHONE_DIGITS = 7
_CARD_DIGITS = 13


def mask(text: str) -> str:
    """Any run of seven digits or more is hidden, unless it is a date, years or a round amount."""
    return _DIGITS.sub(_hide_number, _EMAIL.sub(EMAIL, text))


def _hide_number(number: re.Match[str]) -> str:
    digits = sum(map(str.isdigit, number[0]))
    if digits < _PHONE_DIGITS or number["date"] or _AMOUNT.fullmatch(number[0]):
        return number[0]
    return CARD if digits >= _CARD_DIGITS and number[0][0] != "+" else PHONE
