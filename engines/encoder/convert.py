"""Rewrite a BERT checkpoint as an int8 ONNX graph and a table of token embeddings, without PyTorch.

The table is most of a multilingual model and a message needs a dozen of its rows, so it stays
out of the graph, in a file that is memory-mapped.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from engines.encoder.models import CONFIG, GRAPH, SCALES, TABLE, WEIGHTS, WIDTH, Model
from engines.encoder.vectors import Floats, quantize

_FUSED = "com.microsoft"
_TOKENS = "embeddings.word_embeddings.weight"
_ROWS_AT_ONCE = 16_384


def convert(model: Model, source: Path, target: Path) -> None:
    config = json.loads((source / CONFIG).read_text("utf-8"))
    if (config["num_hidden_layers"], config["hidden_size"]) != (len(model.blend), WIDTH):
        raise ValueError("this is another model")
    shutil.copyfile(source / model.vocabulary, target / model.vocabulary)
    _write_table(source / WEIGHTS, target)
    with safe_open(source / WEIGHTS, "numpy") as weights:
        onnx.save(_Bert(weights, config).model(), target / GRAPH)


def _write_table(checkpoint: Path, target: Path) -> None:
    with safe_open(checkpoint, "numpy") as weights:
        rows, width = weights.get_slice(_TOKENS).get_shape()
    table, scales = np.empty((rows, width), np.int8), np.empty(rows, np.float32)
    for start in range(0, rows, _ROWS_AT_ONCE):
        part = slice(start, min(start + _ROWS_AT_ONCE, rows))
        # Opened anew for each part, or every page read would stay in memory until the end.
        with safe_open(checkpoint, "numpy") as weights:
            table[part], scales[part] = quantize(weights.get_slice(_TOKENS)[part])
    np.save(target / TABLE, table)
    np.save(target / SCALES, scales)


class _Bert:
    """Builds the graph from one text's token embeddings to their mean after each layer."""

    def __init__(self, weights: Any, config: dict[str, Any]) -> None:
        self._weights = weights
        self._config = config
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def model(self) -> onnx.ModelProto:
        depth, width = self._config["num_hidden_layers"], self._config["hidden_size"]
        states = [self._embed("tokens")]
        for layer in range(depth):
            states.append(self._layer(states[-1], f"encoder.layer.{layer}"))
        layers = self._node("Concat", *states[1:], axis=0)
        means = self._node("ReduceMean", layers, axes=[1], keepdims=0)
        graph = helper.make_graph(
            self._nodes,
            "bert",
            [helper.make_tensor_value_info("tokens", TensorProto.FLOAT, [1, "length", width])],
            [helper.make_tensor_value_info(means, TensorProto.FLOAT, [depth, width])],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)

    def _embed(self, tokens: str) -> str:
        places = self._read("embeddings.position_embeddings.weight")
        places = places + self._read("embeddings.token_type_embeddings.weight")[0]
        zero, length = self._constant(np.array([0])), self._node("Shape", tokens, start=1, end=2)
        used = self._node("Slice", self._constant(places), zero, length)
        return self._add_and_norm(tokens, used, "embeddings")

    def _layer(self, state: str, name: str) -> str:
        attended = self._dense(self._attend(state, name), f"{name}.attention.output")
        state = self._add_and_norm(attended, state, f"{name}.attention.output")
        widened = self._node("Gelu", self._dense(state, f"{name}.intermediate"), domain=_FUSED)
        return self._add_and_norm(self._dense(widened, f"{name}.output"), state, f"{name}.output")

    def _attend(self, state: str, name: str) -> str:
        parts = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        weight, weight_scale, bias = self._linear(*parts)
        levels, scale, zero = outputs = [f"{state}.{part}" for part in ("levels", "scale", "zero")]
        self._nodes.append(helper.make_node("DynamicQuantizeLinear", [state], outputs))
        inputs = levels, weight, bias, scale, weight_scale, "", zero
        heads = self._config["num_attention_heads"]
        return self._node("QAttention", *inputs, domain=_FUSED, num_heads=heads)

    def _dense(self, state: str, name: str) -> str:
        weight, scale, bias = self._linear(f"{name}.dense")
        return self._node("DynamicQuantizeMatMul", state, weight, scale, "", bias, domain=_FUSED)

    def _add_and_norm(self, state: str, skipped: str, name: str) -> str:
        gain = self._constant(self._read(f"{name}.LayerNorm.weight"))
        shift = self._constant(self._read(f"{name}.LayerNorm.bias"))
        inputs, epsilon = (state, skipped, gain, shift), self._config["layer_norm_eps"]
        return self._node("SkipLayerNormalization", *inputs, domain=_FUSED, epsilon=epsilon)

    def _linear(self, *names: str) -> tuple[str, str, str]:
        """The int8 weights, their scales and the biases of linear maps laid side by side."""
        levels, scales = quantize(np.vstack([self._read(f"{name}.weight") for name in names]))
        bias = np.hstack([self._read(f"{name}.bias") for name in names])
        return self._constant(levels.T), self._constant(scales), self._constant(bias)

    def _read(self, name: str) -> Floats:
        return np.asarray(self._weights.get_tensor(name), np.float32)

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(value, name))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"{operator}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name
