"""`<learn>` and `<learnf>`: categories that last, for one person in one chat."""

import html
import re
from copy import deepcopy

from lxml import etree

from core.memory import Lesson
from engines.aiml.patterns import is_too_long
from engines.aiml.template import Content, Node, compile_element, tag
from engines.aiml.turn import MAX_VALUE, Scope
from engines.knowledge.aiml_files import AimlReader, Element, bare_name, parse
from engines.knowledge.model import Knowledge
from engines.knowledge.syntax import SPECIAL

_GAP = "\ufdd1"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _markup_with_gaps(element: Element) -> Content:
    """The element as markup, with a node in place of each `<eval>`."""
    element = deepcopy(element)
    evals: list[Node] = []
    for inner in element.iter():
        around = {bare_name(outer.tag) for outer in inner.iterancestors()}
        if bare_name(inner.tag) == "eval" and "eval" not in around:
            run = _as_text if "template" in around else _as_words
            evals.append(Node("eval", run, {}, compile_element(inner).content))
            inner.tag = "gap"
    for gap in list(element.iter("gap")):
        gap.clear(keep_tail=True)
        gap.text = _GAP
    first, *rest = etree.tostring(element, encoding="unicode", with_tail=False).split(
        f"<gap>{_GAP}</gap>"
    )
    return (first, *(part for pair in zip(evals, rest, strict=False) for part in pair))


@tag("learn", "learnf", compile_content=_markup_with_gaps)
async def learn(node: Node, scope: Scope) -> str:
    turn, taught = scope.turn, Knowledge()
    AimlReader("", taught).read(parse(await scope.render(node.content)))
    for category in taught.categories:
        paths = [turn.brain.patterns.path(pattern, category) for pattern in category.patterns]
        too_long = any(map(is_too_long, paths))
        if too_long or len(category.template) + sum(map(len, category.patterns)) > 2 * MAX_VALUE:
            continue
        turn.learn(Lesson(category.patterns, category.that, category.topic, category.template))
    return ""


async def _as_text(node: Node, scope: Scope) -> str:
    return _escaped(await scope.value(node.content))


async def _as_words(node: Node, scope: Scope) -> str:
    """A person's words are never wildcards. A `^` is the bot's own unless they have typed one."""
    turn = scope.turn
    theirs = (turn.question.text, *turn.memory.dialogue.requests, *turn.predicates.values())
    kept = "" if any("^" in text for text in theirs) else "^"
    text = re.sub("[<>$]", " ", await scope.value(node.content))
    while (safer := SPECIAL.sub(lambda found: kept if found[0] == kept else " ", text)) != text:
        text = safer
    return _escaped(text)


def _escaped(text: str) -> str:
    return html.escape(_NOT_XML.sub(" ", text))
