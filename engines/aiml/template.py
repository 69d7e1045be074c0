"""Templates as trees of tags, compiled when they are first used."""

import re
from collections.abc import Awaitable, Callable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from engines.aiml.marks import verbatim
from engines.knowledge.aiml_files import Element, attributes_of, bare_name, parse

if TYPE_CHECKING:
    from engines.aiml.turn import Scope

Content = tuple["str | Node", ...]
TagFunction = Callable[["Node", "Scope"], Awaitable[str]]

_WHITESPACE = re.compile(r"[ \t\r\n]+")


class Node(Struct, frozen=True, gc=False):
    tag: str
    run: TagFunction
    attributes: dict[str, Content]
    content: Content

    def children(self, tag: str) -> list["Node"]:
        return [part for part in self.content if isinstance(part, Node) and part.tag == tag]


class Tag(NamedTuple):
    run: TagFunction
    attributes: tuple[str, ...] = ()
    """These may also be written as child elements."""
    compile_content: Callable[[Element], Content] | None = None


TAGS: dict[str, Tag] = {}


def tag(
    *names: str,
    attributes: tuple[str, ...] = (),
    compile_content: Callable[[Element], Content] | None = None,
) -> Callable[[TagFunction], TagFunction]:
    def register(run: TagFunction) -> TagFunction:
        TAGS.update(dict.fromkeys(names, Tag(run, attributes, compile_content)))
        return run

    return register


@tag("template", "eval")
async def content_only(node: Node, scope: "Scope") -> str:
    return await scope.render(node.content)


async def _unknown(node: Node, scope: "Scope") -> str:
    scope.report_unknown(node.tag)
    return await scope.render(node.content)


@lru_cache(maxsize=20_000)
def compile_template(markup: str) -> Content:
    if "<" not in markup and "&" not in markup:
        return (_WHITESPACE.sub(" ", markup),)
    whole = markup.startswith("<template")
    return compile_element(parse(markup if whole else f"<template>{markup}</template>")).content


def compile_element(element: Element, keep_spaces: bool = False) -> Node:
    name = bare_name(element.tag)
    known = TAGS.get(name) or Tag(_unknown)
    written = attributes_of(element)
    attributes: dict[str, Content] = {key: (value,) for key, value in written.items()}
    if known.compile_content:
        return Node(name, known.run, attributes, known.compile_content(element))
    if "space" in written or name == "pre":
        keep_spaces = written.get("space", "preserve") == "preserve"
    content: list[str | Node] = []
    if text := element.text:
        content.append(verbatim(text) if keep_spaces else _WHITESPACE.sub(" ", text))
    for child in element:
        node = compile_element(child, keep_spaces)
        if node.tag in known.attributes:
            attributes[node.tag] = node.content
        else:
            content.append(node)
        if text := child.tail:
            content.append(verbatim(text) if keep_spaces else _WHITESPACE.sub(" ", text))
    return Node(name, known.run, attributes, tuple(content))


def walk(content: Content, *, skipping: tuple[str, ...] = ()) -> Iterator[Node]:
    """Every node, outermost first, except the insides of the tags to skip."""
    for part in content:
        if isinstance(part, Node):
            yield part
            if part.tag not in skipping:
                for inner in (*part.attributes.values(), part.content):
                    yield from walk(inner, skipping=skipping)


def fixed_text(content: Content) -> str | None:
    """The content's text, if it has no tags and so is always the same."""
    texts = [part for part in content if isinstance(part, str)]
    return "".join(texts).strip() if len(texts) == len(content) else None
