"""Why a reply was chosen, in lines for `ask --explain`."""

from collections.abc import Mapping, Sequence

from core.memory import Mood
from engines.encoder.vectors import Floats
from engines.facts.graph import Graph
from engines.ripple import feelings
from engines.ripple.reading import Reading
from engines.ripple.satisfaction import Judgement

_SHOWN = 10
_WIDTH = 60


def describe_mood(mood: Mood) -> str:
    point = ", ".join(f"{value:+.2f}" for value in mood.point)
    return f"mood: {feelings.name_of(mood.point)} ({point}), friendliness {mood.friendliness:.2f}"


def explain(
    graph: Graph,
    judgement: Judgement,
    parts: Mapping[str, Floats],
    readings: Sequence[Reading],
    tactful: Sequence[bool],
    order: Sequence[int],
) -> list[str]:
    ripples = judgement.ripples
    seeds = sorted(ripples.seeds, key=lambda seed: -ripples.seeds[seed])[:_SHOWN]
    lines = [f"entities: {', '.join(graph.names[seed] for seed in seeds) or 'none'}"]
    for place in order[:_SHOWN]:
        scores = {name: float(part[place]) for name, part in parts.items()}
        terms = " + ".join(f"{name} {score:.2f}" for name, score in scores.items())
        note = "" if tactful[place] else " (wrong tone)"
        text = " ".join(readings[place].text.split())[:_WIDTH]
        lines.append(f"satisfaction {sum(scores.values()):.2f} = {terms}{note}: {text}")
        paths = (ripples.path(graph, entity) for entity in judgement.entities[place][:_SHOWN])
        lines += [f"  path: {_drawn(graph, path)}" for path in paths if path]
    return lines


def _drawn(graph: Graph, path: Sequence[int]) -> str:
    text = graph.names[int(graph.sources[path[0]])]
    for edge in path:
        relation = graph.triples[edge // 2].relation
        arrow = f"<-{relation}-" if edge % 2 else f"-{relation}->"
        text += f" {arrow} {graph.names[graph.targets[edge]]}"
    return text
