"""Keras defines and trains a network. Serving runs its export, and never imports TensorFlow."""

import os
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from core.errors import SetupError

if TYPE_CHECKING:
    import keras


def prepare_keras() -> None:
    """Call it before the first import of Keras."""
    if not all(map(find_spec, ("keras", "tensorflow", "tf2onnx"))):
        raise SetupError(
            "training needs the extra `train`: in Govorun's folder, "
            "run `.venv/bin/pip install '.[train]'`"
        )
    os.environ["KERAS_BACKEND"] = "tensorflow"
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    # oneDNN's kernels are no faster on networks this small, and announce themselves as a warning.
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")


def to_onnx(model: keras.Model) -> bytes:
    """The graph takes the model's inputs under their names, with the same free dimensions."""
    import keras

    specs = [keras.InputSpec(one.dtype, one.shape, name=one.name) for one in model.inputs]
    # Keras exports only a model that has been called.
    model([keras.ops.zeros([size or 1 for size in one.shape], one.dtype) for one in model.inputs])
    with TemporaryDirectory() as folder:
        path = Path(folder) / "graph.onnx"
        model.export(str(path), format="onnx", verbose=False, input_signature=[specs])
        return path.read_bytes()
