"""Units of measure. Pint knows them; it is given single names, never a user's expression."""

import threading
from fractions import Fraction
from functools import cache
from typing import Any

from core.errors import UserError
from core.lemmas import lemma
from core.words import fold
from skills.kit.vocabulary import table

_loading = threading.Lock()


def unit(word: str) -> Any:
    """One of the unit with this name, as a Pint quantity."""
    name = word
    if not word.isascii():
        russian = table("calc", "units")
        name = russian.get(fold(word)) or russian.get(lemma(fold(word)), word)
    name = {"C": "degC", "c": "degC", "F": "degF", "f": "degF"}.get(name, name)
    # Quantities from two registries do not mix, so there must be only one.
    with _loading:
        registry = _registry()
    for spelling in (name, name.lower()):
        if registry.parse_unit_name(spelling):
            return registry.Quantity(Fraction(1), registry.get_name(spelling))
    raise UserError("calc-not-found")


def symbol(quantity: Any) -> str:
    from pint.util import UnitsContainer

    # Pint cannot print a power that is a fraction, even a whole one.
    powers = {name: int(exponent) for name, exponent in quantity.unit_items()}
    short = f"{_registry().Unit(UnitsContainer(powers)):~P}"
    return "cup" if short == "cp" else short


@cache
def _registry() -> Any:
    from pint import UnitRegistry

    return UnitRegistry(non_int_type=Fraction)
