"""TransD and the ripple network in Keras. Only training imports this."""

import logging
from typing import Any

import keras
import numpy as np
from keras import layers, ops
from numpy.typing import NDArray

from engines.encoder.vectors import Floats
from engines.facts.graph import Graph, Ids
from engines.ripple.spreading import HOPS

WIDTH = 16

_TRANSD_BATCH = 2048
_TRANSD_EPOCHS = 20
_TRANSD_STEPS = range(200, 2001)
_BATCH = 256
_RIVALS = 15
_MAX_EPOCHS = 30


def transd_distance(
    head: Any, head_map: Any, relation: Any, relation_map: Any, tail: Any, tail_map: Any
) -> Any:
    """Each entity is projected for the relation, which should then lead from head to tail."""

    def projected(entity: Any, entity_map: Any) -> Any:
        return entity + ops.sum(entity_map * entity, axis=-1, keepdims=True) * relation_map

    gap = projected(head, head_map) + relation - projected(tail, tail_map)
    return ops.sqrt(ops.sum(gap * gap, axis=-1) + 1e-12)


def transd(graph: Graph, random: np.random.Generator) -> Floats:
    """A vector for each entity, such that true triples are shorter than corrupted ones."""
    entities, kinds = len(graph.names), 2 * len(graph.relations)
    vectors, maps = layers.Embedding(entities, WIDTH), layers.Embedding(entities, WIDTH)
    moves, move_maps = layers.Embedding(kinds, WIDTH), layers.Embedding(kinds, WIDTH)
    head, kind, tail, false = (keras.Input((), dtype="int32") for _ in range(4))
    unit = layers.UnitNormalization()
    true_distance, false_distance = (
        transd_distance(
            unit(vectors(head)),
            maps(head),
            moves(kind),
            move_maps(kind),
            unit(vectors(end)),
            maps(end),
        )
        for end in (tail, false)
    )
    model = keras.Model([head, kind, tail, false], ops.relu(0.5 + true_distance - false_distance))
    model.compile(keras.optimizers.Adam(0.01), lambda _, excess: excess, jit_compile=False)
    wanted = _TRANSD_EPOCHS * len(graph.triples) // _TRANSD_BATCH
    for _ in range(min(max(wanted, _TRANSD_STEPS[0]), _TRANSD_STEPS[-1])):
        # Edges run both ways, so corrupting their ends corrupts heads and tails alike.
        edges = random.integers(len(graph.sources), size=_TRANSD_BATCH)
        corrupted = random.choice(graph.targets, _TRANSD_BATCH)
        batch = [graph.sources[edges], graph.kinds[edges], graph.targets[edges], corrupted]
        model.train_on_batch(batch, np.zeros(_TRANSD_BATCH))
    return np.asarray(unit(vectors.embeddings), np.float32)


def ripple_network(kinds: int, width: int = WIDTH) -> keras.Model:
    """The log-odds that each candidate follows from the ripple sets. Kind 0 is padding.

    Entity vectors are inputs, so the network also serves a graph that has grown since training.
    """
    heads, tails = (keras.Input((HOPS, None, width), name=name) for name in ("heads", "tails"))
    kind = keras.Input((HOPS, None), dtype="int32", name="kinds")
    candidates = keras.Input((None, width), name="candidates")
    identity = keras.initializers.Constant(np.tile(np.eye(width).ravel(), (kinds + 1, 1)))
    relations = layers.Embedding(kinds + 1, width * width, identity, name="relations")
    query, responses = candidates, []
    for hop in range(HOPS):
        matrices = layers.Reshape((-1, width, width))(relations(kind[:, hop]))
        keys = ops.sum(matrices * ops.expand_dims(heads[:, hop], 2), axis=-1)
        present = ops.expand_dims(ops.cast(ops.minimum(kind[:, hop], 1), "float32"), 1)
        relevance = ops.matmul(query, ops.transpose(keys, (0, 2, 1))) + (present - 1) * 1e4
        query = ops.matmul(ops.softmax(relevance) * present, tails[:, hop])
        responses.append(query)
    scores = ops.sum(candidates * layers.add(responses), axis=-1)
    return keras.Model([heads, kind, tails, candidates], scores)


def fit(
    graph: Graph,
    examples: tuple[Ids, Ids],
    held_out: tuple[Ids, Ids],
    random: np.random.Generator,
) -> tuple[keras.Model, Floats]:
    """An example is a turn's ripple sets as edges, and its reply's entities; -1 pads both.

    Each reply is told from those of other examples, until that stops helping on the held-out ones.
    """
    # Four small models are compiled in a row, which TensorFlow takes for needless retracing.
    logging.getLogger("tensorflow").setLevel(logging.ERROR)
    keras.utils.set_random_seed(int(random.integers(2**31)))
    start = transd(graph, random)
    network = ripple_network(2 * len(graph.relations))
    table = layers.Embedding(len(start) + 1, WIDTH, weights=[np.pad(start, ((1, 0), (0, 0)))])
    heads, kinds, tails = (keras.Input((HOPS, None), dtype="int32") for _ in range(3))
    named = keras.Input((1 + _RIVALS, None), dtype="int32")
    present = ops.expand_dims(ops.cast(ops.minimum(named, 1), "float32"), -1)
    means = ops.sum(table(named) * present, axis=2) / ops.maximum(ops.sum(present, axis=2), 1)
    trainer = keras.Model(
        [heads, kinds, tails, named], network([table(heads), kinds, table(tails), means])
    )
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    trainer.compile(keras.optimizers.Adam(0.01), loss, jit_compile=False)

    def inputs(edges: Ids, replies: Ids) -> tuple[list[Ids], NDArray[np.float64]]:
        rivals = random.integers(len(replies), size=(len(replies), _RIVALS))
        shown = np.column_stack([np.arange(len(replies)), rivals])
        columns = (graph.sources, graph.kinds, graph.targets)
        sets = [np.where(edges < 0, 0, column[edges] + 1) for column in columns]
        return [*sets, replies[shown] + 1], np.zeros(len(replies))

    trainer.fit(
        *inputs(*examples),
        validation_data=inputs(*held_out),
        batch_size=_BATCH,
        epochs=_MAX_EPOCHS,
        callbacks=[keras.callbacks.EarlyStopping(patience=2, restore_best_weights=True)],
        verbose=0,
    )
    return network, np.asarray(table.embeddings, np.float32)[1:]
