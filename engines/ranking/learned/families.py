"""The shipped families of common questions, and which of the operator's entries belong to one."""

from collections.abc import Mapping, Sequence
from functools import cache

import msgspec
import numpy as np
from msgspec import Struct

import data
from core.language import LANGUAGES
from core.lemmas import lemma
from engines.encoder import Encoder
from engines.encoder.network import Network
from engines.encoder.vectors import Floats, unit
from engines.ranking.interface import Entry
from engines.ranking.learned.groups import Groups
from engines.ranking.learned.lexicon import Lexicon
from engines.ranking.learned.texts import FEW_WORDINGS, entry_language, plain

_FOLDER = data.ROOT / "families"
_BELONGS = {"en": 0.81, "ru": 0.88}
"""Unrelated Russian sentences lie closer together than English ones do."""
_WORDS = np.float32(0.15)
_LEAD = 0.25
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
    for path in sorted(_FOLDER.glob("*.yaml")):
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
    likeness = _likeness(list(asked.values()), language, network)
    choices, (second, best) = likeness.argmax(axis=1), np.sort(likeness, axis=1)[:, -2:].T
    # Of "Do you deliver?" and "Do you deliver on Sundays?", only the closer may borrow.
    closest = np.zeros(len(families()), np.float32)
    np.maximum.at(closest, choices, best)
    belonging = best + _LEAD * (best - second)
    clear = (best >= closest[choices] - _AS_GOOD) & (belonging >= _BELONGS[language])
    names = list(families())
    return {
        index: names[choice]
        for (index, texts), choice, belongs in zip(asked.items(), choices, clear, strict=True)
        if belongs and len(texts) <= FEW_WORDINGS
    }


def _likeness(entries: list[list[str]], language: str, network: Network) -> Floats:
    """Entries by families: the cosine of their centres, and a little for shared words."""
    direct = [list(map(plain, family[language].direct)) for family in families().values()]
    centres, members = _centres(direct, network), Groups.of([range(len(one)) for one in direct])
    lexicon = Lexicon(text.split() for texts in direct for text in texts)

    def measure(entries: list[list[str]]) -> Floats:
        bags = (lexicon.read(texts[0].split()) for texts in entries)
        shared = [members.max(lexicon.cosines(bag)) for bag in bags]
        cosines: Floats = _centres(entries, network) @ centres.T
        return cosines + _WORDS * np.array(shared, np.float32)

    # Families fit any trade, so "Where is the clinic?" is also tried without its clinic.
    places = frozenset((_FOLDER / "places.txt").read_text("utf-8").split())
    unplaced = [[_without(places, text) for text in texts] for texts in entries]
    return np.maximum(measure(entries), measure(unplaced))


def _without(lemmas: frozenset[str], text: str) -> str:
    return " ".join(word for word in text.split() if lemma(word) not in lemmas) or text


def _centres(lists: list[list[str]], network: Network) -> Floats:
    lists = [texts[: 2 * FEW_WORDINGS] for texts in lists]
    vectors = unit(network.stored([text for texts in lists for text in texts]).astype(np.float32))
    return unit(Groups.of([range(len(texts)) for texts in lists]).sum(vectors))
