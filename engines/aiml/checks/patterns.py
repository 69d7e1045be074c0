"""Patterns that repeat each other, or that no message can reach."""

from collections.abc import Iterator, Sequence

from core.language import language_of
from engines.aiml.brain import Brain
from engines.aiml.checks.probes import Finding, match_of, sample
from engines.aiml.choice import context_of
from engines.aiml.graph import Path, members
from engines.aiml.signs import signs_of
from engines.knowledge.model import Category, Problem
from engines.knowledge.syntax import SPECIAL, name_in


def duplicates(brain: Brain) -> Iterator[Problem]:
    for keys, leaf in brain.graph.leaves():
        if not isinstance(leaf, tuple):
            continue
        winners: dict[object, Category] = {}
        for category in reversed(members(leaf)):
            pattern = _written_as(keys, category, brain)
            signs = tuple(signs_of(pattern, category))
            # "Wi-Fi" may well have an answer in each language, which the chat's language picks.
            in_russian = "ru" in (language_of(pattern), language_of(category.answer_text))
            role = context_of(category), signs, in_russian, category.shipped
            winner = winners.setdefault(role, category)
            if winner is not category and not category.shipped:
                text = f'duplicate: "{pattern}" is also at {winner.source}, which is used instead'
                yield Problem("warning", category.file, category.line, text)


def unreachable(category: Category, brain: Brain) -> Iterator[Finding]:
    written = (category.that, category.topic, *(() if category.answers else category.patterns))
    tags = [special for text in written for special in SPECIAL.findall(text) if special[0] == "<"]
    lacking = [finding for special in tags for finding in _lacking(special, brain)]
    yield from lacking
    for pattern in () if lacking else category.patterns:
        path = brain.patterns.path(pattern, category)
        texts = (
            [pattern]
            if category.is_plain(pattern)
            else [sample(pattern, brain, n) for n in (1, 0, 2, 3)]
        )
        takers = []
        for text in texts:
            found = match_of(text, category, brain)
            if found and _has_path(found.category, path, category, brain):
                break
            takers += [found.category.source] if found else []
        else:
            # A set has members other than the one that was tried.
            if not tags:
                cause = f": {takers[0]} always matches first" if takers else ""
                yield "warning", f'the pattern "{pattern}" can never match{cause}'


def _lacking(special: str, brain: Brain) -> Iterator[Finding]:
    if special.startswith("<set>"):
        if (name := name_in(special)) not in brain.sets:
            yield "error", f'the set "{name}" is missing, so the pattern can never match'
    elif (name := name_in(special)) not in brain.knowledge.properties:
        yield "warning", f'the property "{name}" is missing, so the pattern can never match'


def _has_path(taker: Category, path: Path, category: Category, brain: Brain) -> bool:
    return taker is category or any(
        brain.patterns.path(each, taker) == path for each in taker.patterns
    )


def _written_as(keys: Sequence[str], category: Category, brain: Brain) -> str:
    for pattern in category.patterns:
        if brain.patterns.path(pattern, category) in (list(keys), " ".join(keys)):
            return pattern
    return category.patterns[0]
