"""A network as files: its weights for more training, and three int8 graphs for serving."""

import logging
import warnings
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import keras
import numpy as np
from safetensors.numpy import load, save

from engines.encoder import WIDTH
from engines.rnn.checkpoint import listed, named
from engines.rnn.design import MATCHER, READER, WEIGHTS, WRITER, Design
from engines.rnn.network import HIDDEN, PERSONA, Network, Tensor
from engines.trained.export import to_onnx
from engines.trained.folder import TrainedModel


class _Part(keras.layers.Layer):  # type: ignore[misc]
    def __init__(self, network: Network, method: Callable[..., Tensor]) -> None:
        super().__init__()
        self.network = network
        self._method = method

    def call(self, inputs: list[Tensor]) -> Tensor:
        return self._method(*inputs)


def parts(network: Network) -> dict[str, keras.Model]:
    """Each works on one context, and on any number of replies to it."""

    def part(method: Callable[..., Tensor], **shapes: tuple[int | None, ...]) -> keras.Model:
        whole = {"source", "language", "speaker", "token", "reply"}
        inputs = [
            keras.Input(batch_shape=shape, dtype="int32" if name in whole else "float32", name=name)
            for name, shape in shapes.items()
        ]
        return keras.Model(inputs, _Part(network, method)(inputs))

    design = network.design
    return {
        READER: part(
            network.read, source=(1, None), meaning=(1, WIDTH), language=(1,), speaker=(1,)
        ),
        WRITER: part(
            network.write,
            token=(1, None),
            state=(1, None, 2 * design.decoder),
            memory=(1, None, network.memory_width),
            cue=(1, design.embedding + HIDDEN + PERSONA),
        ),
        MATCHER: part(network.match, reply=(None, None)),
    }


def export(network: Network) -> dict[str, bytes]:
    with warnings.catch_warnings():
        # The trial call before an export has a source of one token.
        warnings.filterwarnings("ignore", "You are using a softmax over axis")
        graphs = {name: _in_bytes(to_onnx(model)) for name, model in parts(network).items()}
    return graphs | {
        WEIGHTS: save(named([one.astype(np.float16) for one in network.get_weights()]))
    }


def restore(model: TrainedModel, design: Design, dropout: float = 0) -> Network:
    network = Network(design, dropout)
    network.set_weights([one.astype(np.float32) for one in listed(load(model.read(WEIGHTS)))])
    return network


def _in_bytes(graph: bytes) -> bytes:
    import onnx
    from onnxruntime.quantization import quantize_dynamic  # type: ignore[import-untyped, unused-ignore]

    with TemporaryDirectory() as folder:
        path = Path(folder) / "graph.onnx"
        # It advises a step that only convolutions gain from.
        logging.disable(logging.WARNING)
        try:
            # Seven bits, since products of eight overflow on processors that lack VNNI.
            quantize_dynamic(
                onnx.load_from_string(graph), path, ["MatMul"], per_channel=True, reduce_range=True
            )
        finally:
            logging.disable(logging.NOTSET)
        return path.read_bytes()
