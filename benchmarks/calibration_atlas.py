"""Work out the learned ranker's atlas from the families."""

from collections import Counter
from collections.abc import Mapping

import msgspec
import numpy as np
from msgspec.structs import replace

from core.lemmas import lemma
from engines.encoder import Encoder
from engines.encoder.network import Network
from engines.encoder.vectors import unit
from engines.ranking.learned.atlas import ATLAS, ENGLISH, MULTILINGUAL, Atlas, Lens
from engines.ranking.learned.families import Family
from engines.ranking.learned.groups import Groups
from engines.ranking.learned.texts import plain

DIRECTIONS = 64
SHRINKAGE = 2
"""Added to each direction's variance, in units of the mean one, to soften the shrinking."""
FEWEST_FAMILIES = 2


def draw_atlas(families: Mapping[str, Family], encoder: Encoder) -> Atlas:
    both = [_texts(family, "ru", "en") for family in families.values()]
    lenses = {MULTILINGUAL: _lens(both, encoder.multilingual)}
    if encoder.english:
        lenses[ENGLISH] = _lens([_texts(one, "en") for one in families.values()], encoder.english)
    return Atlas(lenses, spread_of_lemmas(families))


def spread_of_lemmas(families: Mapping[str, Family]) -> dict[str, int]:
    texts = (" ".join(_texts(family, "ru", "en")) for family in families.values())
    counts = Counter(one for text in texts for one in set(map(lemma, text.split())))
    return {one: count for one, count in sorted(counts.items()) if count >= FEWEST_FAMILIES}


def write_atlas(atlas: Atlas) -> None:
    ATLAS.write_bytes(
        msgspec.msgpack.encode(atlas, enc_hook=lambda array: array.astype("<f2").tobytes())
    )


def _texts(family: Family, *languages: str) -> list[str]:
    return [plain(text) for one in languages for text in family[one].direct + family[one].indirect]


def _lens(lists: list[list[str]], network: Network) -> Lens:
    """Whitens the scatter of wordings about their family's centre, where it is widest."""
    vectors = unit(network.stored([text for texts in lists for text in texts]).astype(np.float32))
    members = Groups.of([range(len(texts)) for texts in lists])
    centres = members.sum(vectors) / members.sizes[:, None].astype(np.float32)
    scatter = vectors - centres[members.homes()]
    variances, directions = np.linalg.eigh(scatter.T @ scatter)
    spreads = np.sqrt(variances / variances.mean() + SHRINKAGE)
    taken = 1 - spreads[-DIRECTIONS - 1] / spreads[-DIRECTIONS:]
    lens = Lens(vectors.mean(axis=0), (directions[:, -DIRECTIONS:] * np.sqrt(taken)).T, centres)
    return replace(lens, families=lens(centres))
