"""Knowledge as one chat sees it: the operator's files, with taught answers laid over them."""

import re
from collections.abc import Sequence
from itertools import islice
from random import Random

from msgspec import Struct, field

from core.reply import Message, Outcome, Question
from core.words import fold, words
from engines.aiml.brain import Brain
from engines.aiml.graph import members
from engines.aiml.matching import Match
from engines.aiml.signs import contradicts
from engines.aiml.turn import OverworkError, Turn
from engines.knowledge.model import Category
from engines.ranking.index import Index
from engines.ranking.interface import Query
from engines.ranking.layered import Indexer, LayeredIndex, Rivals

_NEEDS_PERSON = re.compile(r"<(get\s+name|id|input|request|response|sraix|that)\b", re.IGNORECASE)


class Found(Struct, frozen=True):
    category: Category
    question: str
    confidence: float
    """Zero unless this is the answer that the bot would give."""


class Layer(Struct, frozen=True, eq=False):
    brain: Brain
    index: Index | LayeredIndex | None
    categories: Sequence[Category]
    rivals: Rivals = field(default_factory=dict)

    def under(self, categories: Sequence[Category], indexer: Indexer) -> Layer:
        both = self.index and LayeredIndex(self.index, categories, indexer, self.rivals)
        return Layer(self.brain.extended(categories), both, [*self.categories, *categories])

    async def find(self, text: str, language: str) -> list[Found]:
        """The operator's answers that fit a text, with no regard to a chat and no small talk."""
        turn = Turn(self.brain, Question(text, language), Random())
        sentence = self.brain.normaliser.whole(text)
        exact = turn.choose(members(self.brain.graph.exact(sentence.words) or ()), sentence)
        found = [Found(exact, exact.title, 1)] if exact and not exact.shipped else []
        if self.index:
            ranking, categories = await self.index.rank(Query(text, language))
            sure = ranking.hits[0] if ranking.outcome is Outcome.ANSWERED and not exact else None
            found += [
                Found(category, hit.question, hit.score if hit is sure else 0)
                for hit in ranking.hits
                if not (category := categories[hit.entry]).shipped
                and category is not exact
                and not contradicts(text, category)
            ]
        return found

    def beginning_with(self, text: str, limit: int) -> list[Found]:
        """The operator's questions in which each typed word begins some word, newest first."""
        starts = [re.compile(rf"(?<!\w){re.escape(word)}") for word in words(text)]
        fitting = (
            Found(category, pattern, 0)
            for category in reversed(self.categories)
            if not (category.shipped or category.needs_context or category.history)
            for pattern in category.patterns[: 1 if category.titled else None]
            if category.is_plain(pattern) and all(start.search(fold(pattern)) for start in starts)
        )
        return list(islice(fitting, limit))

    async def answer_of(self, category: Category, language: str) -> tuple[Message, ...]:
        """With no one to speak to. An answer that needs a person, or is small talk, gives none."""
        used: list[Category] = []

        def note(category: Category) -> str:
            used.append(category)
            return ""

        turn = Turn(self.brain, Question("", language), Random(), theme_of=note)
        try:
            rendered = await turn.evaluate(Match(category, self.brain.normaliser.whole("")))
        except OverworkError, RecursionError:
            return ()
        if any(each.shipped or _NEEDS_PERSON.search(each.template) for each in used):
            return ()
        return turn.marks.messages(rendered)
