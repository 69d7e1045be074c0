"""The shipped families of common questions, and which of the operator's entries belong to one."""

from collections.abc import Mapping, Sequence
from functools import cache

import msgspec
import numpy as np
from msgspec import Struct

import data
from core.language import LANGUAGES
from engines.encoder import Encoder
from engines.encoder.network import Network
from engines.encoder.vectors import Floats, unit
from engines.ranking.interface import Entry
from engines.ranking.learned.groups import Groups
from engines.ranking.learned.texts import FEW_WORDINGS, entry_language, plain

_BELONGS = 0.72
_CLEAR_LEAD = 0.02
_AS_GOOD = 0.01
_MAX_ENTRIES = 5000
"""Past this, the knowledge has a closer wording of its own for most of what a family would lend."""


class Wordings(Struct, frozen=True, forbid_unknown_fields=True):
    direct: tuple[str, ...]
    """As an FAQ would put it. An entry is recognised by these."""
    indirect: tuple[str, ...]
    """As people put it."""


Family = Mapping[str, Wordings]
"""By language."""


@cache
def families() -> Mapping[str, Family]:
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    found: dict[str, Family] = {}
    for path in sorted((data.ROOT / "families").glob("*.yaml")):
        found |= msgspec.convert(
            yaml.load(path.read_bytes(), loader), dict[str, dict[str, Wordings]]
        )
    return found


def find_families(entries: Sequence[Entry], encoder: Encoder) -> dict[int, str]:
    """The family of each entry that clearly has one and has too few wordings of its own."""
    own = {index: entry for index, entry in enumerate(entries) if not entry.shipped}
    if len(own) > _MAX_ENTRIES:
        return {}
    found: dict[int, str] = {}
    for language in LANGUAGES:
        asked = {
            index: texts
            for index, entry in own.items()
            if entry_language(entry) in (language, "")
            and (texts := [text for text in map(plain, entry.questions) if text])
        }
        if any(len(texts) <= FEW_WORDINGS for texts in asked.values()):
            network = (language == "en" and encoder.english) or encoder.multilingual
            found |= _match(asked, language, network)
    return found


def _match(asked: Mapping[int, list[str]], language: str, network: Network) -> dict[int, str]:
    names = list(families())
    direct = [list(map(plain, family[language].direct)) for family in families().values()]
    likeness = _likeness(list(asked.values()), direct, network)
    second, first = np.sort(likeness, axis=1)[:, -2:].T
    choices = likeness.argmax(axis=1)
    # Of "Do you deliver?" and "Do you deliver on Sundays?", only the closer may borrow.
    closest = first >= likeness.max(axis=0)[choices] - _AS_GOOD
    clear = closest & (first >= _BELONGS) & (first - second >= _CLEAR_LEAD)
    return {
        index: names[choice]
        for (index, texts), choice, belongs in zip(asked.items(), choices, clear, strict=True)
        if belongs and len(texts) <= FEW_WORDINGS
    }


def _likeness(entries: list[list[str]], direct: list[list[str]], network: Network) -> Floats:
    """Entries by families: halfway between the closest wording and the family as a whole."""
    _, centres = _encode(entries, network)
    vectors, family_centres = _encode(direct, network)
    members = Groups.of([range(len(texts)) for texts in direct])
    return np.mean([members.max(vectors @ centres.T).T, centres @ family_centres.T], axis=0)


def _encode(lists: list[list[str]], network: Network) -> tuple[Floats, Floats]:
    lists = [texts[: 2 * FEW_WORDINGS] for texts in lists]
    vectors = unit(network.stored([text for texts in lists for text in texts]).astype(np.float32))
    return vectors, unit(Groups.of([range(len(texts)) for texts in lists]).sum(vectors))
