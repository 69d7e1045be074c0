"""The standard AIML match: depth first, leftmost difference decides, wildcards take the least."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from engines.aiml.graph import END, FORK, PRIORITY, SET, THAT, TOPIC, WILDCARDS, Graph, Leaf, Node
from engines.aiml.sentences import Sentence
from engines.aiml.sets import WordSet
from engines.knowledge.model import Category

INPUT = "<input>"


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
            if part == INPUT and key in WILDCARDS
        ]
        return bool(taken) and sum(taken) == len(self.sentence.words)


def match(
    graph: Graph, sets: Mapping[str, WordSet], sentence: Sentence, context: Context
) -> Match | None:
    search = _Search(sets, sentence, context, {}, [])
    leaf = graph.exact(sentence.words)
    plain = search.settle(leaf) if leaf else None
    # A plain pattern is all words, so nothing that ranks below a word can beat it.
    category = search.descend(graph.root, INPUT, sentence.words, 0, below_words=not plain)
    context.spend(search.work // 4)
    if category:
        return Match(category, sentence, search.captures[::-1])
    return Match(plain, sentence) if plain else None


class _Search(Struct, gc=False):
    sets: Mapping[str, WordSet]
    sentence: Sentence
    context: Context
    failed_from: dict[int, int]
    """For the node after a wildcard, the earliest position at which it has been tried."""
    captures: list[Capture]
    """Filled on the way back from a match, so the last comes first."""
    work: int = 0

    def settle(self, leaf: Leaf) -> Category | None:
        return self.context.choose(leaf, self.sentence) if isinstance(leaf, tuple) else leaf

    def descend(
        self, node: Node, part: str, words: list[str], start: int, below_words: bool = True
    ) -> Category | None:
        """Follow the words, trying what ranks above them. Then go back, trying what ranks below."""
        passed = []
        at, last = start, len(words)
        while True:
            if PRIORITY in node and (found := self._priority(node[PRIORITY], part, words, at)):
                return found
            if "#" in node and (found := self._wildcard(node, "#", part, words, at, at)):
                return found
            passed.append(node)
            if at == last:
                if found := self._finish(node):
                    return found
                break
            if "_" in node and (found := self._wildcard(node, "_", part, words, at, at + 1)):
                return found
            if words[at] not in node:
                break
            node = node[words[at]]
            at += 1
        self.work += 4 + 2 * (at - start)
        while passed and below_words:
            node = passed.pop()
            if SET in node and (found := self._set(node[SET], part, words, at)):
                return found
            if "^" in node and (found := self._wildcard(node, "^", part, words, at, at)):
                return found
            if "*" in node and (found := self._wildcard(node, "*", part, words, at, at + 1)):
                return found
            at -= 1
        return None

    def _finish(self, node: Node) -> Category | None:
        """The words of one part are used up: go on to the next part, or end here."""
        if THAT in node or TOPIC in node:
            part = THAT if THAT in node else TOPIC
            if found := self.descend(node[part], part, self.context.sentence_for(part).words, 0):
                return found
        return self.settle(node[END]) if END in node else None

    def _wildcard(
        self, node: Node, key: str, part: str, words: list[str], at: int, nearest: int
    ) -> Category | None:
        """What follows a wildcard is tried once at each position, which keeps the search linear."""
        child, last = node[key], len(words)
        limit = self.failed_from.get(id(child), last + 1)
        if nearest >= limit:
            return None
        self.failed_from[id(child)] = nearest
        self.work += limit - nearest
        forks = FORK in child
        for stop in range(nearest, limit):
            if stop == last and not forks:
                found = self._finish(child)
            elif forks or words[stop] in child:
                found = self.descend(child, part, words, stop)
            else:
                continue
            if found:
                self.captures.append((part, key, at, stop))
                return found
        return None

    def _priority(self, favoured: Node, part: str, words: list[str], at: int) -> Category | None:
        child = favoured.get(words[at]) if at < len(words) else None
        if child and (found := self.descend(child, part, words, at + 1)):
            self.captures.append((part, PRIORITY, at, at + 1))
            return found
        return None

    def _set(self, named: Node, part: str, words: list[str], at: int) -> Category | None:
        self.work += len(named)
        for name, child in named.items() if at < len(words) else ():
            if name not in self.sets or not (longest := self.sets[name].longest(words[at])):
                continue
            self.context.spend(1 + longest)
            for stop in range(at + 1, min(at + longest, len(words)) + 1):
                member = " ".join(words[at:stop])
                if self.sets[name].has(member) and (
                    found := self.descend(child, part, words, stop)
                ):
                    self.captures.append((part, SET, at, stop))
                    return found
        return None
