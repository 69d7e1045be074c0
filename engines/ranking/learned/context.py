"""How well each entry fits the conversation so far."""

from collections.abc import Sequence

import numpy as np

from core.words import fold, words
from engines.encoder.vectors import Floats
from engines.ranking.interface import Entry, Query
from engines.ranking.learned.lexicon import Lexicon

# In log-odds: enough to settle a close call, too little to outvote a change of subject.
_SAME_THEME = 2.5
_SAME_HISTORY = 3.0
_OUT_OF_PLACE = -0.1
"""A follow-up with nothing to follow yields to an entry that needs no history."""

_MAX_HISTORY = 2000


class Context:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._theme_ids: dict[str, int] = {}
        ids = self._theme_ids
        self._themes = np.array([ids.setdefault(_key(e.theme), len(ids)) for e in entries])
        ids.pop("", None)
        histories = {
            index: history
            for index, entry in enumerate(entries)
            if entry.history and (history := words(entry.history[:_MAX_HISTORY]))
        }
        self._follow_ups = np.array(list(histories), np.intp)
        self._histories = Lexicon(histories.values())

    def fit(self, query: Query) -> Floats:
        fit = (self._themes == self._theme_ids.get(_key(query.theme), -1)) * np.float32(_SAME_THEME)
        fit[self._follow_ups] += _OUT_OF_PLACE
        if len(self._follow_ups) and (history := words(query.history[:_MAX_HISTORY])):
            fit[self._follow_ups] += _SAME_HISTORY * self._histories.cosines(history)
        return np.asarray(fit, np.float32)


def _key(theme: str) -> str:
    return fold(theme).strip()
