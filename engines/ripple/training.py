"""Make a ripple model. Its parts learn from most dialogues, and their weights from the rest."""

import logging
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize
from scipy.special import log_softmax

from engines.dialogues.model import Dialogue
from engines.encoder import Encoder
from engines.encoder.vectors import Floats, Indices
from engines.facts.graph import Graph, Ids
from engines.facts.linking import Linker
from engines.knowledge.model import Triple
from engines.ripple import evaluation, network
from engines.ripple.content import Content, rarity_of, ripple_sets
from engines.ripple.evaluation import Exchange
from engines.ripple.model import Model
from engines.ripple.pool import Pool
from engines.ripple.reading import Reader
from engines.ripple.retrieval import ReplyMap, context_vectors, reply_maps
from engines.ripple.satisfaction import Judge
from engines.trained.export import to_onnx

_VALIDATION_SHARE = 0.2
_MAX_VALIDATION_DIALOGUES = 500
_REPLY_ENTITIES = 8
_PRIOR = np.array([8, 0, 0, 0, 2, 0, 0.2, 0.2, 0.05])
"""The weights where the validation dialogues are too few to say otherwise."""
_PRIOR_STRENGTH = 0.1
_FLOORS = (None, None, None, None, 1, 0, 0.2, 0.2, 0.05)
"""Tone and the graph always count a little: with no encoder, the graph is all that there is."""

log = logging.getLogger(__name__)


def train(
    dialogues: Sequence[Dialogue],
    triples: list[Triple],
    said: Sequence[Dialogue],
    encoder: Encoder,
    seed: int,
) -> Model:
    """`said` are the dialogues whose turns the bot may use as replies."""
    random = np.random.default_rng(seed)
    linker = Linker(graph := Graph(triples))
    log.info("Reading %d dialogues", len(dialogues))
    exchanges = evaluation.exchanges_of(dialogues, Reader(encoder, linker))
    count = min(max(round(_VALIDATION_SHARE * len(dialogues)), 2), _MAX_VALIDATION_DIALOGUES)
    held_out = set(random.choice(len(dialogues), count, replace=False).tolist())
    learning = [each for each in exchanges if each.dialogue not in held_out]
    validation = [each for each in exchanges if each.dialogue in held_out]
    lists = evaluation.draw_lists(validation, random)

    log.info("Learning which replies follow which messages")
    maps = list(reply_maps(*_vectors(learning)))
    best = max(range(len(maps)), key=lambda place: _quality(maps[place], validation, lists))

    log.info("Training the ripple network on %d triples", len(triples))
    rarity = rarity_of([each.reply for each in learning], linker)
    content = Content(linker, rarity)
    examples = _examples(learning, content), _examples(validation, content)
    ripple, vectors = network.fit(graph, *examples, random)

    log.info("Fitting the weights on %d dialogues", count)
    prior = _PRIOR.astype(np.float32)
    model = Model(
        maps[best], triples, vectors, rarity, to_onnx(ripple), prior, Pool.of(said, encoder)
    )
    weights = fit_weights(evaluation.evidence_for(validation, lists, Judge(model, linker)))
    return replace(model, reply_map=list(reply_maps(*_vectors(exchanges)))[best], weights=weights)


def fit_weights(evidence: Floats) -> Floats:
    """Those under which the true replies, first in each list, are the likeliest."""

    def loss(weights: Floats) -> tuple[float, Floats]:
        logs, drift = log_softmax(evidence @ weights, axis=1), weights - _PRIOR
        slope = np.einsum("nc,nce->e", np.exp(logs), evidence) - evidence[:, 0].sum(axis=0)
        penalty = _PRIOR_STRENGTH / 2 * drift @ drift
        return penalty - logs[:, 0].sum(), slope + _PRIOR_STRENGTH * drift

    found = minimize(loss, _PRIOR, jac=True, bounds=[(floor, None) for floor in _FLOORS])
    return np.asarray(found.x, np.float32)


def _vectors(exchanges: Sequence[Exchange]) -> tuple[Floats, Floats]:
    contexts = [context_vectors([turn.vector for turn in e.context]).ravel() for e in exchanges]
    return np.stack(contexts), np.stack([each.reply.vector for each in exchanges])


def _quality(reply_map: ReplyMap, exchanges: Sequence[Exchange], lists: Indices) -> float:
    contexts, replies = _vectors(exchanges)
    scores = np.einsum("nd,ncd->nc", reply_map.context(contexts), reply_map.reply(replies)[lists])
    return evaluation.mean_reciprocal_rank(evaluation.true_ranks(scores))


def _examples(exchanges: Sequence[Exchange], content: Content) -> tuple[Ids, Ids]:
    sets, replies = [], np.full((len(exchanges), _REPLY_ENTITIES), -1, np.int32)
    for exchange, row in zip(exchanges, replies, strict=True):
        ripples = content.ripples(exchange.context)
        named = content.entities(exchange.reply, ripples)[:_REPLY_ENTITIES]
        sets.append(ripple_sets(ripples))
        row[: len(named)] = named
    return np.stack(sets), replies
