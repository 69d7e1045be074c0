"""`<srai>` that leads nowhere, or in a circle."""

import itertools
from collections.abc import Iterator

from msgspec.structs import replace

from engines.aiml.brain import Brain
from engines.aiml.checks.probes import STRANGE_WORD, Finding, match_of, sample, turn_for
from engines.aiml.graph import PRIORITY, Graph
from engines.aiml.matching import INPUT, Match, match
from engines.aiml.patterns import MAX_PATTERN_WORDS
from engines.aiml.template import Content, Node, compile_template, walk
from engines.aiml.turn import OverworkError
from engines.knowledge.model import Category

_LONGEST_CHAIN = 40
_MOST_STEPS = 200


class Redirects:
    def __init__(self, brain: Brain) -> None:
        self._brain = brain
        self._in_other_contexts = Graph()
        for category in brain.knowledge.categories:
            for pattern in category.patterns if category.needs_context else ():
                keys = brain.patterns.keys(pattern)[:MAX_PATTERN_WORDS]
                self._in_other_contexts.add(keys, replace(category, theme_only=False))
        self._openers = {
            key for keys, _ in brain.graph.leaves() for key in keys[: 1 + (PRIORITY in keys[:1])]
        } | {STRANGE_WORD}

    def faults(self, category: Category) -> Iterator[Finding]:
        nodes = [
            node for node in walk(compile_template(category.template)) if node.tag in ("srai", "sr")
        ]
        for node in nodes:
            if node.tag == "srai":
                yield from self._dead_end(node.content, category)
        for pattern in category.patterns if nodes else ():
            found = match_of(sample(pattern, self._brain), category, self._brain)
            if found and found.category is category and (circle := self._circle(found)):
                yield "error", f"<srai> leads in a circle: {' → '.join(circle)}"

    def _dead_end(self, content: Content, category: Category) -> Iterator[Finding]:
        brain = self._brain
        parts = (content,) if isinstance(content, str) else content
        text = "".join(part if isinstance(part, str) else f" {STRANGE_WORD} " for part in parts)
        first = brain.normaliser.whole(text).words[:1]
        # Where a tag adds words, they may complete any pattern that begins in the same way.
        if not isinstance(content, str) and self._openers.issuperset(first):
            return
        turn = turn_for(category, brain)
        shown = " ".join(text.replace(STRANGE_WORD, "…").split())
        try:
            for sentence in turn.read(text):
                found = turn.match(sentence)
                elsewhere = match(self._in_other_contexts, brain.sets, sentence, turn)
                if any(each and not each.is_catch_all for each in (found, elsewhere)):
                    continue
                if found:
                    yield "warning", f'<srai> leads nowhere but to the catch-all: "{shown}"'
                else:
                    yield "error", f'<srai> leads nowhere: no pattern matches "{shown}"'
        except OverworkError:
            yield "error", "<srai> holds more text than a message may"

    def _circle(self, start: Match) -> list[str]:
        """Follow the redirects that are always taken, until one comes back to the start."""
        waiting = [(start, [start.category.source])]
        for _ in range(_MOST_STEPS):
            if not waiting:
                break
            found, chain = waiting.pop()
            texts = _certain_redirects(compile_template(found.category.template), found)
            for sentence in itertools.chain.from_iterable(
                map(self._brain.normaliser.sentences, texts)
            ):
                if not (target := match_of(sentence.text, start.category, self._brain, found)):
                    continue
                longer = [*chain, target.category.source]
                if target.category is start.category and (
                    target.sentence.words == start.sentence.words or len(chain) > _LONGEST_CHAIN
                ):
                    return longer[: longer.index(chain[0], 1) + 1]
                waiting.append((target, longer))
        return []


def _certain_redirects(content: Content, found: Match) -> Iterator[str]:
    for node in walk(content, skipping=("condition", "random")):
        if node.tag == "set" and node.attributes.get("name") == "topic":
            return
        if node.tag == "sr" and (star := _star(node, found)):
            yield star
        if node.tag == "srai":
            parts = (node.content,) if isinstance(node.content, str) else node.content
            texts = [part if isinstance(part, str) else _star(part, found) for part in parts]
            if None not in texts:
                yield "".join(filter(None, texts))


def _star(node: Node, found: Match) -> str | None:
    stars, index = found.stars(INPUT), str(node.attributes.get("index", "1"))
    known = {str(number): span for number, span in enumerate(stars, start=1)}
    return (
        found.sentence.excerpt(*known[index])
        if node.tag in ("star", "sr") and index in known
        else None
    )
