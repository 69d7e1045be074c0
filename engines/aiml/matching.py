"""The standard AIML match: depth first, leftmost difference decides, wildcards take the least."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from engines.aiml.graph import END, PRIORITY, SET, THAT, TOPIC, Graph, Leaf, Node
from engines.aiml.sentences import Sentence
from engines.aiml.sets import WordSet
from engines.knowledge.model import Category

INPUT = "<input>"

_BRANCHING = frozenset((PRIORITY, "#", "_", SET, "^", "*"))
_ABOVE_WORDS = (PRIORITY, "#", "_")

Capture = tuple[str, str, int, int]
"""The part of the path, the key that took the words, and the range of those words."""


class Context(Protocol):
    """The conversation, as far as matching needs it. Few matches ask for any of it."""

    def sentence_for(self, part: str) -> Sentence:
        """The previous reply for `THAT`, the topic for `TOPIC`."""

    def choose(self, categories: tuple[Category, ...], sentence: Sentence) -> Category | None: ...

    def spend(self, work: int) -> None: ...


class Match(Struct, gc=False):
    category: Category
    sentence: Sentence
    captures: Sequence[Capture] = ()

    def stars(self, part: str) -> list[tuple[int, int]]:
        return [
            (first, stop)
            for where, key, first, stop in self.captures
            if where == part and key != PRIORITY
        ]

    @property
    def is_catch_all(self) -> bool:
        """Whether wildcards took every word."""
        taken = [
            stop - first
            for part, key, first, stop in self.captures
            if part == INPUT and key not in (PRIORITY, SET)
        ]
        return bool(taken) and sum(taken) == len(self.sentence.words)


def match(
    graph: Graph, sets: Mapping[str, WordSet], sentence: Sentence, context: Context
) -> Match | None:
    search = _Search(sets, sentence, context)
    category = search.descend(graph.root, INPUT, sentence.words, 0)
    context.spend(search.work // 4)
    captures = search.captures[::-1]
    # A plain pattern is all words, so it loses only where the trie's path first ranks above them.
    outranks_plain = category and (
        not captures or captures[0][0] != INPUT or captures[0][1] in _ABOVE_WORDS
    )
    leaf = None if outranks_plain else graph.exact(sentence.words)
    if leaf and (plain := search.settle(leaf)):
        return Match(plain, sentence)
    return category and Match(category, sentence, captures)


class _Search:
    __slots__ = ("_context", "_failed_from", "_sentence", "_sets", "captures", "work")

    def __init__(self, sets: Mapping[str, WordSet], sentence: Sentence, context: Context) -> None:
        self._sets = sets
        self._sentence = sentence
        self._context = context
        self._failed_from: dict[int, int] = {}
        self.captures: list[Capture] = []
        """Filled on the way back from a match, so the last comes first."""
        self.work = 0

    def settle(self, leaf: Leaf) -> Category | None:
        return self._context.choose(leaf, self._sentence) if isinstance(leaf, tuple) else leaf

    def descend(self, node: Node, part: str, words: list[str], at: int) -> Category | None:
        self.work += 4
        word = words[at] if at < len(words) else None
        if PRIORITY in node and (child := node[PRIORITY].get(word)):
            if found := self.descend(child, part, words, at + 1):
                self.captures.append((part, PRIORITY, at, at + 1))
                return found
        if "#" in node and (found := self._wildcard(node, "#", part, words, at, at)):
            return found
        if word is None:
            if found := self._next_part(node):
                return found
        else:
            if "_" in node and (found := self._wildcard(node, "_", part, words, at, at + 1)):
                return found
            if word in node and (found := self.descend(node[word], part, words, at + 1)):
                return found
            if SET in node and (found := self._set(node[SET], part, words, at)):
                return found
        if "^" in node and (found := self._wildcard(node, "^", part, words, at, at)):
            return found
        return self._wildcard(node, "*", part, words, at, at + 1) if "*" in node else None

    def _next_part(self, node: Node) -> Category | None:
        part = THAT if THAT in node else TOPIC
        if part in node:
            words = self._context.sentence_for(part).words
            if found := self.descend(node[part], part, words, 0):
                return found
        return self.settle(node[END]) if END in node else None

    def _wildcard(
        self, node: Node, key: str, part: str, words: list[str], at: int, nearest: int
    ) -> Category | None:
        """What follows a wildcard is tried once at each position, which keeps the search linear."""
        child, last = node[key], len(words)
        limit = self._failed_from.get(id(child), last + 1)
        if nearest >= limit:
            return None
        self._failed_from[id(child)] = nearest
        self.work += limit - nearest
        branches = not child.keys().isdisjoint(_BRANCHING)
        for stop in range(nearest, limit):
            if (branches or stop == last or words[stop] in child) and (
                found := self.descend(child, part, words, stop)
            ):
                self.captures.append((part, key, at, stop))
                return found
        return None

    def _set(self, named: Node, part: str, words: list[str], at: int) -> Category | None:
        for name, child in named.items():
            has, longest = self._sets.get(name) or (bool, 0)
            self._context.spend(1 + longest // 2)
            for stop in range(at + 1, min(at + longest, len(words)) + 1):
                if has(" ".join(words[at:stop])) and (
                    found := self.descend(child, part, words, stop)
                ):
                    self.captures.append((part, SET, at, stop))
                    return found
        return None
