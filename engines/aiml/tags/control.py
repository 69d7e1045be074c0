"""Tags that choose, repeat, redirect or silence."""

from msgspec.structs import replace

from core.words import fold
from engines.aiml.graph import Graph
from engines.aiml.marks import plain
from engines.aiml.matching import match
from engines.aiml.patterns import MAX_PATTERN_WORDS
from engines.aiml.tags.context import variable
from engines.aiml.template import Content, Node, tag
from engines.aiml.turn import Scope
from engines.knowledge.aiml_files import Element
from engines.knowledge.syntax import SPECIAL

MAX_SERVICE_CALLS = 3
NEVER_RUN = ("system", "javascript")


@tag("srai")
async def srai(node: Node, scope: Scope) -> str:
    return await scope.turn.reduce(plain(await scope.render(node.content)))


@tag("sr")
async def sr(node: Node, scope: Scope) -> str:
    return await scope.turn.reduce(scope.star())


@tag("sraix", attributes=("service", "default", "hint", "bot", "botid", "host", "apikey"))
async def sraix(node: Node, scope: Scope) -> str:
    turn, service = scope.turn, (await scope.attribute(node, "service")).lower()
    text = await scope.value(node.content)
    if turn.services and turn.services_asked < MAX_SERVICE_CALLS:
        turn.services_asked += 1
        question = replace(turn.question, text=text, memory=turn.memory)
        if reply := await turn.services(service, question):
            turn.memory = reply.memory or turn.memory
            return "".join(map(turn.marks.add, reply.messages))
    if "default" in node.attributes:
        return await scope.render(node.attributes["default"])
    return await turn.reduce("SRAIXFAILED")


@tag("think", "gossip", "oob")
async def think(node: Node, scope: Scope) -> str:
    await scope.render(node.content)
    return ""


def _discard(element: Element) -> Content:
    return ""


@tag(*NEVER_RUN, "loop", compile_content=_discard)
async def nothing(node: Node, scope: Scope) -> str:
    return ""


@tag("random")
async def random(node: Node, scope: Scope) -> str:
    items = node.items
    if scope.match.category.shipped:
        items = _freshest(items, scope.turn.memory.dialogue.responses)
    return await scope.render(scope.turn.random.choice(items).content) if items else ""


def _freshest(items: tuple[Node, ...], said: tuple[str, ...]) -> tuple[Node, ...]:
    """Small talk wears thin when it repeats itself, so what was said longest ago goes first."""
    last_said = {text: place for place, text in enumerate(said)}
    ages = [last_said.get(str(item.content).strip(), -1) for item in items]
    return tuple(item for item, age in zip(items, ages, strict=True) if age == min(ages))


@tag("condition", attributes=("name", "var", "value"))
async def condition(node: Node, scope: Scope) -> str:
    items = (node,) if "value" in node.attributes else node.items
    text = ""
    while chosen := await _first_true(items, node, scope):
        text += await scope.render(chosen.content)
        if not chosen.loops:
            break
    return text


async def _first_true(items: tuple[Node, ...], condition: Node, scope: Scope) -> Node | None:
    scope.turn.spend(3 * len(items))
    default = None
    for item in items:
        if "value" not in item.attributes:
            default = default or item
            continue
        names_its_own = "name" in item.attributes or "var" in item.attributes
        actual = await variable(item if names_its_own else condition, scope)
        if _holds(actual, await scope.attribute(item, "value"), scope):
            return item
    return default


def _holds(actual: str | None, expected: str, scope: Scope) -> bool:
    turn, brain = scope.turn, scope.turn.brain
    unset = brain.default("get")
    actual = unset if actual is None else actual
    if expected == "*":
        return actual not in ("", unset)
    if fold(actual).rstrip("!?.") == fold(expected).rstrip("!?."):
        return True
    if not SPECIAL.search(expected):
        return False
    # Older bots compare with whole patterns, such as "WILL IT *".
    turn.spend(15 + len(actual) + len(expected))
    graph = Graph()
    graph.add(brain.patterns.keys(expected)[:MAX_PATTERN_WORDS], scope.match.category)
    return match(graph, brain.sets, brain.normaliser.whole(actual), turn) is not None
