"""How an answer is chosen: a standard match stands, and what it leaves is ranked."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

import engines.aiml.tags  # noqa: F401
from core.catalogue import translate
from core.reply import Candidate, Message, Outcome, Question, Reply
from engines.aiml import offers
from engines.aiml.brain import Brain
from engines.aiml.layers import Layer
from engines.aiml.marks import verbatim, without_marks
from engines.aiml.matching import INPUT, Match
from engines.aiml.sentences import Sentence
from engines.aiml.signs import contradicts, signs_of
from engines.aiml.turn import OverworkError, Services, Turn, own_theme
from engines.knowledge.model import Category
from engines.ranking.index import Index
from engines.ranking.interface import MAX_HITS, Query, Ranking
from engines.ranking.layered import LayeredIndex

FactSource = Callable[[str, Sequence[str], str], Awaitable[Category | None]]
"""Answers a sentence from triples, given the person's earlier ones and the language."""
Rankings = dict[Query, tuple[Ranking, Sequence[Category]]]

_SURE = 0.85

log = logging.getLogger(__name__)


class Trial(Struct, frozen=True):
    """One of several tries at the same message. They share their rankings."""

    random: Random
    services: Services | None
    rankings: Rankings


class _Part(Struct):
    """One sentence of the message, and what has been made of it."""

    sentence: Sentence
    match: Match | None
    answer: str | None = None


class AimlEngine:
    def __init__(
        self,
        brain: Brain,
        index: Index | LayeredIndex | None = None,
        services: Services | None = None,
        random: Random | None = None,
        facts: FactSource | None = None,
        layer_for: Callable[[Question], Awaitable[Layer]] | None = None,
    ) -> None:
        """Without an index this is plain AIML. `layer_for` adds what a chat has been taught."""
        self._layer = Layer(brain, index, brain.knowledge.categories)
        self._layer_for = layer_for
        self._services = services
        self._random = random or Random()
        self._facts = facts

    async def answer(self, question: Question, trial: Trial | None = None) -> Reply:
        text, offered = without_marks(question.text), question.memory.dialogue.offers
        if offered:
            dialogue = replace(question.memory.dialogue, offers=())
            question = replace(question, memory=replace(question.memory, dialogue=dialogue))
            if offers.declined(text):
                return _without_answer(question, "offer-declined")
            text = offers.accepted(text, offered) or text
        trial = trial or Trial(self._random, self._services, {})
        layer = await self._layer_for(question) if self._layer_for else self._layer
        theme_of = layer.index.theme_of if layer.index else own_theme
        turn = Turn(layer.brain, question, trial.random, trial.services, theme_of)
        try:
            return await self._answer(turn, layer, text, offered, trial.rankings)
        except OverworkError, RecursionError:
            log.warning("%s: gave up, as the answer takes too much work", turn.whereabouts)
            return _without_answer(question, "unknown")

    async def _answer(
        self, turn: Turn, layer: Layer, text: str, offered: Sequence[str], rankings: Rankings
    ) -> Reply:
        parts: list[_Part] = []
        for sentence in turn.read(text):
            turn.inputs.append(sentence)
            found = turn.match(sentence)
            if self._facts and (not found or found.category.shipped or found.is_catch_all):
                found = await _fact(self._facts, turn) or found
            stands = found and not (layer.index and _yields(found))
            parts.append(
                _Part(sentence, found, await turn.evaluate(found) if found and stands else None)
            )
        left = [part for part in parts if part.answer is None]
        if not left or not layer.index:
            if len(left) == len(parts):
                return _without_answer(turn.question, "unknown")
            return _reply(turn, parts, Outcome.ANSWERED)
        asked = " ".join(part.sentence.text for part in left)
        query = Query(asked, turn.question.language, turn.theme, turn.history)
        ranking, categories = rankings[query] = rankings.get(query) or await layer.index.rank(query)
        ranked = [
            Candidate(hit.question, (each := categories[hit.entry]).source, hit.score, each.shipped)
            for hit in ranking.hits
        ]
        best = categories[ranking.hits[0].entry] if ranking.outcome is Outcome.ANSWERED else None
        outdone = best and best.shipped and all(_resists(part, ranking) for part in left)
        if best and not outdone and not contradicts(asked, best):
            parts = await _answer_by_rank(turn, parts, best)
            reply = _reply(turn, parts, Outcome.ANSWERED, ranked)
        else:
            reply = await _answer_unranked(turn, parts, ranking, ranked, offered)
        return replace(reply, explanation=ranking.explanation)


