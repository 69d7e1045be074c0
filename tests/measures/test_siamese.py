import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from core.errors import SetupError
from engines.ranking.similarity import siamese
from engines.trained.export import prepare_keras
from engines.trained.folder import read_models, write_model
from tests.command import output_of, replies_to

FAQ = """question,answer
How much is delivery?,Five pounds.
What does shipping cost?,Five pounds.
Is there a delivery fee?,Five pounds.
How do I reset my password?,Use the link.
I forgot my password,Use the link.
Can I return an order?,Within 14 days.
"""


@pytest.fixture(scope="module")
def training():
    try:
        prepare_keras()
    except SetupError as error:
        (pytest.fail if os.environ.get("GOVORUN_TEST_NO_SKIP") else pytest.skip)(str(error))
    from engines.ranking.similarity import siamese_training

    return siamese_training


def test_worked_example(training):
    tower, head = training.build_tower(width=1, windows=[2], filters=1), training.build_head(1)
    # Piece n + 1 has the embedding n, as piece 0 is padding.
    tower.get_layer("embedding").set_weights([np.arange(siamese.BUCKETS)[:, None] - 1])
    tower.get_layer("window2").set_weights([np.reshape([1, -1], (2, 1, 1)), np.zeros(1)])
    head.get_layer("dense").set_weights([np.array([[-1], [0.5]]), np.ones(1)])
    pieces = np.zeros((2, 3, siamese.PIECES), np.int32)
    pieces[:, :, 0] = np.add([[3, 1, 2], [0, 2, 1]], 1)
    u, v = np.split(np.asarray(tower([pieces])), 2)
    assert (u.item(), v.item()) == (2, 1)
    assert float(head([u, v])[0, 0]) == float(head([v, u])[0, 0]) == pytest.approx(0.7311, abs=1e-3)


def test_the_export_agrees_with_keras_whatever_the_padding(training, tmp_path):
    training.keras.utils.set_random_seed(0)
    tower = training.build_tower()
    head = training.build_head(tower.output_shape[-1])
    noise = np.random.default_rng(0)
    for network in (tower, head):
        network.set_weights([noise.normal(0, 0.1, one.shape) for one in network.get_weights()])
    write_model(tmp_path / "m", siamese.KIND, siamese.VERSION, training.export(tower, head))
    stored = ["hi", "сколько стоит доставка", "", "a question that is a good deal longer"]
    served = siamese.load_siamese(read_models([tmp_path / "m"])["siamese"]).scorer(stored)
    asked, *alone = (tower([siamese.pieces_of([text])]) for text in ["почём доставка", *stored])
    expected = [float(head([asked, features])[0, 0]) for features in alone]
    assert len(set(expected)) == len(stored)
    assert served("почём доставка") == pytest.approx(expected, abs=1e-5)


@pytest.mark.usefixtures("training")
def test_a_trained_model_answers_without_tensorflow(monkeypatch, tmp_path):
    Path("faq.csv").write_text(FAQ)
    output_of("train", "siamese", "faq.csv", "--no-builtin", "--out", "m", "--steps", 80)
    assert {path.suffix for path in Path("m").iterdir()} == {".json", ".onnx"}
    for name in ("keras", "tensorflow"):
        (tmp_path / f"{name}.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    flags = ("--kb", "faq.csv", "--no-builtin", "--ranking", "siamese", "--model", "m")
    fee, password, stray = replies_to(["shipping cost", "forgot password", "nice weather"], *flags)
    assert (fee["text"], password["text"]) == ("Five pounds.", "Use the link.")
    assert stray["outcome"] == "unknown"


def test_without_the_extra_the_command_names_it():
    program = "import sys; sys.modules['keras'] = None; from bot.cli import main; main()"
    command = [sys.executable, "-c", program, "train", "siamese", "--out", "m"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert ".[train]" in done.stderr
