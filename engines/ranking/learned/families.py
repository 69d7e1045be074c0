"""The shipped families of common questions, and which of the operator's entries belong to one."""

from collections.abc import Collection, Mapping, Sequence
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
from engines.ranking.learned.atlas import ENGLISH, MULTILINGUAL, Lens, atlas
from engines.ranking.learned.groups import Groups
from engines.ranking.learned.lexicon import Lexicon
from engines.ranking.learned.texts import FEW_WORDINGS, entry_language, plain

_FOLDER = data.ROOT / "families"
_BELONGS = 0.72
_WORDS = np.float32(0.3)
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


def unborrowed_questions(borrowed: Collection[str]) -> Lexicon:
    """The direct wordings of all other families: what people ask and the knowledge may lack."""
    others = (family for name, family in families().items() if name not in borrowed)
    return Lexicon(
        plain(text).split() for family in others for one in family.values() for text in one.direct
    )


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
            if language == "en" and encoder.english:
                found |= _match(asked, language, encoder.english, atlas().lenses[ENGLISH])
            else:
                found |= _match(asked, language, encoder.multilingual, atlas().lenses[MULTILINGUAL])
    return found


def _match(
    asked: Mapping[int, list[str]], language: str, network: Network, lens: Lens
) -> dict[int, str]:
    likeness = _likeness(list(asked.values()), language, network, lens)
    choices, (second, best) = likeness.argmax(axis=1), np.sort(likeness, axis=1)[:, -2:].T
    # Of "Do you deliver?" and "Do you deliver on Sundays?", only the closer may borrow.
    closest = np.zeros(len(families()), np.float32)
    np.maximum.at(closest, choices, best)
    belonging = best + _LEAD * (best - second)
    clear = (best >= closest[choices] - _AS_GOOD) & (belonging >= _BELONGS)
    names = list(families())
    return {
        index: names[choice]
        for (index, texts), choice, belongs in zip(asked.items(), choices, clear, strict=True)
        if belongs and len(texts) <= FEW_WORDINGS
    }


def _likeness(entries: list[list[str]], language: str, network: Network, lens: Lens) -> Floats:
    """Entries by families: likeness to the direct wordings and to the nearest, and shared words."""
    direct = [list(map(plain, family[language].direct)) for family in families().values()]
    vectors, members = _vectors(direct, network, lens)
    centres = unit(members.sum(vectors))
    lexicon = Lexicon(text.split() for texts in direct for text in texts)

    def measure(entries: list[list[str]]) -> Floats:
        own, groups = _vectors([texts[: 2 * FEW_WORDINGS] for texts in entries], network, lens)
        own = unit(groups.sum(own))
        bags = (lexicon.read(texts[0].split()) for texts in entries)
        shared = np.array([members.max(lexicon.cosines(bag)) for bag in bags], np.float32)
        cosines: Floats = own @ centres.T + members.max(vectors @ own.T).T
        return cosines / np.float32(2) + _WORDS * shared

    # Families fit any trade, so "Where is the clinic?" is also tried without its clinic.
    places = frozenset((_FOLDER / "places.txt").read_text("utf-8").split())
    unplaced = [[_without(places, text) for text in texts] for texts in entries]
    return np.maximum(measure(entries), measure(unplaced))


def _without(lemmas: frozenset[str], text: str) -> str:
    return " ".join(word for word in text.split() if lemma(word) not in lemmas) or text


def _vectors(lists: list[list[str]], network: Network, lens: Lens) -> tuple[Floats, Groups]:
    vectors = unit(network.stored([text for texts in lists for text in texts]).astype(np.float32))
    return lens(vectors), Groups.of([range(len(texts)) for texts in lists])
