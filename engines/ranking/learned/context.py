"""How well each entry fits the conversation so far."""

from collections.abc import Sequence

import numpy as np

from core.words import fold, words
from engines.encoder.vectors import Floats
from engines.ranking.interface import Entry, Query
from engines.ranking.learned.evidence import Evidence
from engines.ranking.learned.lexicon import Lexicon
from engines.ranking.learned.texts import FEW_WORDINGS

# In log-odds: enough to settle a close call, too little to outvote a change of subject.
_SAME_THEME = 1.2
_SAME_HISTORY = 3.6
_OUT_OF_PLACE = -0.1
"""A follow-up with nothing to follow yields to an entry that needs no history."""
_FOLLOW_UP = 4.8
"""How many times more context counts when the words themselves tell little."""

_MAX_HISTORY = 2000


class Context:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._theme_ids: dict[str, int] = {}
        ids = self._theme_ids
        self._themes = np.array([ids.setdefault(_key(e.theme), len(ids)) for e in entries], np.intp)
        ids.pop("", None)
        histories = {
            index: history
            for index, entry in enumerate(entries)
            if entry.history and (history := words(entry.history[:_MAX_HISTORY]))
        }
        self._follow_ups = np.array(list(histories), np.intp)
        self._histories = Lexicon(histories.values())
        # Being alone in the chat's theme means having just been used, and that is no reason to win.
        self._in_conversation = np.bincount(self._themes)[self._themes] > 1
        self._in_conversation[self._follow_ups] = True

    def fit(self, query: Query) -> Floats:
        fit = (self._themes == self._theme_ids.get(_key(query.theme), -1)) * np.float32(_SAME_THEME)
        fit[self._follow_ups] += _OUT_OF_PLACE
        if len(self._follow_ups) and (history := words(query.history[:_MAX_HISTORY])):
            fit[self._follow_ups] += _SAME_HISTORY * self._histories.cosines(
                self._histories.read(history)
            )
        return np.asarray(fit, np.float32)

    def pull(self, evidence: Evidence, fit: Floats) -> Floats:
        """What context adds to each candidate's log-odds.

        It counts for more when the message has no word that the entry lacks, so that it cannot
        be a change of subject, and when the entry's many wordings have little in common ("yes",
        "on Friday"), so that only the conversation could have told them from another's.
        """
        fit = fit[evidence.entries]
        if not fit.any():
            return fit
        vague = np.interp(evidence["words found"], (0.85, 1), (0, 1))
        if "cohesion" in evidence.names:
            many = evidence["few wordings"] < 1 / FEW_WORDINGS
            vague = np.maximum(vague, many * np.interp(evidence["cohesion"], (0.6, 0.8), (1, 0)))
        vague *= self._in_conversation[evidence.entries]
        return np.asarray(fit * (1 + (_FOLLOW_UP - 1) * vague), np.float32)


def _key(theme: str) -> str:
    return fold(theme).strip()
