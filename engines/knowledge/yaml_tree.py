"""YAML as texts, lists and mappings. Nothing is converted: "no" and "1.10" stay as typed."""

from collections.abc import Iterator

import yaml

MAX_DEPTH = 50
MAX_VALUES = 1_000_000
MAX_ALIASED = 5_000_000
"""How much text aliases may stand for, in characters."""


class Text(str):
    """A scalar that remembers where it was written."""

    __slots__ = ("line",)
    line: int


type Tree = Text | list[Tree] | dict[Text, Tree]


class YamlError(Exception):
    def __init__(self, line: int, text: str) -> None:
        super().__init__(text)
        self.line = line


def parse(source: str) -> Iterator[Tree]:
    """Each document of a file."""
    events = yaml.parse(source, yaml.CBaseLoader)
    builder = _Builder(events)
    try:
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                yield builder.build(event, depth=0)
    except yaml.MarkedYAMLError as error:
        # The exception's own text quotes the line, which may hold a password.
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        raise YamlError(line, f"malformed YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise YamlError(0, "malformed YAML: the file holds control characters") from error


def field(tree: Tree | None, key: str) -> Tree | None:
    return tree.get(Text(key)) if isinstance(tree, dict) else None


def text_of(tree: Tree | None) -> str:
    return tree.strip() if isinstance(tree, str) else ""


def items_of(tree: Tree | None) -> list[Tree]:
    """A list's items. A lone value counts as a list of one."""
    return tree if isinstance(tree, list) else [tree] if tree else []


def line_of(tree: Tree | None) -> int:
    return tree.line if isinstance(tree, Text) else line_of(next(iter(tree))) if tree else 0


class _Builder:
    """Builds from events, to count what aliases stand for and to keep only a line per text."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str | None, tuple[Tree, int]] = {}
        self._values = 0
        self._size = 0
        self._aliased = 0

    def build(self, event: yaml.NodeEvent, depth: int) -> Tree:
        line = event.start_mark.line + 1 if event.start_mark else 0
        if depth > MAX_DEPTH:
            raise YamlError(line, f"nested more than {MAX_DEPTH} levels deep")
        self._values += 1
        if self._values > MAX_VALUES:
            raise YamlError(line, f"more than {MAX_VALUES:,} values; split the file")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor, line)
        start = self._size
        self._size += 1
        tree: Tree
        if isinstance(event, yaml.ScalarEvent):
            tree = Text(event.value)
            tree.line = line
            self._size += len(tree)
        else:
            tree = []
            while isinstance(child := next(self._events), yaml.NodeEvent):
                tree.append(self.build(child, depth + 1))
            if isinstance(event, yaml.MappingStartEvent):
                tree = _mapping(tree, line)
        if event.anchor:
            self._anchors[event.anchor] = tree, self._size - start
        return tree

    def _alias(self, anchor: str | None, line: int) -> Tree:
        if anchor not in self._anchors:
            raise YamlError(line, "an alias has no anchor; quote a text that starts with *")
        tree, size = self._anchors[anchor]
        self._size += size
        self._aliased += size
        if self._aliased > MAX_ALIASED:
            raise YamlError(line, f"aliases stand for more than {MAX_ALIASED:,} characters")
        return tree


def _mapping(children: list[Tree], line: int) -> dict[Text, Tree]:
    inherited: dict[Text, Tree] = {}
    own: dict[Text, Tree] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise YamlError(line, "a key is not text; quote a text that starts with { or [")
        if key == "<<":
            for parent in reversed(items_of(value)):
                inherited.update(parent if isinstance(parent, dict) else {})
        elif key not in own:
            own[key] = value
        elif isinstance(earlier := own[key], list) and isinstance(value, list):
            own[key] = earlier + value
        else:
            raise YamlError(key.line, f'the key "{key}" is there twice')
    return inherited | own
