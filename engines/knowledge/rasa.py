"""A Rasa 2 or 3 project: an intent's examples are the wordings, its responses the answer."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from msgspec import Struct

from engines.knowledge.model import Category, Knowledge
from engines.knowledge.tables import Budget, TableError
from engines.knowledge.yaml_tree import Text, Tree, field, items_of, line_of, text_of

SECTIONS = ("nlu", "responses", "rules", "stories", "intents", "slots", "forms", "actions")
_MAX_COMBINATIONS = 20
_ENTITY = re.compile(r"\[([^\[\]]++)\](?:\([^()]++\)|\{[^{}]++\}|\[\{[^\[\]]++\])")
_SLOT = re.compile(r"\{[^\s{}]++\}")


class _Intent(Struct, frozen=True):
    file: str
    line: int
    examples: list[str]


class _Turn(Struct):
    """What a rule or a story has the bot do after an intent."""

    intents: list[str]
    after: str
    """The response that came before, if any."""
    actions: list[str] = []


def read_project(files: Sequence[tuple[str, Tree]], knowledge: Knowledge) -> None:
    responses = _responses(files, knowledge)
    scripted = _scripted(files, responses)
    budget = Budget()
    for name, intent in _intents(files, knowledge).items():
        turns = scripted.get(name) or {"": [f"utter_{name}"]}
        try:
            found = _categories(intent, turns, responses, budget)
        except TableError as error:
            knowledge.error(intent.file, intent.line, str(error))
            return
        if not found:
            knowledge.warn(
                intent.file,
                intent.line,
                f'the intent "{name}" is left out: no rule, story or utter_{name} gives it a text',
            )
        knowledge.categories += found


def _scripted(
    files: Sequence[tuple[str, Tree]], responses: dict[str, list[str]]
) -> dict[str, dict[str, list[str]]]:
    """The responses to each intent, by the response that came before it."""
    scripted: dict[str, dict[str, list[str]]] = {}
    # Rules come first because they overrule stories.
    for section in ("rules", "stories"):
        settled = {intent for intent, turns in scripted.items() if "" in turns}
        for _, tree in files:
            for script in items_of(field(tree, section)):
                for turn in _turns(script):
                    if actions := [action for action in turn.actions if action in responses]:
                        for name in set(turn.intents) - settled:
                            scripted.setdefault(name, {}).setdefault(turn.after, actions)
    return scripted


def _categories(
    intent: _Intent, turns: dict[str, list[str]], responses: dict[str, list[str]], budget: Budget
) -> list[Category]:
    """One for each answer that the intent gets, told apart by what the bot said before."""
    found = []
    examples = tuple(dict.fromkeys(intent.examples))
    for after, actions in turns.items():
        if after and actions == turns.get(""):
            continue
        if variants := [responses[action] for action in actions if responses.get(action)]:
            answers = tuple(_joined(variants, budget))
            history = next(iter(responses.get(after, ())), "")
            found.append(
                Category(intent.file, intent.line, examples, answers=answers, history=history)
            )
    return found


def _joined(variants: list[list[str]], budget: Budget) -> Iterator[str]:
    """Responses that follow one another are sent as one message."""
    for texts in islice(product(*variants), _MAX_COMBINATIONS if len(variants) > 1 else None):
        budget.spend(cells=len(texts), characters=sum(map(len, texts)))
        yield "\n\n".join(texts)


def _intents(files: Sequence[tuple[str, Tree]], knowledge: Knowledge) -> dict[str, _Intent]:
    intents: dict[str, _Intent] = {}
    for file, tree in files:
        for item in items_of(field(tree, "nlu")):
            if not (name := text_of(field(item, "intent"))):
                continue
            if examples := list(_examples(field(item, "examples"))):
                intents.setdefault(name, _Intent(file, line_of(item), [])).examples.extend(examples)
            else:
                knowledge.warn(file, line_of(item), f'the intent "{name}" has no examples')
    return intents


def _examples(tree: Tree | None) -> Iterator[str]:
    if isinstance(tree, Text):
        texts = [line.strip().removeprefix("-") for line in tree.split("\n")]
    else:
        texts = [text_of(field(item, "text") or item) for item in items_of(tree)]
    return filter(None, (" ".join(_ENTITY.sub(r"\1", text).split()) for text in texts))


def _responses(files: Sequence[tuple[str, Tree]], knowledge: Knowledge) -> dict[str, list[str]]:
    responses: dict[str, list[str]] = {}
    for file, tree in files:
        section = field(tree, "responses")
        for name, variants in section.items() if isinstance(section, dict) else ():
            texts = _variants(items_of(variants))
            if responses.setdefault(name, texts) != texts:
                knowledge.warn(file, name.line, f'"{name}" is defined twice; the first is used')
            elif not texts:
                knowledge.warn(file, name.line, f'"{name}" has no text that works without slots')
    return responses


def _variants(variants: list[Tree]) -> list[str]:
    """The texts that hold whatever the slots are: Telegram's own, or else those for any channel."""
    by_channel: dict[str, list[str]] = {}
    for variant in variants:
        parts = (field(variant, "text") or variant, field(variant, "image"))
        text = "\n".join(filter(None, map(text_of, parts)))
        if text and not field(variant, "condition") and not _SLOT.search(text):
            by_channel.setdefault(text_of(field(variant, "channel")), []).append(text)
    return by_channel.get("telegram") or by_channel.get("", [])


def _turns(script: Tree) -> list[_Turn]:
    if field(script, "condition"):
        return []
    turns: list[_Turn] = []
    said = ""
    for step in items_of(field(script, "steps")):
        choices = items_of(field(step, "or") or step)
        if intents := [name for choice in choices if (name := text_of(field(choice, "intent")))]:
            turns.append(_Turn(intents, said))
        elif action := text_of(field(step, "action")):
            said = action
            if turns:
                turns[-1].actions.append(action)
    return turns
