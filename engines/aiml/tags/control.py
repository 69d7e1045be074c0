"""Tags that choose, repeat, redirect or silence."""

from msgspec.structs import replace

from core.words import fold
from engines.aiml.graph import Graph
from engines.aiml.matching import match
from engines.aiml.patterns import MAX_PATTERN_WORDS
from engines.aiml.tags.context import variable
from engines.aiml.template import Content, Node, fixed_text, tag
from engines.aiml.turn import Scope
from engines.knowledge.aiml_files import Element
from engines.knowledge.syntax import SPECIAL

MAX_SERVICE_CALLS = 3
NEVER_RUN = ("system", "javascript")


@tag("srai")
async def srai(node: Node, scope: Scope) -> str:
    return await scope.turn.reduce(await scope.value(node.content))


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
    return ()


@tag(*NEVER_RUN, "loop", compile_content=_discard)
async def nothing(node: Node, scope: Scope) -> str:
    return ""


@tag("random")
async def random(node: Node, scope: Scope) -> str:
    items = node.children("li")
    if scope.match.category.shipped:
        # Small talk wears thin when it repeats itself.
        said = scope.turn.memory.dialogue.responses
        items = (
            [item for item in items if fixed_text(item.content) not in said]
            or [item for item in items if fixed_text(item.content) not in said[-1:]]
            or items
        )
    return await scope.render(scope.turn.random.choice(items).content) if items else ""


@tag("condition", attributes=("name", "var", "value"))
async def condition(node: Node, scope: Scope) -> str:
    items = [node] if "value" in node.attributes else node.children("li")
    text = ""
    while chosen := await _first_true(items, node, scope):
        text += await scope.render(chosen.content)
        if not chosen.children("loop"):
            break
    return text


async def _first_true(items: list[Node], condition: Node, scope: Scope) -> Node | None:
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
    if fold(actual) == fold(expected):
        return True
    if not SPECIAL.search(expected):
        return False
    # Older bots compare with whole patterns, such as "WILL IT *".
    turn.spend(15 + len(actual) + len(expected))
    graph = Graph()
    graph.add(brain.patterns.keys(expected)[:MAX_PATTERN_WORDS], scope.match.category)
    return match(graph, brain.sets, brain.normaliser.whole(actual), turn) is not None
