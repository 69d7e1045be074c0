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

Content = str | tuple["str | Node", ...]
"""A string where there are no tags."""
TagFunction = Callable[["Node", "Scope"], Awaitable[str]]

_WHITESPACE = re.compile(r"[ \t\r\n]+")


class Node(Struct, frozen=True, gc=False):
    tag: str
    run: TagFunction
    attributes: dict[str, Content]
    content: Content
    items: tuple[Node, ...] = ()
    """Its `<li>` children."""
    loops: bool = False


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
async def content_only(node: Node, scope: Scope) -> str:
    return await scope.render(node.content)


async def _unknown(node: Node, scope: Scope) -> str:
    scope.report_unknown(node.tag)
    return await scope.render(node.content)


@lru_cache(maxsize=20_000)
def compile_template(markup: str) -> Content:
    if "<" not in markup and "&" not in markup:
        return _WHITESPACE.sub(" ", markup)
    whole = markup.startswith("<template")
    return compile_element(parse(markup if whole else f"<template>{markup}</template>")).content


def compile_element(element: Element, keep_spaces: bool = False) -> Node:
    name = bare_name(element.tag)
    known = TAGS.get(name) or Tag(_unknown)
    written = attributes_of(element)
    attributes: dict[str, Content] = {key: value.strip() for key, value in written.items()}
    if known.compile_content:
        return Node(name, known.run, attributes, known.compile_content(element))
    if "space" in written or name == "pre":
        keep_spaces = written.get("space", "preserve") == "preserve"
    content: list[str | Node] = []
    nodes: list[Node] = []
    if text := element.text:
        content.append(verbatim(text) if keep_spaces else _WHITESPACE.sub(" ", text))
    for child in element:
        node = compile_element(child, keep_spaces)
        if node.tag in known.attributes:
            inner = node.content
            attributes[node.tag] = inner.strip() if isinstance(inner, str) else inner
        else:
            content.append(node)
            nodes.append(node)
        if text := child.tail:
            content.append(verbatim(text) if keep_spaces else _WHITESPACE.sub(" ", text))
    if not nodes:
        return Node(name, known.run, attributes, "".join(map(str, content)))
    items = tuple([node for node in nodes if node.tag == "li"])
    return Node(
        name,
        known.run,
        attributes,
        tuple(content),
        items,
        any(node.tag == "loop" or (node.loops and node.tag != "li") for node in nodes),
    )


def walk(content: Content, *, skipping: tuple[str, ...] = ()) -> Iterator[Node]:
    """Every node, outermost first, except the insides of the tags to skip."""
    for part in () if isinstance(content, str) else content:
        if isinstance(part, Node):
            yield part
            if part.tag not in skipping:
                for inner in (*part.attributes.values(), part.content):
                    yield from walk(inner, skipping=skipping)
