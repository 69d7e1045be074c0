"""Patterns stored for matching: a flat table for the plain ones and a word trie for the rest."""

from collections.abc import Iterable, Iterator, Sequence
from sys import intern
from typing import Any

from engines.knowledge.model import Category

# Keys of a node besides words and the four wildcards. No word is spelled like any of them.
PRIORITY = "$"
SET = "<set>"
THAT = "<that>"
TOPIC = "<topic>"
END = ""

Node = dict[str, Any]
"""Each key leads to a node, except `END`, which leads to a leaf. `PRIORITY` is followed by a word
and `SET` by a set's name."""

Leaf = Category | tuple[Category, ...]
"""A tuple holds categories that the chat's context must choose among, in the order of loading."""

Path = str | Sequence[str]
"""The words of a plain pattern, joined by spaces, or else the keys that lead through the trie."""


class Graph:
    def __init__(self) -> None:
        self.plain: dict[str, Leaf] = {}
        self.root: Node = {}
        self.base: Graph | None = None

    def add(self, path: Path, category: Category) -> None:
        if isinstance(path, str):
            node, key = self.plain, path
        else:
            node, key = self.root, END
            for step in path:
                child = node.get(step)
                if child is None:
                    child = node[intern(step)] = {}
                node = child
        if key in node or category.theme_only:
            others = members(node.get(key, ()))
            node[key] = others if category in others else (*others, category)
        else:
            node[key] = category

    def extended(self, additions: Iterable[tuple[Path, Category]]) -> "Graph":
        """A graph with one person's lessons added, which shares all else with this one."""
        graph = Graph()
        graph.root, graph.base = dict(self.root), self
        for path, category in additions:
            node = graph.root
            for step in () if isinstance(path, str) else path:
                node[step] = node = dict(node.get(step, ()))
            graph.add(path, category)
        return graph

    def exact(self, words: Sequence[str]) -> Leaf | None:
        return self.plain.get(" ".join(words)) or (self.base and self.base.exact(words))

    def leaves(self) -> Iterator[tuple[Sequence[str], Leaf]]:
        for words, leaf in self.plain.items():
            yield words.split(), leaf
        waiting: list[tuple[tuple[str, ...], Node]] = [((), self.root)]
        while waiting:
            path, node = waiting.pop()
            for key, child in node.items():
                if key == END:
                    yield path, child
                else:
                    waiting.append(((*path, key), child))


def members(leaf: Leaf) -> tuple[Category, ...]:
    return leaf if isinstance(leaf, tuple) else (leaf,)
