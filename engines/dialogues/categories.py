"""Knowledge as dialogues: each wording of a question, with each of its fixed answers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle, islice, product

from lxml import etree

from core.words import words
from engines.dialogues.model import Dialogue
from engines.knowledge.model import Category, Knowledge
from engines.knowledge.syntax import SPECIAL

MAX_ANSWERS = 16
"""Of one template, whose `<random>` choices multiply."""
_MAX_REDIRECTS = 5
_RARE = 8
"""A word in more answers than this does not point to any one of them."""

_SILENT = {"think", "oob", "learn", "learnf", "image", "video", "button", "reply", "delay"}
_SPOKEN = {"template", "li", "set", "b", "i", "u", "p", "em", "strong", "a", "ul", "ol", "br"}


def dialogues_of(knowledge: Knowledge) -> Iterator[Dialogue]:
    """Wildcards, and answers that depend on what a person said or on a skill, are left out."""
    answers = _Answers(knowledge)
    said = _Said(text for category in knowledge.categories for text in answers.of(category))
    for category in knowledge.categories:
        if SPECIAL.search(category.that):
            continue
        questions = filter(category.is_plain, category.patterns)
        exchanges = product(questions, answers.of(category))
        for exchange, earlier in zip(exchanges, cycle(said.before(category))):
            turns = (*earlier, *exchange)
            yield Dialogue(turns, (), category.theme, len(turns) - 1, scripted=True)


class _Said:
    """`<that>` and `<history>` give only some words of what came before; this finds the rest."""

    def __init__(self, answers: Iterable[str]) -> None:
        self._by_word: dict[str, list[str]] = {}
        for answer in dict.fromkeys(answers):
            for word in set(words(answer)):
                self._by_word.setdefault(word, []).append(answer)

    def before(self, category: Category) -> list[tuple[str, ...]]:
        hint = category.that or category.history
        if not (hinted := words(hint)):
            return [()]
        holders = [self._by_word.get(word, []) for word in dict.fromkeys(hinted)]
        if category.that:
            found = [one for one in min(holders, key=len) if words(one)[-len(hinted) :] == hinted]
        else:
            rare = Counter(one for holder in holders if len(holder) <= _RARE for one in holder)
            found = [answer for answer, shared in rare.most_common(3) if shared > 1]
        return [(answer,) for answer in found or [hint]]


class _Answers:
    def __init__(self, knowledge: Knowledge) -> None:
        self._properties = knowledge.properties
        self._parser = etree.XMLParser(recover=True, resolve_entities=False, remove_comments=True)
        self._known: dict[Category, list[str]] = {}
        self._by_question = {
            tuple(words(pattern)): category
            for category in reversed(knowledge.categories)
            for pattern in category.patterns
            if category.is_plain(pattern) and not category.that
        }

    def of(self, category: Category, redirects: int = 0) -> list[str]:
        if category.answers:
            return list(category.answers)
        if category not in self._known:
            self._known[category] = []  # A redirect that comes back here finds nothing.
            root = etree.fromstring(f"<template>{category.template}</template>", self._parser)
            texts = (" ".join(text.split()) for text in self._texts(root, redirects))
            self._known[category] = list(dict.fromkeys(filter(None, texts)))
        return self._known[category]

    def _texts(self, node: etree._Element, redirects: int) -> list[str]:
        """All that a node can say to a stranger; nothing if that is not known beforehand."""
        if node.tag in _SILENT:
            return [""]
        if node.tag == "bot":
            return list(filter(None, [self._properties.get(node.get("name", "").lower())]))
        if node.tag in ("random", "condition"):
            items = [item for item in node.findall("li") if not _is_conditional(item)]
            return [text for item in items for text in self._texts(item, redirects)]
        if node.tag == "srai" and len(node) == 0 and redirects < _MAX_REDIRECTS:
            target = self._by_question.get(tuple(words(node.text or "")))
            return self.of(target, redirects + 1) if target else []
        if node.tag not in _SPOKEN:
            return []
        parts = [[node.text or (" " if node.tag == "br" else "")]]
        for child in node:
            parts += [self._texts(child, redirects), [child.tail or ""]]
        return ["".join(choice) for choice in islice(product(*parts), MAX_ANSWERS)]


def _is_conditional(item: etree._Element) -> bool:
    return "value" in item.attrib or item.find("value") is not None
