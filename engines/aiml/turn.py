"""The making of one reply: what it may read, what it has changed, and the work that it has left."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from random import Random

from msgspec import Struct

from core.memory import Lesson, Memory, Person, Thread
from core.reply import Question, Reply
from core.words import fold
from engines.aiml.brain import UNKNOWN, Brain
from engines.aiml.choice import choose
from engines.aiml.graph import THAT, members
from engines.aiml.marks import Marks, plain, verbatim
from engines.aiml.matching import INPUT, Match, match
from engines.aiml.sentences import MAX_SENTENCES, Sentence, joined, unsubstituted
from engines.aiml.template import Content, Node, compile_template
from engines.knowledge.model import Category

WORK_LIMIT = 50_000
"""Per message, in units of about a microsecond. It is counted, not timed, so a busy machine gives
the same reply as an idle one."""
MAX_RENDERED = 40_000
MAX_PREDICATES = 500
MAX_LESSONS = 100
"""Past either limit, the oldest gives way to a new one."""
MAX_VALUE = 4096

_DEPTH_PER_TASK = 25
_LONGEST_RUN = 5
_NOTHING_YET = unsubstituted(UNKNOWN)

Services = Callable[[str, Question], Awaitable[Reply | None]]
"""Asks the skill of that name, for `<sraix>`. Gives nothing if there is no such skill."""

log = logging.getLogger(__name__)


def own_theme(category: Category) -> str:
    return category.theme


class OverworkError(Exception):
    """The message took more work than any honest template needs."""


class Turn:
    def __init__(
        self,
        brain: Brain,
        question: Question,
        random: Random,
        services: Services | None = None,
        theme_of: Callable[[Category], str] = own_theme,
    ) -> None:
        self.brain = brain
        self.question = question
        self.random = random
        self.services = services
        self.services_asked = 0
        self.memory = question.memory
        """As it was, or as a skill left it. `remembered` adds the rest."""
        self.predicates = dict(self.memory.person.predicates)
        self.lessons = self.memory.person.lessons
        self.theme = self.memory.thread.theme
        self.inputs: list[Sentence] = []
        """The sentences of this message that have been reached so far."""
        self.marks = Marks()
        self._theme_of = theme_of
        self._work_left = WORK_LIMIT
        self._graph = brain.graph_with(self.lessons) if self.lessons else brain.graph
        self.active: list[Match] = []
        """The matches that are being evaluated, outermost first."""

    def remembered(self) -> Memory:
        memory = self.memory
        thread = Thread(self.theme, memory.thread.history)
        person = Person(self.predicates, self.lessons)
        return Memory(memory.preferences, thread, person, memory.dialogue)

    @property
    def whereabouts(self) -> str:
        """The source of the category that is being evaluated."""
        return self.active[-1].category.source if self.active else "the matcher"

    def spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise OverworkError

    def predicate(self, name: str) -> str | None:
        return self.predicates.get(name, self.brain.knowledge.defaults.get(name))

    def set_predicate(self, name: str, value: str) -> None:
        if name not in self.predicates and len(self.predicates) >= MAX_PREDICATES:
            del self.predicates[next(iter(self.predicates))]
        self.predicates[name[:MAX_VALUE]] = value[:MAX_VALUE]

    def learn(self, lesson: Lesson) -> None:
        self.spend(200 + 20 * len(self.lessons))
        kept = (old for old in self.lessons if _trigger(old) != _trigger(lesson))
        self.lessons = (*kept, lesson)[-MAX_LESSONS:]
        self._graph = self.brain.graph_with(self.lessons)

    @property
    def history(self) -> str:
        """The previous message in the thread, and the reply to it."""
        return " ".join(self.memory.thread.history[-2:])

    def sentence_for(self, part: str) -> Sentence:
        read = self.brain.normaliser.recurring
        if part == THAT:
            responses = self.memory.dialogue.responses
            sentence = read(responses[-1] if responses else "")[-1]
        else:
            sentence = read(self.predicate("topic") or "", 1)[0]
        return sentence if sentence.words else _NOTHING_YET

    def choose(self, categories: tuple[Category, ...], sentence: Sentence) -> Category | None:
        # "ЕЩЁ" that reduces to "ЕЩЕ" is a duplicate of its own target, and must not find itself.
        asking = [
            each.category for each in self.active[-1:] if each.sentence.words == sentence.words
        ]
        idle = [category for category in categories if category not in asking]
        self.spend(10 * len(categories) if self.active else 0)
        language = self.question.language
        return choose(idle or categories, sentence.text, language, self.theme, self.history)

    def read(self, text: str) -> Sequence[Sentence]:
        """The sentences of a text. Those that one pattern holds together are joined."""
        brain = self.brain
        sentences = brain.normaliser.recurring(text, MAX_SENTENCES)
        self.spend(15 + len(text) // 3 + 3 * len(sentences[0].edits))
        if len(sentences) > 1:
            whole = joined(sentences)
            if brain.spanning or self._graph.exact(whole.words):
                found = self.match(whole)
                if found and (found.category in brain.spanning or not found.stars(INPUT)):
                    return [whole]
        return self._join_runs(sentences) if len(sentences) > 2 and brain.spanning else sentences

    def match(self, sentence: Sentence) -> Match | None:
        found = match(self._graph, self.brain.sets, sentence, self)
        if sentence.edits and (not found or found.is_catch_all):
            # A pattern in capitals is taken as it stands, even if it says CANNOT for "can not".
            as_typed = match(self._graph, self.brain.sets, unsubstituted(sentence.text), self)
            if as_typed and not as_typed.is_catch_all:
                return as_typed
        return found

    async def evaluate(self, found: Match) -> str:
        category = found.category
        self.theme = self._theme_of(category) or self.theme
        if category.answers:
            return verbatim(self.random.choice(category.answers))
        content = compile_template(category.template)
        if isinstance(content, str):
            return content
        self.active.append(found)
        rendering = Scope(self, found, {}).render(content)
        # A task has a stack of its own, so that recursion is bounded by work alone. It also lets
        # other chats take their turn.
        deep = len(self.active) % _DEPTH_PER_TASK == 0
        text = await (asyncio.create_task(rendering) if deep else rendering)
        self.active.pop()
        return text

    async def reduce(self, text: str) -> str:
        """Answer a text as if it had been typed, by the standard match alone."""
        answers = []
        for sentence in self.read(text):
            if found := self.match(sentence):
                answers.append((await self.evaluate(found)).strip(" "))
        return " ".join(answers)

    def _join_runs(self, sentences: list[Sentence]) -> list[Sentence]:
        """In "Hi! I paid. Where is my order?" the last two may be one stored question."""
        self.spend(len(sentences) ** 2 + len(sentences[0].source))
        for length in range(min(len(sentences), _LONGEST_RUN), 1, -1):
            for first in range(len(sentences) - length + 1):
                run = joined(sentences[first : first + length])
                if not self.brain.spanning.isdisjoint(members(self._graph.exact(run.words) or ())):
                    return [*sentences[:first], run, *sentences[first + length :]]
        return sentences


class Scope(Struct, gc=False):
    """One evaluation of one template."""

    turn: Turn
    match: Match
    variables: dict[str, str]

    async def render(self, content: Content) -> str:
        if isinstance(content, str):
            return content
        text = ""
        for part in content:
            text += part if isinstance(part, str) else await part.run(part, self)
        if len(text) > MAX_RENDERED:
            raise OverworkError
        self.turn.spend(2 * len(content) + len(text) // 32)
        return text

    async def value(self, content: Content) -> str:
        return plain(await self.render(content))

    async def attribute(self, node: Node, name: str, default: str = "") -> str:
        content = node.attributes.get(name, default)
        return content if isinstance(content, str) else await self.value(content)

    def star(self, part: str = INPUT, number: int = 1) -> str:
        found = self.match
        stars = found.stars(part)
        sentence = found.sentence if part == INPUT else self.turn.sentence_for(part)
        if not stars and part != INPUT:
            written = found.category.that if part == THAT else found.category.topic
            stars = [(0, len(sentence.words))] if written in ("", "*") else []
        if not 1 <= number <= len(stars):
            return ""
        self.turn.spend(3 + len(sentence.words) // 4)
        excerpt = sentence.excerpt(*stars[number - 1])
        return excerpt or self.turn.brain.knowledge.properties.get("nullstar", "")

    def report_unknown(self, tag: str) -> None:
        _warn_once(self.match.category.source, f"unknown tag <{tag}>; its content is used")


def _trigger(lesson: Lesson) -> list[str]:
    return [fold(text) for text in (*lesson.patterns, lesson.that, lesson.topic)]


@lru_cache(maxsize=1024)
def _warn_once(source: str, text: str) -> None:
    log.warning("%s: %s", source, text)
