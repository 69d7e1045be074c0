"""One converted model, run on onnxruntime."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np

from engines.encoder.cache import VectorCache
from engines.encoder.models import GRAPH, SCALES, SENTENCEPIECE, TABLE, WIDTH, Model
from engines.encoder.vectors import Floats, Levels, quantize, unit

MAX_TOKENS = 128
_BATCH = 256
_RECENT = 16
_MAX_THREADS = 8

Tokenizer = Callable[[str], list[int]]


class Network:
    """Safe to use from several threads."""

    def __init__(self, model: Model, folder: Path) -> None:
        import onnxruntime

        self._blend = np.array(model.blend, np.float32)
        self._cache = VectorCache(folder / "vectors.sqlite")
        load_tokenizer = _sentencepiece if model.vocabulary == SENTENCEPIECE else _wordpiece
        self._tokenize = load_tokenizer(folder / model.vocabulary)
        self._table = np.asarray(np.load(folder / TABLE, mmap_mode="r"))
        self._scales = np.load(folder / SCALES)
        options = onnxruntime.SessionOptions()
        # A message is too short to share out; several are run side by side instead.
        options.intra_op_num_threads = 1
        # Without this, int8 products overflow on processors that lack VNNI.
        options.add_session_config_entry("session.x64quantprecision", "1")
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, providers=["CPUExecutionProvider"]
        )
        self.vector = lru_cache(_RECENT)(self.encode)
        """`encode` for a message, which the ranker and then a mode may both ask about."""

    def encode(self, text: str) -> Floats:
        """The unit vector of a text's first `MAX_TOKENS` tokens. Nothing is stored.

        Texts are never batched: activations are quantized together, so a text's vector would
        depend on its neighbours in the batch.
        """
        *body, end = self._tokenize(text.encode(errors="ignore").decode())
        ids = [*body[: MAX_TOKENS - 1], end]
        tokens = self._table[ids] * self._scales[ids, None]
        layers = self._session.run(None, {"tokens": tokens[None]})[0]
        return unit(self._blend @ unit(layers))

    def stored(self, texts: Sequence[str]) -> Levels:
        """The directions of texts' vectors, a byte a number, kept on disk for the next start."""
        from tqdm import tqdm

        rows = np.empty((len(texts), WIDTH), np.int8)
        with (
            ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool,
            tqdm(desc="Indexing", total=len(texts), delay=2, disable=None, leave=False) as bar,
        ):
            for start in range(0, len(texts), _BATCH):
                batch = texts[start : start + _BATCH]
                known = self._cache.read(batch)
                if new := list(set(batch) - known.keys()):
                    levels, _ = quantize(np.array(list(pool.map(self.encode, new))))
                    self._cache.write(made := dict(zip(new, levels, strict=True)))
                    known |= made
                rows[start : start + _BATCH] = [known[text] for text in batch]
                bar.update(len(batch))
        return rows


def _sentencepiece(path: Path) -> Tokenizer:
    """The same ids as the model's `tokenizer.json` gives, in a sixth of the memory."""
    from sentencepiece import SentencePieceProcessor

    pieces = SentencePieceProcessor(model_file=str(path))
    start, end, unknown = 0, 2, 3
    return lambda text: [start, *(id + 1 if id else unknown for id in pieces.encode(text)), end]


def _wordpiece(path: Path) -> Tokenizer:
    import tokenizers

    pieces = tokenizers.Tokenizer.from_file(str(path)).compile()
    return lambda text: list(pieces.encode(text, padding=None, truncation=None).ids)
