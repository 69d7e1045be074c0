"""Builds the index, and turns a message into an answer, a few offers or nothing."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from msgspec import Struct

from core.language import DEFAULT_LANGUAGE, LANGUAGES, language_of
from core.reply import Outcome
from engines.encoder import Encoder
from engines.encoder.vectors import Floats
from engines.ranking.interface import MAX_HITS, MAX_OFFERS, Entry, Hit, Query, Ranking
from engines.ranking.learned.context import Context
from engines.ranking.learned.evidence import Evidence, View, gather, standing_of
from engines.ranking.learned.families import find_families
from engines.ranking.learned.judge import judges
from engines.ranking.learned.knowledge import Knowledge
from engines.ranking.learned.reading import Reader
from engines.ranking.learned.space import Space
from engines.ranking.learned.texts import plain
from engines.ranking.learned.twins import have_twins

ANSWER_FROM = 0.6
OFFER_FROM = 0.1

_SURELY_ENGLISH = 0.6


class Verdict(Struct, frozen=True):
    evidence: Evidence
    chances: Floats
    """That each candidate is the right one."""


class LearnedRanker:
    def __init__(self, entries: Sequence[Entry], encoder: Encoder | None) -> None:
        self.borrowed: Mapping[int, str] = find_families(entries, encoder) if encoder else {}
        """The family that lent its wordings to an entry, by the entry's index."""
        self._knowledge = Knowledge(entries, self.borrowed)
        self._context = Context(entries)
        self._reader = Reader(self._knowledge.texts)
        self._views = _views(self._knowledge, encoder, self.borrowed)
        view = next(iter(self._views["en"].values()))
        self._all_english = not (view.entries & (self._knowledge.languages == "ru")).any()

    def rank(self, query: Query) -> Ranking:
        text = self._reader.read(query.text)
        fit = self._context.fit(query)
        verdicts = [
            self._weigh(name, view, evidence, text, fit)
            for name, view in self.views(text, query.language)
            if (evidence := gather(view, text, fit))
        ]
        if not verdicts:
            return Ranking(explanation=("nothing in the knowledge is like it",))
        verdict = max(verdicts, key=lambda verdict: float(verdict.chances.max()))
        order = np.argsort(-verdict.chances, kind="stable")
        hits = tuple(self._hit(verdict, place, text) for place in order[:MAX_HITS])
        explanation = tuple(self._explain(verdict, int(order[0]), query, text, fit))
        if hits[0].score >= ANSWER_FROM:
            return Ranking(Outcome.ANSWERED, hits, explanation=explanation)
        offers = self._offers(hits)
        return Ranking(Outcome.SUGGESTED if offers else Outcome.UNKNOWN, hits, offers, explanation)

    def views(self, text: str, language: str) -> list[tuple[str, View]]:
        """The views worth asking about a plain text, each with the name of its judge."""
        if not text:
            return []
        spoken = language_of(text) or language
        views = dict(self._views[spoken if spoken in LANGUAGES else DEFAULT_LANGUAGE])
        if "english" in views:
            if not (text.isascii() or language_of(text)):
                del views["english"]
            elif self._all_english and self._reader.sense(text) >= _SURELY_ENGLISH:
                del views["multilingual"]
        return list(views.items())

    def _weigh(self, name: str, view: View, evidence: Evidence, text: str, fit: Floats) -> Verdict:
        judge = judges()[name]
        shares = judge.shares(evidence.measures, fit[evidence.entries])
        chances = shares / shares.max() * judge.confidence(evidence.measures, shares)
        row = self._knowledge.rows.get(text)
        if row is not None and row < self._knowledge.written and view.rows[row]:
            owners = self._knowledge.owners[row]
            chances[evidence.entries == owners[standing_of(view, owners, fit).argmax()]] = 1
        return Verdict(evidence, chances)

    def _hit(self, verdict: Verdict, place: int, text: str) -> Hit:
        """An entry is shown by its first wording in the message's language."""
        entry = int(verdict.evidence.entries[place])
        questions, language = self._knowledge.entries[entry].questions, language_of(text)
        question = next((one for one in questions if language_of(one) == language), questions[0])
        return Hit(entry, question, round(float(verdict.chances[place]), 4))

    def _offers(self, hits: Sequence[Hit]) -> tuple[Hit, ...]:
        """Nobody wants to be asked whether they meant "How are you?", so small talk stays out."""
        offers: dict[str, Hit] = {}
        for hit in hits:
            if hit.score >= OFFER_FROM and not self._knowledge.shipped[hit.entry]:
                offers.setdefault(plain(hit.question), hit)
        return tuple(offers.values())[:MAX_OFFERS]

    def _explain(
        self, verdict: Verdict, place: int, query: Query, text: str, fit: Floats
    ) -> Iterator[str]:
        evidence = verdict.evidence
        entry, row = int(evidence.entries[place]), evidence.nearest[place]
        if text != plain(query.text):
            yield f'read as "{text}"'
        yield f'closest wording: "{self._knowledge.texts[row]}"'
        if entry in self.borrowed:
            yield f"borrows the wordings of the family {self.borrowed[entry]}"
        shown = {"nearest": "meaning", "vote": "classifier", "lemmas": "words", "spelling": ""}
        yield ", ".join(
            f"{label or name} {evidence.measures[name][place]:.2f}"
            for name, label in shown.items()
            if name in evidence.measures
        )
        if fit[entry] > 0:
            yield f"theme and history multiply its odds by {np.exp(fit[entry]):.1f}"
        yield (
            f"chance that it is right: {verdict.chances[place]:.2f} "
            f"(answered from {ANSWER_FROM}, offered from {OFFER_FROM})"
        )


def _views(
    knowledge: Knowledge, encoder: Encoder | None, borrowed: Mapping[int, str]
) -> dict[str, dict[str, View]]:
    """By language, then by the name of the judge that goes with the view."""
    spaces: dict[str, Space | None] = {"words": None}
    doubled = knowledge.shipped
    if encoder:
        texts, needed = knowledge.texts, np.ones(len(knowledge.entries), np.bool_)
        spaces = {}
        if encoder.english:
            english = np.array([language_of(one) == "en" or one.isascii() for one in texts], bool)
            english &= knowledge.rows_of(knowledge.languages != "ru")
            spaces["english"] = Space(encoder.english, texts, english)
            needed = ~knowledge.shipped | (knowledge.languages != "en")
        space = spaces["multilingual"] = Space(
            encoder.multilingual, texts, knowledge.rows_of(needed)
        )
        doubled = doubled | have_twins(knowledge, space, borrowed)

    views = {}
    for language in LANGUAGES:
        # What exists in both languages is seen only in the speaker's.
        visible = ~doubled | np.isin(knowledge.languages, ("", language))
        views[language] = {
            name: View.of(knowledge, space, language, visible)
            for name, space in spaces.items()
            if name != "english" or language == "en"
        }
    return views
