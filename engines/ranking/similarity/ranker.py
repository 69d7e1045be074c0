"""From one similarity per stored wording to an answer, a few offers or nothing."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
from msgspec import Struct
from rapidfuzz.distance import Indel
from rapidfuzz.process import extractOne

from core.language import language_of
from core.lemmas import function_words, lemmas
from core.reply import Outcome
from core.words import fold, words
from engines.encoder.vectors import Floats
from engines.ranking.interface import MAX_HITS, MAX_OFFERS, Entry, Hit, Query, Ranking

MAX_CHARACTERS = 300
"""Only this much of a message or a wording is compared."""

_SHORTLIST = 200
_SAME_WORD = 0.75
_SAME_WORDING = 0.9

Scorer = Callable[[str], Floats]
"""A plain text's similarity, from 0 to 1, to each stored wording."""


class Measure(Struct, frozen=True):
    name: str
    scorer: Callable[[Sequence[str]], Scorer]
    answer_from: float
    offer_from: float
    tie: float
    """Scores this close do not choose between two entries: the conversation does, or the person."""
    learns_from: float = math.inf
    """From this many wordings on, it knows an entry's synonyms: a swapped word is no objection."""


def plain(text: str) -> str:
    return " ".join(words(text[:MAX_CHARACTERS]))


class SimilarityRanker:
    def __init__(self, measure: Measure, entries: Sequence[Entry]) -> None:
        self._measure = measure
        self._entries = entries
        sizes = np.array([len(entry.questions) for entry in entries], np.intp)
        self._starts = np.cumsum(sizes) - sizes
        self._score = measure.scorer([plain(one) for entry in entries for one in entry.questions])

    def rank(self, query: Query) -> Ranking:
        text, measure = plain(query.text), self._measure
        hits = self._nearest(text) if text and self._entries else []
        if not hits:
            return Ranking(explanation=("nothing in the knowledge is like it",))
        exact = plain(hits[0].question) == text
        tied = [hit for hit in hits if hit.score >= hits[0].score - (0 if exact else measure.tie)]
        said = _subject(query.history) if tied[1:] else set()
        standing = {hit: _standing(self._entries[hit.entry], query, said) for hit in tied}
        hits[: len(tied)] = sorted(tied, key=standing.__getitem__, reverse=True)
        best, shown = hits[0], tuple(hits[:MAX_HITS])
        equals = [hit for hit in tied if standing[hit] == standing[best]]
        doubt = self._doubt(text, best, equals)
        explanation = (
            f'{measure.name} {best.score:.2f} to "{best.question}" '
            f"(answered from {measure.answer_from}, offered from {measure.offer_from})",
            *(["the conversation settles a close call"] if len(equals) < len(tied) else []),
            *filter(None, [doubt]),
        )
        if best.score >= measure.answer_from and not doubt:
            return Ranking(Outcome.ANSWERED, shown, explanation=explanation)
        offers = tuple(self._offers(text, shown))[:MAX_OFFERS]
        return Ranking(Outcome.SUGGESTED if offers else Outcome.UNKNOWN, shown, offers, explanation)

    def _nearest(self, text: str) -> list[Hit]:
        """Each entry stands by its closest wording."""
        scores = self._score(text)
        best = np.maximum.reduceat(scores, self._starts)
        shortlist = np.flatnonzero(best > 0)
        if len(shortlist) > _SHORTLIST:
            shortlist = shortlist[np.argpartition(-best[shortlist], _SHORTLIST)[:_SHORTLIST]]
        hits = []
        for entry in shortlist.tolist():
            start, questions = self._starts[entry], self._entries[entry].questions
            closest = scores[start : start + len(questions)].argmax() if questions[1:] else 0
            hits.append(Hit(entry, questions[closest], round(float(best[entry]), 4)))
        return sorted(hits, key=lambda hit: (-hit.score, hit.entry))

    def _doubt(self, text: str, best: Hit, equals: Sequence[Hit]) -> str:
        """Why a high score would still not be answered."""
        entry = self._entries[best.entry]
        literal = len(entry.questions) < self._measure.learns_from
        if not _same_subject(text, best.question) or (
            literal and _swaps_a_word(text, best.question, entry)
        ):
            return "the two may only sound alike: a telling word differs"
        # Small talk is never offered, and either of two close remarks will do.
        if not entry.shipped:
            for rival in equals:
                if not self._same_meaning(best, rival):
                    return f'"{rival.question}" is as close'
        return ""

    def _offers(self, text: str, hits: Sequence[Hit]) -> Iterator[Hit]:
        offered: list[Hit] = []
        for hit in hits:
            if (
                hit.score >= self._measure.offer_from
                and not self._entries[hit.entry].shipped
                and _same_subject(text, hit.question)
                and not any(self._same_meaning(hit, other) for other in offered)
            ):
                offered.append(hit)
                yield hit

    def _same_meaning(self, one: Hit, other: Hit) -> bool:
        answer = self._entries[one.entry].answer
        if answer and answer == self._entries[other.entry].answer:
            return True
        return lemmas(one.question) == lemmas(other.question)


def _standing(entry: Entry, query: Query, said: set[str]) -> tuple[int, ...]:
    """What settles a close call, in order."""
    return (
        not entry.shipped,
        bool(entry.theme) and fold(entry.theme) == fold(query.theme),
        len(_subject(entry.history) & said),
        not entry.history,
        language_of(entry.answer) in (query.language, ""),
    )


def _subject(text: str) -> set[str]:
    return set(lemmas(text)) - function_words()


def _same_subject(text: str, wording: str) -> bool:
    """Tells "how much is bitcoin" from "how much is delivery"."""
    asked, stored = _subject(text), _subject(plain(wording))
    if not asked or not stored:
        return Indel.normalized_similarity(text, plain(wording)) >= _SAME_WORDING
    return _missing(asked, stored) != asked


def _swaps_a_word(text: str, wording: str, entry: Entry) -> bool:
    """Whether the message drops a telling word, and brings one that the entry never uses."""
    asked, stored = _subject(text), _subject(plain(wording))
    if not _missing(stored, asked):
        return False
    return bool(_missing(asked, _subject(" ".join((*entry.questions, entry.answer)))))


def _missing(wanted: set[str], among: set[str]) -> set[str]:
    """A slip of the pen does not make a word missing."""
    alike = partial(extractOne, scorer=Indel.normalized_similarity, score_cutoff=_SAME_WORD)
    return {word for word in wanted - among if not alike(word, among)}
