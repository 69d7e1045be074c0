"""How good each candidate is as the next turn: retrieval, emotion and content, weighted."""

from collections.abc import Sequence

import numpy as np
import onnxruntime
from msgspec import Struct

from core.memory import Mood
from engines.encoder.vectors import Floats
from engines.facts.linking import Linker
from engines.ripple import feelings
from engines.ripple.content import Content, ripple_sets
from engines.ripple.model import Model
from engines.ripple.reading import Reading
from engines.ripple.retrieval import context_vectors
from engines.ripple.spreading import Ripples

EVIDENCE = (
    *("mapped", "last turn", "turn before", "earlier turns"),
    "tone",
    *("network", "same entities", "one hop", "two hops"),
)
PARTS = {"retrieval": slice(0, 4), "emotion": slice(4, 5), "content": slice(5, 9)}


class Judgement(Struct, frozen=True):
    ripples: Ripples
    entities: list[list[int]]
    evidence: Floats
    """A row for each candidate, in the order of `EVIDENCE`."""


class Judge:
    def __init__(self, model: Model, linker: Linker) -> None:
        """The linker's graph is the model's, perhaps with more triples at its end."""
        self.model = model
        self.content = Content(linker, model.rarity)
        self._relations = len({*linker.graph.kinds[: 2 * len(model.triples)].tolist()})
        self._vectors = np.pad(model.vectors, ((0, 1), (0, 0)))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._network = onnxruntime.InferenceSession(model.network, options)

    def judge(
        self, context: Sequence[Reading], mood: Mood, candidates: Sequence[Reading]
    ) -> Judgement:
        turns = context_vectors([turn.vector for turn in context])
        replies = np.stack([candidate.vector for candidate in candidates])
        reply_map = self.model.reply_map
        ripples = self.content.ripples(context)
        entities = [self.content.entities(candidate, ripples) for candidate in candidates]
        columns = (
            reply_map.reply(replies) @ reply_map.context(turns.ravel()),
            replies @ turns.T,
            [feelings.fit(candidate.point, mood) for candidate in candidates],
            self._responses(ripples, entities),
            [self.content.overlaps(ripples, named) for named in entities],
        )
        return Judgement(ripples, entities, np.column_stack(columns).astype(np.float32))

    def parts(self, evidence: Floats) -> dict[str, Floats]:
        """They add up to satisfaction."""
        weighted = evidence * self.model.weights
        return {name: weighted[..., part].sum(axis=-1) for name, part in PARTS.items()}

    def _responses(self, ripples: Ripples, entities: list[list[int]]) -> Floats:
        """Entities and relations that came after training count for nothing here."""
        graph, edges = self.content.linker.graph, ripple_sets(ripples)
        known = (edges >= 0) & (graph.kinds[edges] < self._relations)
        means = [self._of(named).sum(axis=0) / max(len(named), 1) for named in entities]
        inputs = {
            "heads": self._of(graph.sources[edges]),
            "kinds": np.where(known, graph.kinds[edges] + 1, 0),
            "tails": self._of(graph.targets[edges]),
            "candidates": np.stack(means),
        }
        scores: Floats = self._network.run(None, {k: v[None] for k, v in inputs.items()})[0][0]
        return scores

    def _of(self, entities: object) -> Floats:
        return self._vectors[np.minimum(np.asarray(entities, np.intp), len(self._vectors) - 1)]
