"""Knowledge made ready for matching. It does not change once built, so all chats share it."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property, lru_cache

import data
from core.memory import Lesson
from engines.aiml.choice import LEARNED
from engines.aiml.graph import Graph
from engines.aiml.patterns import MAX_PATTERN_WORDS, PatternReader, is_too_long
from engines.aiml.sentences import SPLITTERS, Normaliser
from engines.aiml.sets import BUILTIN_MAPS, BUILTIN_SETS, word_map, word_set
from engines.aiml.signs import may_contradict
from engines.aiml.substitutions import Table
from engines.knowledge.model import Category, Knowledge

UNKNOWN = "unknown"


class Brain:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.table = lru_cache(self._table)
        self.graph_with = lru_cache(maxsize=32)(self._graph_with)
        splitters = knowledge.properties.get("sentence-splitters") or SPLITTERS
        self.normaliser = Normaliser(self.table("normal"), splitters)
        self.patterns = PatternReader(self.normaliser, knowledge.properties)
        self.sets = BUILTIN_SETS | {
            name: word_set(members, self.normaliser) for name, members in knowledge.sets.items()
        }
        self.maps = BUILTIN_MAPS | {
            name: word_map(pairs, self.normaliser) for name, pairs in knowledge.maps.items()
        }
        self.graph = Graph()
        self.spanning: set[Category] = set()
        """The categories that have a pattern of several sentences."""
        self._fill_graph()

    def extended(self, categories: Sequence[Category]) -> Brain:
        """A brain with a few more categories, which shares all else with this one."""
        brain = copy(self)
        brain.graph_with = lru_cache(maxsize=32)(brain._graph_with)
        brain.graph = self._graph_plus(categories)
        brain.spanning = self.spanning | {
            each for each in categories if any(map(self.patterns.spans_sentences, each.patterns))
        }
        return brain

    def default(self, kind: str) -> str:
        """What an unset predicate (`get`), `property` or `map` entry reads as."""
        return self.knowledge.properties.get(f"default-{kind}", UNKNOWN)

    @cached_property
    def vocabulary(self) -> int:
        paths = (path for path, _ in self.graph.leaves())
        return len({key for path in paths for key in path if key[0].isalnum()})

    def _fill_graph(self) -> None:
        for category in self.knowledge.categories:
            for pattern in category.patterns:
                path = self.patterns.path(pattern, category)
                if is_too_long(path):
                    text = f"the pattern is left out: it has over {MAX_PATTERN_WORDS} words"
                    self.knowledge.error(category.file, category.line, text)
                    continue
                if self.patterns.spans_sentences(pattern):
                    self.spanning.add(category)
                conditional = category.theme_only or may_contradict(pattern)
                self.graph.add(path, category, conditional=conditional)

    def _table(self, name: str) -> Table:
        """The operator's table of that name, or else the shipped one."""
        pairs = self.knowledge.substitutions.get(name)
        if pairs is None:
            lines = (data.ROOT / "substitutions" / f"{name}.tsv").read_text("utf-8").splitlines()
            pairs = [(f" {old} ", new) for old, new in (line.split("\t") for line in lines)]
        return Table(pairs, whole_words=name not in ("normal", "denormal"))

    def _graph_with(self, lessons: tuple[Lesson, ...]) -> Graph:
        categories = [
            Category(
                LEARNED, number, each.patterns, each.template, that=each.that, topic=each.topic
            )
            for number, each in enumerate(lessons, start=1)
        ]
        return self._graph_plus(categories)

    def _graph_plus(self, categories: Sequence[Category]) -> Graph:
        return self.graph.extended(
            (self.patterns.path(pattern, category), category)
            for category in categories
            for pattern in category.patterns
        )
