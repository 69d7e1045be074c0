"""Tags that cannot do what their author meant."""

from collections.abc import Collection, Iterator

from core.inflection import CASES
from engines.aiml.brain import Brain
from engines.aiml.checks.probes import Finding
from engines.aiml.tags.control import NEVER_RUN
from engines.aiml.template import TAGS, Node, compile_template, walk
from engines.knowledge.model import Category


def template_faults(
    category: Category, brain: Brain, services: Collection[str]
) -> Iterator[Finding]:
    if category.answers:
        return
    content = compile_template(category.template)
    if isinstance(content, str) and not content.strip():
        yield "warning", "the answer is empty"
    # What is inside <oob> is meant for a device, and has tags of its own.
    for node in walk(content, skipping=("oob",)):
        yield from _tag_faults(node, brain, services)


def _tag_faults(node: Node, brain: Brain, services: Collection[str]) -> Iterator[Finding]:
    fixed = {key: value.lower() for key, value in node.attributes.items() if isinstance(value, str)}
    match node.tag:
        case tag if tag not in TAGS:
            yield "warning", f"unknown tag <{tag}>; its content is used"
        case tag if tag in NEVER_RUN:
            yield "warning", f"<{tag}> is never run, and yields nothing"
        case "map" if "name" in fixed and fixed["name"] not in brain.maps:
            yield "error", f'the map "{fixed["name"]}" is missing'
        case "inflect" if fixed.get("case", "nomn") not in CASES or "case" not in node.attributes:
            yield "warning", f"<inflect> needs a case: {', '.join(dict.fromkeys(CASES.values()))}"
        case "random" if not node.items:
            yield "warning", "<random> has no <li>, so the answer is empty"
        case "sraix" if fixed.get("service") not in services:
            yield "warning", f"<sraix> always fails; its service can be: {', '.join(services)}"
        case "learn" | "learnf" if "<category" not in str(node.content[0]).lower():
            yield "warning", f"<{node.tag}> loads no file; give the file to --kb"
