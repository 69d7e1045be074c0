"""Put test questions to the engine that answers users, and count what becomes of them."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct

from core.language import DEFAULT_LANGUAGE, language_of
from core.reply import Candidate, Outcome, Question, Reply
from engines.aiml.brain import Brain
from engines.aiml.engine import AimlEngine
from engines.knowledge.model import Category
from engines.knowledge.syntax import without_specials
from engines.ranking.index import Index


class Trial(Struct, frozen=True):
    text: str
    expected: tuple[Category, ...]
    """Any of them is right. With none, the question should not be answered."""


class Stored(Struct, frozen=True):
    question: str
    source: str


class Confusion(Struct, frozen=True):
    expected: Stored | None
    got: Stored
    questions: list[str]


class Tally(Struct):
    right: int = 0
    wrong: int = 0
    offered: int = 0
    """Not answered, but the right question was among the offers."""
    refused: int = 0
    off_topic_answered: int = 0
    off_topic_refused: int = 0
    confused: list[Confusion] = []
    """The commonest first."""


class Examiner:
    """Each question opens a new chat. No skill is called, so nothing leaves the server."""

    def __init__(self, brain: Brain, index: Index | None) -> None:
        self._brain = brain
        self._index = index

    async def examine(self, trials: Iterable[Trial], tally: Tally) -> None:
        confused = {(one.expected, one.got.source): one for one in tally.confused}
        for trial in trials:
            reply = await self._ask(trial.text)
            if reply.outcome is not Outcome.ANSWERED:
                if not trial.expected:
                    tally.off_topic_refused += 1
                elif await self._offers_it(reply, trial.expected):
                    tally.offered += 1
                else:
                    tally.refused += 1
            elif await self._is_right(reply, trial.expected):
                tally.right += 1
            else:
                tally.wrong += bool(trial.expected)
                tally.off_topic_answered += not trial.expected
                _note_confusion(trial, reply, confused)
        tally.confused = sorted(confused.values(), key=lambda one: -len(one.questions))

    async def _ask(self, text: str) -> Reply:
        # The same seed makes the same choice among an answer's variants, however it is reached.
        engine = AimlEngine(self._brain, self._index, random=Random(0))
        return await engine.answer(Question(text, language_of(text) or DEFAULT_LANGUAGE))

    async def _is_right(self, reply: Reply, expected: Sequence[Category]) -> bool:
        """It came from the expected category or, as through a redirect, says the same."""
        if reply.candidates and any(_stands_for(reply.candidates[0], one) for one in expected):
            return True
        for category in expected[:1]:
            for wording in list(filter(category.is_plain, category.patterns))[:1]:
                return bool(reply.text) and reply.text == (await self._ask(wording)).text
        return False

    async def _offers_it(self, reply: Reply, expected: Sequence[Category]) -> bool:
        for offer in reply.memory.dialogue.offers if reply.memory else ():
            pressed = await self._ask(offer)
            if pressed.outcome is Outcome.ANSWERED and await self._is_right(pressed, expected):
                return True
        return False


def _stands_for(candidate: Candidate, category: Category) -> bool:
    """A sheet's row is one question in all its languages, but a line of AIML may hold many."""
    wordings = (*category.patterns, *map(without_specials, category.patterns))
    return candidate.source == category.source and (
        bool(category.answers) or candidate.question in wordings
    )


def _note_confusion(
    trial: Trial, reply: Reply, confused: dict[tuple[Stored | None, str], Confusion]
) -> None:
    expected = next((Stored(one.patterns[0], one.source) for one in trial.expected), None)
    for got in reply.candidates[:1]:
        new = Confusion(expected, Stored(got.question, got.source), [])
        confused.setdefault((expected, got.source), new).questions.append(trial.text)
