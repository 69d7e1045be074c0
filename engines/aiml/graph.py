"""Patterns stored for matching: a flat table for the plain ones and a word trie for the rest."""

from collections.abc import Iterable, Iterator, Sequence
from sys import intern
from typing import Any

from engines.knowledge.model import Category

# Keys of a node besides words. No word is spelled like any of them.
WILDCARDS = ("#", "_", "^", "*")
PRIORITY = "$"
SET = "<set>"
THAT = "<that>"
TOPIC = "<topic>"
END = ""
FORK = "?"
"""Marks a node that has a way on which is not a word. It leads nowhere."""
_FORKS = frozenset((*WILDCARDS, PRIORITY, SET))

Node = dict[str, Any]
"""Each key leads to a node, except `END`, which leads to a leaf. `PRIORITY` is followed by a word
and `SET` by a set's name."""

Leaf = Category | tuple[Category, ...]
"""A tuple holds categories to be chosen among, in the order of loading."""

Path = str | Sequence[str]
"""The words of a plain pattern, joined by spaces, or else the keys that lead through the trie."""


class Graph:
    def __init__(self) -> None:
        self.plain: dict[str, Leaf] = {}
        self.root: Node = {}
        self.base: Graph | None = None

    def add(self, path: Path, category: Category, *, conditional: bool = False) -> None:
        """A conditional category may be turned down even where it has no rival."""
        node: Node
        if isinstance(path, str):
            node, key = self.plain, path
        else:
            node, key = self.root, END
            for step in path:
                child = node.get(step)
                if child is None:
                    child = node[intern(step)] = {}
                    if step in _FORKS:
                        node[FORK] = True
                node = child
        if key in node or conditional:
            others = members(node.get(key, ()))
            node[key] = others if category in others else (*others, category)
        else:
            node[key] = category

    def extended(self, additions: Iterable[tuple[Path, Category]]) -> Graph:
        """A graph with a few categories added, which shares all else with this one."""
        graph = Graph()
        graph.root, graph.base = dict(self.root), self
        for path, category in additions:
            node = graph.root
            for step in () if isinstance(path, str) else path:
                if step not in node:
                    break
                node[step] = dict(node[step])
                node = node[step]
            graph.add(path, category, conditional=True)
        return graph

    def exact(self, words: Sequence[str]) -> Leaf | None:
        leaf = self.plain.get(" ".join(words))
        return leaf if leaf or not self.base else self.base.exact(words)

    def leaves(self) -> Iterator[tuple[Sequence[str], Leaf]]:
        for words, leaf in self.plain.items():
            yield words.split(), leaf
        waiting: list[tuple[tuple[str, ...], Node]] = [((), self.root)]
        while waiting:
            path, node = waiting.pop()
            for key, child in node.items():
                if key == END:
                    yield path, child
                elif key != FORK:
                    waiting.append(((*path, key), child))


def members(leaf: Leaf) -> tuple[Category, ...]:
    return leaf if isinstance(leaf, tuple) else (leaf,)
