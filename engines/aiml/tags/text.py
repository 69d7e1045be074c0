"""Tags that reshape text."""

import re
from collections.abc import Callable

from core.inflection import CASES, inflect
from engines.aiml.template import Node, tag
from engines.aiml.turn import Scope

_WORD_START = re.compile(r"(?<![\w'’])\w")
_TABLES = {
    "person": "person",
    "person2": "person2",
    "gender": "gender",
    "normalize": "normal",
    "denormalize": "denormal",
}
_CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "formal": lambda text: _capitalise(text.lower(), count=0),
    "sentence": lambda text: _capitalise(text, count=1),
}
_PARTS: dict[str, Callable[[str], str]] = {
    "explode": lambda text: " ".join(filter(str.isalnum, text)),
    "implode": lambda text: text.replace(" ", ""),
    "first": lambda text: text.partition(" ")[0] or "NIL",
    "rest": lambda text: text.partition(" ")[2] or "NIL",
}


@tag(*_CASES)
async def change_case(node: Node, scope: Scope) -> str:
    return _CASES[node.tag](await _content_or_star(node, scope))


@tag(*_PARTS)
async def take_parts(node: Node, scope: Scope) -> str:
    return _PARTS[node.tag](await scope.value(node.content))


@tag(*_TABLES)
async def substitute(node: Node, scope: Scope) -> str:
    table = scope.turn.brain.table(_TABLES[node.tag])
    text, _, edits = table.apply(await _content_or_star(node, scope))
    scope.turn.spend(3 * len(edits))
    return text


@tag("inflect", attributes=("case",))
async def inflect_(node: Node, scope: Scope) -> str:
    case = CASES.get((await scope.attribute(node, "case")).lower())
    text = (await _content_or_star(node, scope)).strip()
    scope.turn.spend(1000)
    return inflect(text, case) if case else text


async def _content_or_star(node: Node, scope: Scope) -> str:
    text = await scope.render(node.content) if node.content else scope.star()
    scope.turn.spend(len(text) // 3)
    return text


def _capitalise(text: str, count: int) -> str:
    return _WORD_START.sub(lambda letter: letter[0].upper(), text, count=count)
