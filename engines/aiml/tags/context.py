"""Tags that read the match, the conversation and the bot, and that keep values."""

import asyncio
from collections.abc import Sequence

from engines.aiml.graph import THAT, TOPIC
from engines.aiml.marks import plain
from engines.aiml.matching import INPUT
from engines.aiml.template import Node, tag
from engines.aiml.turn import Scope

_STAR_PARTS = {"star": INPUT, "thatstar": THAT, "topicstar": TOPIC}
_PROGRAM = "Govorun"


@tag(*_STAR_PARTS, attributes=("index",))
async def star(node: Node, scope: Scope) -> str:
    number = (await _indexes(node, scope))[0] if node.attributes else 1
    return scope.star(_STAR_PARTS[node.tag], number)


@tag("input", attributes=("index",))
async def input_(node: Node, scope: Scope) -> str:
    turn = scope.turn
    number, _ = await _indexes(node, scope)
    sentences = turn.inputs
    for request in reversed(turn.memory.dialogue.requests):
        if len(sentences) >= number:
            break
        turn.spend(len(request))
        sentences = turn.brain.normaliser.sentences(request) + sentences
    return _latest([sentence.text for sentence in sentences], number, scope)


@tag("that", attributes=("index",))
async def that(node: Node, scope: Scope) -> str:
    reply_number, sentence_number = await _indexes(node, scope)
    reply = _latest(scope.turn.memory.dialogue.responses, reply_number, scope)
    scope.turn.spend(len(reply))
    sentences = scope.turn.brain.normaliser.sentences(reply)
    return _latest([sentence.text for sentence in sentences], sentence_number, scope)


@tag("request", "response", attributes=("index",))
async def earlier_message(node: Node, scope: Scope) -> str:
    dialogue = scope.turn.memory.dialogue
    number, _ = await _indexes(node, scope)
    return _latest(
        dialogue.requests if node.tag == "request" else dialogue.responses, number, scope
    )


@tag("get", attributes=("name", "var"))
async def get(node: Node, scope: Scope) -> str:
    value = await variable(node, scope)
    return scope.turn.brain.default("get") if value is None else value


@tag("set", attributes=("name", "var"))
async def set_(node: Node, scope: Scope) -> str:
    value = plain(await scope.render(node.content))
    if "var" in node.attributes:
        scope.variables[(await scope.attribute(node, "var")).lower()] = value
    elif name := (await scope.attribute(node, "name")).lower():
        scope.turn.set_predicate(name, value)
        if name in scope.turn.brain.knowledge.pronouns:
            return name
    return value


@tag("bot", attributes=("name",))
async def bot(node: Node, scope: Scope) -> str:
    brain, name = scope.turn.brain, (await scope.attribute(node, "name")).lower()
    return brain.knowledge.properties.get(name, brain.default("property"))


@tag("map", attributes=("name",))
async def map_(node: Node, scope: Scope) -> str:
    brain, key = scope.turn.brain, await scope.value(node.content)
    scope.turn.spend(5 + len(key) // 3)
    lookup = brain.maps.get((await scope.attribute(node, "name")).lower())
    value = lookup(key) if lookup else None
    return brain.default("map") if value is None else value


@tag("id")
async def id_(node: Node, scope: Scope) -> str:
    return scope.turn.question.person


@tag("size")
async def size(node: Node, scope: Scope) -> str:
    return str(len(scope.turn.brain.knowledge.categories))


@tag("vocabulary")
async def vocabulary(node: Node, scope: Scope) -> str:
    return str(await asyncio.to_thread(lambda: scope.turn.brain.vocabulary))


@tag("version", "program")
async def version(node: Node, scope: Scope) -> str:
    from importlib import metadata

    scope.turn.spend(1000)
    number = metadata.version(_PROGRAM)
    return number if node.tag == "version" else f"{_PROGRAM} {number}"


async def variable(node: Node, scope: Scope) -> str | None:
    """The value of the local variable or the predicate that a node names."""
    if "var" in node.attributes:
        return scope.variables.get((await scope.attribute(node, "var")).lower())
    return scope.turn.predicate((await scope.attribute(node, "name")).lower())


async def _indexes(node: Node, scope: Scope) -> tuple[int, int]:
    first, _, second = (await scope.attribute(node, "index")).partition(",")
    return _number(first), _number(second)


def _number(text: str) -> int:
    text = text.strip()
    return int(text[:9]) if text.isdecimal() else 1


def _latest(texts: Sequence[str], number: int, scope: Scope) -> str:
    return texts[-number] if 1 <= number <= len(texts) else scope.turn.brain.default("get")
