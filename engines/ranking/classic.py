"""The ranking of extended AIML: shared words, then the chat's theme, then shared history words."""

import heapq
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from core.language import language_of
from core.lemmas import function_words, lemmas
from core.reply import Outcome
from core.words import fold, words
from engines.ranking.interface import MAX_HITS, Entry, Hit, Query, Ranking

# A match on function words alone ("so what do you") must cover this much of the message.
_COVERAGE = 0.6


class _Wording(NamedTuple):
    entry: int
    text: str
    lemmas: frozenset[str]


class ClassicRanker:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._wordings = [
            _Wording(number, question, frozenset(lemmas(question)))
            for number, entry in enumerate(entries)
            for question in entry.questions
        ]
        self._holding: dict[str, list[int]] = {}
        for number, wording in enumerate(self._wordings):
            for lemma in wording.lemmas:
                self._holding.setdefault(lemma, []).append(number)

    def rank(self, query: Query) -> Ranking:
        typed, asked = words(query.text), set(lemmas(query.text))
        shared: Counter[int] = Counter()
        for lemma in asked:
            shared.update(self._holding.get(lemma, ()))
        if not shared:
            return Ranking(explanation=("No stored question shares a word with the message.",))
        theme, history = fold(query.theme), set(lemmas(query.history))

        def keys(number: int) -> tuple[int, ...]:
            wording = self._wordings[number]
            entry = self._entries[wording.entry]
            return (
                wording.lemmas == asked and words(wording.text) == typed,
                shared[number],
                bool(theme) and fold(entry.theme) == theme,
                len(history.intersection(lemmas(entry.history))) if entry.history else 0,
                not entry.shipped,
                language_of(wording.text) == query.language,
                -len(wording.lemmas),
                -number,
            )

        # Shared words come first in the order, so only the leading counts need the other keys.
        leading = heapq.nlargest(40 * MAX_HITS, shared.values())[-1]
        order = sorted(
            (n for n, count in shared.items() if count >= leading), key=keys, reverse=True
        )
        hits: dict[int, Hit] = {}
        for number in order:
            entry, text, stored = self._wordings[number]
            hits.setdefault(entry, Hit(entry, text, shared[number] / len(asked | stored)))
            if len(hits) == MAX_HITS:
                break
        common = asked & self._wordings[order[0]].lemmas
        confident = common - function_words() or len(common) >= _COVERAGE * len(asked)
        equal, count, on_theme, past = map(int, keys(order[0])[:4])
        why = f"equal {equal}, shared words {count}, theme {on_theme}, history words {past}"
        outcome = Outcome.ANSWERED if confident else Outcome.UNKNOWN
        return Ranking(outcome, tuple(hits.values()), explanation=(why,))