async def _fact(facts: FactSource, turn: Turn) -> Match | None:
    *earlier, text = *turn.memory.dialogue.requests, *(each.text for each in turn.inputs)
    fact = await facts(text, earlier, turn.question.language)
    return Match(fact, turn.inputs[-1]) if fact else None


def _yields(found: Match) -> bool:
    """Whether a confident ranked answer would be better than this match."""
    category = found.category
    return found.is_catch_all or (category.shipped and bool(found.stars(INPUT)))


def _resists(part: _Part, ranking: Ranking) -> bool:
    """Whether a match beats ranked small talk. A cry for help is no wrong guess at a riddle."""
    takes_anything = part.match and part.match.category.shipped and part.match.is_catch_all
    return _has_answer_of_its_own(part) and not (takes_anything and ranking.hits[0].score >= _SURE)


def _has_answer_of_its_own(part: _Part) -> bool:
    """A catch-all under a `<that>` or a topic is an answer; a bare one only words a refusal."""
    if not part.match:
        return False
    category = part.match.category
    has_sign = all(signs_of(pattern, category) for pattern in category.patterns)
    return not part.match.is_catch_all or category.needs_context or has_sign


async def _answer_by_rank(turn: Turn, parts: list[_Part], best: Category) -> list[_Part]:
    first = next(place for place, part in enumerate(parts) if part.answer is None)
    sentence = parts[first].sentence
    ranked = _Part(sentence, None, await turn.evaluate(Match(best, sentence)))
    # In "My order is late. Why?" the last word is no small talk.
    rest = [
        part
        for part in parts[first:]
        if part.answer is not None
        and part.match
        and (best.shipped or not part.match.category.shipped)
    ]
    return [*parts[:first], ranked, *rest]


async def _answer_unranked(
    turn: Turn,
    parts: list[_Part],
    ranking: Ranking,
    ranked: list[Candidate],
    offered: Sequence[str],
) -> Reply:
    for part in parts:
        if part.answer is None and part.match and _has_answer_of_its_own(part):
            part.answer = await turn.evaluate(part.match)
    left = [part for part in parts if part.answer is None]
    questions = tuple(hit.question for hit in ranking.offers if hit.question not in offered)
    informed = any(
        part.match and not part.match.category.shipped for part in parts if part.answer is not None
    )
    # Beside a real answer, a remark such as "I live in Kazan" needs no refusal.
    if not left or (informed and not any("?" in part.sentence.text for part in left)):
        return _reply(turn, parts, Outcome.ANSWERED, ranked)
    catch_all = next((part.match for part in left if part.match), None)
    refusal = await turn.evaluate(catch_all) if catch_all else ""
    language = turn.question.language
    if not questions and not catch_all:
        refusal = verbatim(translate(language, "unknown"))
    outcome = Outcome.SUGGESTED if questions else Outcome.ANSWERED if informed else Outcome.UNKNOWN
    if questions:
        turn.memory = replace(turn.memory, dialogue=replace(turn.memory.dialogue, offers=questions))
        refusal += turn.marks.add(offers.offer(questions, language))
    answered = [part for part in parts if part.answer is not None]
    return _reply(turn, [*answered, _Part(left[0].sentence, None, refusal)], outcome, ranked)


def _reply(
    turn: Turn, parts: list[_Part], outcome: Outcome, ranked: Sequence[Candidate] = ()
) -> Reply:
    answers: list[str] = []
    own: list[Candidate] = []
    small_talk: list[Candidate] = []
    for part in parts:
        if part.answer and (answer := part.answer.strip(" ")):
            answers.append(answer)
        if part.match and part.answer is not None:
            used = part.match.category
            (small_talk if used.shipped else own).append(
                Candidate(used.patterns[0], used.source, 1, used.shipped)
            )
    # A greeting before a question is the least of what was answered.
    all_matched = len(own) + len(small_talk) == len(parts)
    candidates = [*own, *small_talk, *ranked] if all_matched else [*own, *ranked, *small_talk]
    if len(candidates) > 1:
        sources = [each.source for each in candidates]
        candidates = [candidates[sources.index(source)] for source in dict.fromkeys(sources)]
    messages = turn.marks.messages(" ".join(answers))
    return Reply(messages, outcome, tuple(candidates[:MAX_HITS]), turn.remembered())


def _without_answer(question: Question, key: str) -> Reply:
    message = Message(translate(question.language, key))
    return Reply((message,), Outcome.UNKNOWN, memory=question.memory)
