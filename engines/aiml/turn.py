"""The making of one reply: what it may read, what it has changed, and the work that it has left."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from functools import lru_cache
from random import Random

from msgspec import Struct

from core.memory import Memory, Person, Thread
from core.reply import Question, Reply
from engines.aiml.brain import UNKNOWN, Brain
from engines.aiml.choice import choose
from engines.aiml.graph import THAT, Graph
from engines.aiml.marks import Marks, plain, verbatim
from engines.aiml.matching import INPUT, Match, match
from engines.aiml.sentences import Sentence
from engines.aiml.template import Content, Node, compile_template
from engines.knowledge.model import Category

WORK_LIMIT = 50_000
"""Per message, in units of about a microsecond. It is counted, not timed, so a busy machine gives
the same reply as an idle one."""
MAX_RENDERED = 40_000
MAX_PREDICATES = 500
MAX_VALUE = 4096

_DEPTH_PER_TASK = 25

Services = Callable[[str, Question], Awaitable[Reply | None]]
"""Asks the skill of that name, for `<sraix>`. Gives nothing if there is no such skill."""

log = logging.getLogger(__name__)


class OverworkError(Exception):
    """The message took more work than any honest template needs."""


class Turn:
    def __init__(
        self, brain: Brain, question: Question, random: Random, services: Services | None = None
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
        self._work_left = WORK_LIMIT
        self._that: Sentence | None = None
        self._active: list[Category] = []

    def remembered(self) -> Memory:
        memory = self.memory
        thread = Thread(self.theme, memory.thread.history)
        person = Person(self.predicates, self.lessons)
        return Memory(memory.preferences, thread, person, memory.dialogue)

    @property
    def whereabouts(self) -> str:
        """The source of the category that is being evaluated."""
        return self._active[-1].source if self._active else "the matcher"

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

    @property
    def history(self) -> str:
        """The previous message in the thread, and the reply to it."""
        return " ".join(self.memory.thread.history[-2:])

    def sentence_for(self, part: str) -> Sentence:
        normaliser = self.brain.normaliser
        if part != THAT:
            topic = self.predicate("topic") or UNKNOWN
            self.spend(len(topic) // 4)
            return normaliser.whole(topic)
        if self._that is None:
            responses = self.memory.dialogue.responses
            self._that = normaliser.sentences((responses and responses[-1]) or UNKNOWN)[-1]
        return self._that

    def choose(self, categories: tuple[Category, ...], sentence: Sentence) -> Category | None:
        # "ЕЩЁ" that reduces to "ЕЩЕ" is a duplicate of its own target, and must not find itself.
        idle = [category for category in categories if category not in self._active[-1:]]
        self.spend(10 * len(categories) if self._active else 0)
        language = self.question.language
        return choose(idle or categories, sentence.text, language, self.theme, self.history)

    def matches(self, text: str) -> Iterator[tuple[Sentence, Match | None]]:
        """Each sentence is matched only when it is reached, since the last may set the topic."""
        self.spend(15 + len(text) // 3)
        brain = self.brain
        graph = brain.graph_with(self.lessons) if self.lessons else brain.graph
        whole = brain.normaliser.whole(text)
        sentences = brain.normaliser.split(whole)
        if len(sentences) > 1 and (brain.spanning or graph.exact(whole.words)):
            found = match(graph, brain.sets, whole, self)
            if found and (found.category in brain.spanning or not found.stars(INPUT)):
                yield whole, found
                return
        for sentence in sentences:
            yield sentence, self._match(graph, sentence)

    async def evaluate(self, found: Match) -> str:
        category = found.category
        self.theme = category.theme or self.theme
        if category.answers:
            return verbatim(self.random.choice(category.answers))
        self._active.append(category)
        rendering = Scope(self, found, {}).render(compile_template(category.template))
        # A task has a stack of its own, so that recursion is bounded by work alone. It also lets
        # other chats take their turn.
        deep = len(self._active) % _DEPTH_PER_TASK == 0
        text = await (asyncio.create_task(rendering) if deep else rendering)
        self._active.pop()
        return text.strip(" ")

    async def reduce(self, text: str) -> str:
        """Answer a text as if it had been typed, by the standard match alone."""
        answers = []
        for _, found in self.matches(text):
            if found:
                answers.append(await self.evaluate(found))
        return " ".join(answers)

    def _match(self, graph: Graph, sentence: Sentence) -> Match | None:
        found = match(graph, self.brain.sets, sentence, self)
        if sentence.edits and (not found or found.is_catch_all):
            # A pattern in capitals is taken as it stands, even if it says CANNOT for "can not".
            typed = self.brain.normaliser.unsubstituted(sentence.text)
            as_typed = match(graph, self.brain.sets, typed, self)
            if as_typed and not as_typed.is_catch_all:
                return as_typed
        return found


class Scope(Struct, gc=False):
    """One evaluation of one template."""

    turn: Turn
    match: Match
    variables: dict[str, str]

    async def render(self, content: Content) -> str:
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
        content = node.attributes.get(name)
        if content is None:
            return default
        if len(content) == 1 and isinstance(content[0], str):
            return content[0].strip()
        return await self.value(content)

    def star(self, part: str = INPUT, number: int = 1) -> str:
        found, stars = self.match, self.match.stars(part)
        sentence = found.sentence if part == INPUT else self.turn.sentence_for(part)
        if not stars and number == 1 and part != INPUT:
            written = found.category.that if part == THAT else found.category.topic
            stars = [(0, len(sentence.words))] if written in ("", "*") else []
        if not 1 <= number <= len(stars):
            return ""
        self.turn.spend(3 + len(sentence.words))
        excerpt = sentence.excerpt(*stars[number - 1])
        return excerpt or self.turn.brain.knowledge.properties.get("nullstar", "")

    def report_unknown(self, tag: str) -> None:
        _warn_once(self.match.category.source, f"unknown tag <{tag}>; its content is used")


@lru_cache(maxsize=1024)
def _warn_once(source: str, text: str) -> None:
    log.warning("%s: %s", source, text)
