"""The encoder: its vectors, its cache, and getting it when things go wrong."""

import json
import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from safetensors.numpy import save_file

from core.errors import SetupError
from engines.encoder import WIDTH, load_encoder
from engines.encoder.cache import VectorCache
from engines.encoder.models import CONFIG, GRAPH, MULTILINGUAL, SENTENCEPIECE, WEIGHTS

VOCABULARY, INNER, HEADS = 64, 16, 12


@pytest.fixture(scope="module")
def weights():
    """A BERT of the right shape with random weights."""
    chance = np.random.default_rng(0)
    found = {}

    def add(name, *shape, mean=0.0):
        found[name] = chance.normal(mean, 0.03, shape).astype(np.float32)

    for name, rows in (("word", VOCABULARY), ("position", 128), ("token_type", 2)):
        add(f"embeddings.{name}_embeddings.weight", rows, WIDTH)
    norms = ["embeddings"]
    for layer in (f"encoder.layer.{index}" for index in range(len(MULTILINGUAL.blend))):
        shapes = {f"attention.self.{part}": (WIDTH, WIDTH) for part in ("query", "key", "value")}
        shapes["attention.output.dense"] = (WIDTH, WIDTH)
        shapes |= {"intermediate.dense": (INNER, WIDTH), "output.dense": (WIDTH, INNER)}
        for name, shape in shapes.items():
            add(f"{layer}.{name}.weight", *shape)
            add(f"{layer}.{name}.bias", shape[0])
        norms += [f"{layer}.attention.output", f"{layer}.output"]
    for name in norms:
        add(f"{name}.LayerNorm.weight", WIDTH, mean=1)
        add(f"{name}.LayerNorm.bias", WIDTH)
    return found


@pytest.fixture(scope="module")
def folder(weights, tmp_path_factory):
    from sentencepiece import SentencePieceTrainer

    folder = tmp_path_factory.mktemp("model")
    save_file(weights, folder / WEIGHTS)
    config = {"num_hidden_layers": len(MULTILINGUAL.blend), "hidden_size": WIDTH}
    config |= {"num_attention_heads": HEADS, "layer_norm_eps": 1e-12}
    (folder / CONFIG).write_text(json.dumps(config))
    with (folder / SENTENCEPIECE).open("wb") as file:
        text = iter(["the quick brown fox jumps over a lazy dog"])
        SentencePieceTrainer.train(
            sentence_iterator=text, model_writer=file, model_type="char", minloglevel=2
        )
    return folder


def float_bert(weights, ids):
    """The blend of layers, computed plainly in floating point."""

    def dense(state, name):
        return state @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(state, name):
        state = (state - state.mean(-1, keepdims=True)) / state.std(-1, keepdims=True)
        return state * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    word, position, kind = (
        weights[f"embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    state, total = norm(word[ids] + position[: len(ids)] + kind[0], "embeddings"), 0
    for index, share in enumerate(MULTILINGUAL.blend):
        layer = f"encoder.layer.{index}"
        query, key, value = (
            dense(state, f"{layer}.attention.self.{part}").reshape(len(ids), HEADS, -1)
            for part in ("query", "key", "value")
        )
        attention = np.exp(np.einsum("ihd,jhd->hij", query, key) / np.sqrt(WIDTH / HEADS))
        mixed = np.einsum("hij,jhd->ihd", attention / attention.sum(-1, keepdims=True), value)
        mixed = dense(mixed.reshape(state.shape), f"{layer}.attention.output.dense")
        state = norm(state + mixed, f"{layer}.attention.output")
        inner = dense(state, f"{layer}.intermediate.dense")
        gelu = inner / (1 + np.exp(-1.702 * inner))
        state = norm(state + dense(gelu, f"{layer}.output.dense"), f"{layer}.output")
        total += share * state.mean(0) / np.linalg.norm(state.mean(0))
    return total / np.linalg.norm(total)


def test_the_int8_graph_agrees_with_floating_point(folder, weights, tmp_path):
    from sentencepiece import SentencePieceProcessor

    pieces = SentencePieceProcessor(model_file=str(folder / SENTENCEPIECE)).encode("lazy fox")
    expected = float_bert(weights, [0, *(piece + 1 for piece in pieces), 2])
    same, other = load_encoder(tmp_path, folder).encode(["lazy fox", "the dog"]) @ expected
    assert same > 0.998 > other


def test_knowledge_is_kept_on_disk_and_messages_are_not(folder, tmp_path):
    encoder = load_encoder(tmp_path, folder)
    kept = encoder.encode(["a dog", "a fox", "a dog"], keep=True)
    encoder.encode(["a message"])
    cache = VectorCache(next(tmp_path.rglob("vectors.sqlite")))
    assert cache.read(["a dog", "a fox", "a message"]).keys() == {"a dog", "a fox"}
    assert np.array_equal(encoder.encode(["a fox"], keep=True)[0], kept[1])
    assert kept[0] @ encoder.encode(["a dog"])[0] > 0.999


@pytest.mark.parametrize("name", ["vectors.sqlite", GRAPH])
def test_a_damaged_cache_is_made_again(folder, tmp_path, name):
    before = load_encoder(tmp_path, folder).encode(["a dog"], keep=True)
    next(tmp_path.rglob(name)).write_bytes(b"rubbish" * 100)
    assert np.array_equal(load_encoder(tmp_path, folder).encode(["a dog"], keep=True), before)
    assert VectorCache(next(tmp_path.rglob("vectors.sqlite"))).read(["a dog"])


def test_two_first_starts_share_one_cache(folder, tmp_path):
    def start(_):
        return load_encoder(tmp_path, folder).encode(["a dog", "a fox"], keep=True)

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(start, range(2))
    assert np.array_equal(first, second)
    assert len(list(tmp_path.rglob(GRAPH))) == 1


@pytest.mark.parametrize("name", [CONFIG, WEIGHTS, SENTENCEPIECE])
@pytest.mark.parametrize("content", [None, b"version https://git-lfs.github.com/spec/v1"])
def test_a_bad_folder_says_what_it_must_hold(folder, tmp_path, name, content):
    copy = shutil.copytree(folder, tmp_path / "copy", copy_function=os.symlink)
    (copy / name).unlink()
    if content:
        (copy / name).write_bytes(content)
    with pytest.raises(SetupError, match=f"must hold .*{name}"):
        load_encoder(tmp_path / "cache", copy)


def test_with_no_network_there_is_one_warning_and_no_encoder(tmp_path):
    program = "import pathlib, engines.encoder as e; print(e.load_encoder(pathlib.Path('cache')))"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        done = subprocess.run(
            [sys.executable, "-c", program], env=env, cwd=tmp_path, capture_output=True, text=True
        )
    assert done.stdout == "None\n"
    assert len(done.stderr.splitlines()) == 1
    assert "words and spelling" in done.stderr


def test_a_translation_is_closer_than_another_question(encoder):
    question, translation, other = encoder.encode(
        ["How much is delivery?", "Сколько стоит доставка?", "Where can I park?"]
    )
    assert question @ translation > question @ other + 0.3


def test_any_text_has_a_unit_vector(encoder):
    texts = ["", "😀", "\ud83d", "\0", "word " * 2000]
    for network in (encoder.multilingual, encoder.english):
        assert [np.linalg.norm(network.vector(text)) for text in texts] == pytest.approx([1] * 5)
    assert encoder.encode([]).shape == encoder.encode([], keep=True).shape == (0, WIDTH)
