"""The Siamese network in Keras, and its training. Only `govorun train siamese` imports this."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random

import keras
import numpy as np
from keras import layers, ops
from numpy.typing import NDArray

from engines.encoder.vectors import Floats
from engines.ranking.interface import Entry
from engines.ranking.similarity.ranker import plain
from engines.ranking.similarity.siamese import BUCKETS, HEAD, PIECES, TOWER, pieces_of
from engines.trained.export import to_onnx

WIDTH = 64
WINDOWS = (2, 3, 4)
FILTERS = 100

_ENTRIES_PER_BATCH = 32
_DROPPED_WORDS = 0.15
_STRAY_WORDS = 0.15


def build_tower(
    width: int = WIDTH, windows: Sequence[int] = WINDOWS, filters: int = FILTERS
) -> keras.Model:
    """From a text to its features. Both texts of a pair go through this one network."""
    pieces = keras.Input((None, PIECES), dtype="int32", name="pieces")
    present = ops.expand_dims(ops.cast(ops.minimum(pieces, 1), "float32"), -1)
    counts = ops.sum(present, axis=2)
    vectors = layers.Embedding(BUCKETS, width, name="embedding")(pieces) * present
    words = layers.Dropout(0.2)(ops.sum(vectors, axis=2) / ops.sqrt(ops.maximum(counts, 1)))
    maps = [
        layers.Conv1D(filters, size, padding="same", activation="relu", name=f"window{size}")(words)
        for size in windows
    ]
    # No activation is below zero, so a padded position that is set to zero never wins.
    features = ops.max(ops.concatenate(maps, axis=-1) * ops.minimum(counts, 1), axis=1)
    return keras.Model([pieces], features)


def build_head(size: int) -> keras.Model:
    """From the features of two texts to their similarity, whichever comes first."""
    left, right = keras.Input((size,), name="left"), keras.Input((size,), name="right")
    compared = ops.concatenate([ops.abs(left - right), left * right], axis=-1)
    # It starts as a distance, so that alike texts are alike before anything is learned.
    start = keras.initializers.Constant(np.repeat([[-0.3], [0.3]], size, axis=0))
    dense = layers.Dense(1, activation="sigmoid", kernel_initializer=start, name="dense")
    return keras.Model([left, right], dense(compared))


def train(
    entries: Sequence[Entry], steps: int, seed: int, on_step: Callable[[], object] = lambda: None
) -> tuple[keras.Model, keras.Model]:
    """Wordings of one question are alike, and those of two questions are not."""
    keras.utils.set_random_seed(seed)
    tower = build_tower()
    head = build_head(tower.output_shape[-1])
    size = min(_ENTRIES_PER_BATCH, len(entries))
    trainer = _all_pairs(tower, head, size)
    rate = keras.optimizers.schedules.CosineDecay(0.005, steps)
    trainer.compile(keras.optimizers.Adam(rate), "binary_crossentropy", jit_compile=False)
    for texts, alike in islice(_batches(entries, size, Random(seed)), steps):
        trainer.train_on_batch(texts, alike)
        on_step()
    return tower, head


def export(tower: keras.Model, head: keras.Model) -> dict[str, bytes]:
    return {TOWER: to_onnx(tower), HEAD: to_onnx(head)}


def _all_pairs(tower: keras.Model, head: keras.Model, size: int) -> keras.Model:
    """Compares each text of one batch with each text of another."""
    batches = [keras.Input((None, PIECES), batch_size=size, dtype="int32") for _ in range(2)]
    left, right = (tower([batch]) for batch in batches)
    scores = head([ops.repeat(left, size, axis=0), ops.tile(right, (size, 1))])
    return keras.Model(batches, ops.reshape(scores, (size, size)))


def _batches(
    entries: Sequence[Entry], size: int, random: Random
) -> Iterator[tuple[tuple[NDArray[np.int32], ...], Floats]]:
    own, shipped = (
        [list(map(plain, entry.questions)) for entry in entries if entry.shipped == kind]
        for kind in (False, True)
    )
    vocabulary = [word for texts in own + shipped for text in texts for word in text.split()]
    # A small FAQ is not to be drowned by the small talk.
    from_own = min(len(own), size - min(len(shipped), size // 4))

    def blurred(text: str) -> str:
        """A question with one wording has to be alike with something other than itself."""
        words = [word for word in text.split() if random.random() > _DROPPED_WORDS] or text.split()
        for _ in range(sum(random.random() < _STRAY_WORDS for _ in words)):
            words.insert(random.randint(0, len(words)), random.choice(vocabulary))
        return " ".join(words)

    while True:
        chosen = random.sample(own, from_own) + random.sample(shipped, size - from_own)
        left, right = ([random.choice(texts) for texts in chosen] for _ in range(2))
        # Questions that differ only by theme or history share a wording, and are alike.
        alike = [[text in texts for texts in chosen] for text in left]
        pieces = pieces_of([*map(blurred, left), *right])
        yield (pieces[:size], pieces[size:]), np.array(alike, np.float32)
