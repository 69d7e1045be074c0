"""The knowledge as each encoder shows it to the speakers of each language."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.language import LANGUAGES, language_of
from engines.encoder import Encoder
from engines.encoder.vectors import Floats, Indices
from engines.ranking.learned.atlas import ENGLISH, MULTILINGUAL, WORDS, atlas
from engines.ranking.learned.knowledge import Knowledge
from engines.ranking.learned.space import Space
from engines.ranking.learned.twins import have_twins

_OPERATOR_HEAD_START = 0.05


class Reach(NamedTuple):
    """How many of the nearest rows are looked at, and how many of the operator's entries judged."""

    rows: int
    entries: int


_WIDE = Reach(192, 12)
_NARROW = Reach(96, 8)
"""Enough for the English encoder, which is the sharper."""


class View:
    def __init__(
        self,
        knowledge: Knowledge,
        space: Space | None,
        language: str,
        doubled: NDArray[np.bool_],
        reach: Reach = _WIDE,
    ) -> None:
        """Entries marked in `doubled` exist in both languages, and are seen only in this one."""
        self.knowledge = knowledge
        self.space = space
        self.reach = reach
        self.foreign = np.isin(knowledge.languages, ("", language), invert=True)
        self.entries = ~(doubled & self.foreign)
        self.rows = knowledge.rows_of(self.entries) & (space.held if space else True)
        head_start = _OPERATOR_HEAD_START * knowledge.rows_of(~knowledge.shipped)
        self.head_start = np.where(self.rows, head_start, -np.inf).astype(np.float32)

    def shows_every_entry(self) -> bool:
        """Whether each of the operator's entries that belongs in this view has a row in it."""
        knowledge = self.knowledge
        shown = np.zeros(len(self.entries), np.bool_)
        shown[knowledge.own.homes()[self.rows[knowledge.own.members]]] = True
        wanted = self.entries & ~knowledge.shipped & (knowledge.own.sizes > 0)
        return bool((shown & ~self.foreign)[wanted].all())

    def standing(self, entries: Indices, fit: Floats) -> Floats:
        """Orders entries that share a wording: the operator's, then context, then language."""
        standing = (
            100 * ~self.knowledge.shipped[entries] + fit[entries] - 0.01 * self.foreign[entries]
        )
        return np.asarray(np.where(self.entries[entries], standing, -np.inf), np.float32)


def build_views(
    knowledge: Knowledge, encoder: Encoder | None, borrowed: Mapping[int, str]
) -> dict[str, dict[str, View]]:
    """By the speaker's language, then by what the view goes by."""
    if encoder is None:
        return {one: {WORDS: View(knowledge, None, one, knowledge.shipped)} for one in LANGUAGES}

    from threadpoolctl import threadpool_limits  # type: ignore[import-untyped, unused-ignore]

    # The matrices here are small. On a busy machine, BLAS threads that wait for each other
    # make a reply twenty times slower.
    threadpool_limits(1, "blas")

    # English small talk is for English messages, which the English encoder serves if it is there.
    english_only = knowledge.shipped & (knowledge.languages == "en") & bool(encoder.english)
    held, lenses = knowledge.rows_of(~english_only), atlas().lenses
    space = Space(encoder.multilingual, lenses[MULTILINGUAL], knowledge.texts, held)
    doubled = knowledge.shipped | have_twins(knowledge, space, borrowed)
    views = {one: {MULTILINGUAL: View(knowledge, space, one, doubled)} for one in LANGUAGES}
    if encoder.english:
        readable = np.array([may_be_english(text) for text in knowledge.texts], np.bool_)
        held = readable & knowledge.rows_of(knowledge.languages != "ru")
        space = Space(encoder.english, lenses[ENGLISH], knowledge.texts, held)
        views["en"][ENGLISH] = View(knowledge, space, "en", doubled, _NARROW)
    return views


def may_be_english(text: str) -> bool:
    return text.isascii() or language_of(text) == "en"
