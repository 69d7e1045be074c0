"""What `govorun train ripple` makes, and its files."""

from collections.abc import Mapping

import msgspec
import numpy as np
from msgspec import Struct

import data
from engines.encoder.vectors import Floats
from engines.knowledge.model import Triple
from engines.ripple import KIND, VERSION
from engines.ripple.arrays import pack, unpack
from engines.ripple.pool import Pool
from engines.ripple.retrieval import Projection, ReplyMap
from engines.trained.folder import TrainedModel, read_models

SHIPPED = data.ROOT / "models" / KIND
GRAPH = data.ROOT / "graph"

_NETWORK, _NUMBERS, _TRIPLES = "network.onnx", "numbers.npz", "triples.json"
_TURNS, _POOL = "turns.json", "turns.npz"


class Model(Struct, frozen=True):
    reply_map: ReplyMap
    triples: list[Triple]
    vectors: Floats
    rarity: Floats
    """Both have a row for each entity of the triples."""
    network: bytes
    weights: Floats
    """Of each kind of evidence, in satisfaction."""
    pool: Pool


def chosen_model(models: Mapping[str, TrainedModel]) -> TrainedModel:
    """The operator's, or else the shipped one."""
    return models.get(KIND) or read_models([SHIPPED])[KIND]


def files_of(model: Model) -> dict[str, bytes]:
    context, reply, pool = model.reply_map.context, model.reply_map.reply, model.pool
    numbers = {
        "context_mean": context.mean,
        "context_matrix": context.matrix,
        "reply_mean": reply.mean,
        "reply_matrix": reply.matrix,
        "vectors": model.vectors,
        "rarity": model.rarity,
        "weights": model.weights,
    }
    return {
        _NETWORK: model.network,
        _NUMBERS: pack(**{name: array.astype(np.float16) for name, array in numbers.items()}),
        _TRIPLES: msgspec.json.encode([(t.head, t.relation, t.tail) for t in model.triples]),
        _TURNS: msgspec.json.encode(pool.texts),
        _POOL: pack(levels=pool.levels, pairs=pool.pairs),
    }


def load_model(trained: TrainedModel) -> Model:
    trained.require_version(VERSION)
    stored = unpack(trained.read(_NUMBERS))
    numbers = {name: array.astype(np.float32) for name, array in stored.items()}
    context, reply = (
        Projection(numbers[f"{side}_mean"], numbers[f"{side}_matrix"])
        for side in ("context", "reply")
    )
    rows = msgspec.json.decode(trained.read(_TRIPLES), type=list[tuple[str, str, str]])
    return Model(
        ReplyMap(context, reply),
        [Triple(*row) for row in rows],
        numbers["vectors"],
        numbers["rarity"],
        trained.read(_NETWORK),
        numbers["weights"],
        Pool(msgspec.json.decode(trained.read(_TURNS)), **unpack(trained.read(_POOL))),
    )
