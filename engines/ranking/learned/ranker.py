"""Builds the index, and turns a message into an answer, a few offers or nothing."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from msgspec import Struct

from core.language import DEFAULT_LANGUAGE, LANGUAGES, language_of
from core.reply import Outcome
from engines.encoder import Encoder
from engines.encoder.vectors import Floats
from engines.ranking.interface import MAX_HITS, MAX_OFFERS, Entry, Hit, Query, Ranking
from engines.ranking.learned.atlas import ENGLISH, MULTILINGUAL
from engines.ranking.learned.bars import Bars, needed_to_ask
from engines.ranking.learned.context import Context
from engines.ranking.learned.evidence import Evidence, gather
from engines.ranking.learned.families import find_families
from engines.ranking.learned.judge import Judge, judges
from engines.ranking.learned.knowledge import Knowledge
from engines.ranking.learned.reading import Reader
from engines.ranking.learned.texts import plain
from engines.ranking.learned.views import View, build_views, may_be_english

OFFER_FROM = 0.01
"""An entry needs this to be offered beside the best one."""

_SURELY_ENGLISH = 0.6
_OPERATOR_FIRST = 0.15
_EXPLAINED = {
    "nearest": "meaning",
    "vote": "classifier",
    "words found": "words",
    "spelling": "spelling",
}


class Verdict(Struct, frozen=True):
    judge: Judge
    evidence: Evidence
    pull: Floats
    shares: Floats
    chances: Floats
    """That each candidate is the right one."""
    needed: float
    """For the winner to be given as the answer."""

    def strength(self) -> float:
        """Decides between the verdicts of two encoders."""
        winner = self.chances.argmax()
        answers = self.chances[winner] >= self.needed
        operators = answers and not self.evidence["shipped"][winner]
        return float(answers + self.chances[winner] + _OPERATOR_FIRST * operators)

    def first_offer(self) -> int:
        return int(self.evidence.entries[self._offerable().argmax()])

    def worth_asking(self) -> bool:
        shares = self._offerable()
        needed = needed_to_ask(self.evidence, int(shares.argmax()))
        return self.judge.worth_asking(self.evidence.table, shares) >= needed

    def _offerable(self) -> Floats:
        return np.asarray(self.shares * (1 - self.evidence["shipped"]), np.float32)


class LearnedRanker:
    """Nothing changes once it is built, so threads may share it."""

    def __init__(self, entries: Sequence[Entry], encoder: Encoder | None) -> None:
        self.borrowed: Mapping[int, str] = find_families(entries, encoder) if encoder else {}
        """The family that lent its wordings to an entry, by the entry's index."""
        self._knowledge = Knowledge(entries, self.borrowed)
        self._bars = Bars(self._knowledge, self.borrowed)
        self._context = Context(entries)
        self._reader = Reader(self._knowledge.texts)
        self._views = build_views(self._knowledge, encoder, self.borrowed)
        english = self._views["en"].get(ENGLISH)
        self._all_in_english = english is not None and english.shows_every_entry()

    def rank(self, query: Query) -> Ranking:
        text, fit = self._reader.read(query.text), self._context.fit(query)
        verdicts = [
            self._weigh(name, view, evidence, text, fit)
            for name, view in self._views_for(text, query.language).items()
            if (evidence := gather(view, text, fit))
        ]
        if not verdicts:
            return Ranking(explanation=("nothing in the knowledge is like it",))
        verdict = max(verdicts, key=Verdict.strength)
        order = np.argsort(-verdict.chances, kind="stable")
        language = language_of(text)
        hits = tuple(self._hit(verdict, place, language) for place in order[:MAX_HITS])
        explanation = tuple(self._explain(verdict, order[0], query, text))
        if verdict.chances.max() >= verdict.needed:
            return Ranking(Outcome.ANSWERED, hits, explanation=explanation)
        # Where both encoders would offer the same, either may object.
        alike = (one for one in verdicts if one.first_offer() == verdict.first_offer())
        offers = self._offers(hits) if all(one.worth_asking() for one in alike) else ()
        return Ranking(Outcome.SUGGESTED if offers else Outcome.UNKNOWN, hits, offers, explanation)

    def evidence(self, query: Query) -> Iterator[tuple[str, Evidence]]:
        """What each judge would be shown; for fitting the judges."""
        text, fit = self._reader.read(query.text), self._context.fit(query)
        for name, view in self._views_for(text, query.language).items():
            if evidence := gather(view, text, fit):
                yield name, evidence

    def _views_for(self, text: str, language: str) -> dict[str, View]:
        if not text:
            return {}
        language = language_of(text) or language
        views = dict(self._views[language if language in LANGUAGES else DEFAULT_LANGUAGE])
        if ENGLISH in views:
            if not may_be_english(text):
                del views[ENGLISH]
            elif self._all_in_english and self._reader.sense(text) >= _SURELY_ENGLISH:
                del views[MULTILINGUAL]
        return views

    def _weigh(self, name: str, view: View, evidence: Evidence, text: str, fit: Floats) -> Verdict:
        judge, pull = judges()[name], self._context.pull(evidence, fit)
        shares = judge.shares(evidence.table, pull)
        chances = judge.chances(evidence.table, shares)
        row = self._knowledge.rows.get(text)
        if row is not None and row < self._knowledge.written and view.rows[row]:
            owners = self._knowledge.owners[row]
            chances[evidence.entries == owners[view.standing(owners, fit).argmax()]] = 1
        return Verdict(
            judge, evidence, pull, shares, chances, self._bars.needed(name, evidence, chances, text)
        )

    def _hit(self, verdict: Verdict, place: int, language: str) -> Hit:
        """An entry is shown by its first wording in the message's language."""
        entry = int(verdict.evidence.entries[place])
        questions = self._knowledge.entries[entry].questions
        question = next((one for one in questions if language_of(one) == language), questions[0])
        return Hit(entry, question, round(float(verdict.chances[place]), 4))

    def _offers(self, hits: Sequence[Hit]) -> tuple[Hit, ...]:
        """Nobody wants to be asked whether they meant "How are you?", so small talk stays out."""
        offers: dict[str, Hit] = {}
        for hit in hits:
            if hit.score >= OFFER_FROM and not self._knowledge.shipped[hit.entry]:
                offers.setdefault(plain(hit.question), hit)
        return tuple(offers.values())[:MAX_OFFERS]

    def _explain(self, verdict: Verdict, place: int, query: Query, text: str) -> Iterator[str]:
        evidence = verdict.evidence
        entry = int(evidence.entries[place])
        if text != plain(query.text):
            yield f'read as "{text}"'
        yield f'closest wording: "{self._knowledge.texts[evidence.nearest[place]]}"'
        if entry in self.borrowed:
            yield f"borrows the wordings of the family {self.borrowed[entry]}"
        yield ", ".join(
            f"{label} {evidence[name][place]:.2f}"
            for name, label in _EXPLAINED.items()
            if name in evidence.names
        )
        if verdict.pull[place] > 0:
            yield f"theme and history multiply its odds by {np.exp(verdict.pull[place]):.1f}"
        yield f"confidence {verdict.chances[place]:.2f}; an answer needs {verdict.needed}"
