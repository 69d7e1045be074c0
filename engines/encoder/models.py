"""The pretrained models, and the files that they come in and are turned into."""

from msgspec import Struct

CONFIG = "config.json"
WEIGHTS = "model.safetensors"
SENTENCEPIECE = "sentencepiece.bpe.model"
WORDPIECE = "tokenizer.json"

GRAPH = "graph.onnx"
TABLE = "tokens.npy"
SCALES = "scales.npy"

FORMAT = 1
"""Raised whenever the converted files, or the vectors that they give, change."""

WIDTH = 384


class Model(Struct, frozen=True):
    repository: str
    revision: str
    vocabulary: str
    blend: tuple[float, ...]
    """Each layer's share in a text's vector. Middle layers keep detail that the last one drops."""

    @property
    def name(self) -> str:
        return self.repository.rpartition("/")[2]

    @property
    def files(self) -> tuple[str, ...]:
        return CONFIG, self.vocabulary, WEIGHTS


MULTILINGUAL = Model(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    SENTENCEPIECE,
    blend=(0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1),
)
ENGLISH = Model(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    WORDPIECE,
    blend=(0, 0, 0.4, 0, 0.4, 1),
)
