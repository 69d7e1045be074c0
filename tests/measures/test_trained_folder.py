from pathlib import Path

import pytest

from core.errors import SetupError
from engines.trained.folder import read_models, write_model
from tests.command import refusal_of


def test_a_folder_says_its_kind_and_gives_back_its_files(tmp_path):
    write_model(tmp_path / "a", "rnn", 1, {"graph": b"one"})
    write_model(tmp_path / "b", "ripple", 1, {"graph": b"two"})
    models = read_models([tmp_path / "a", tmp_path / "b"])
    assert (models["rnn"].read("graph"), models["ripple"].read("graph")) == (b"one", b"two")


def test_an_earlier_model_is_replaced_whole(tmp_path):
    write_model(tmp_path / "m", "rnn", 1, {"old": b""})
    write_model(tmp_path / "m", "rnn", 2, {"new": b""})
    assert {path.name for path in tmp_path.rglob("*")} == {"m", "model.json", "new"}


def test_a_failed_write_keeps_the_earlier_model(tmp_path):
    write_model(tmp_path / "m", "rnn", 1, {"graph": b"old"})
    with pytest.raises(SetupError, match="cannot write"):
        write_model(tmp_path / "m", "rnn", 1, {"graph": b"new", "no/such/folder": b""})
    assert read_models([tmp_path / "m"])["rnn"].read("graph") == b"old"
    assert [path.name for path in tmp_path.iterdir()] == ["m"]


def test_nothing_else_is_ever_replaced(tmp_path):
    write_model(tmp_path / "m", "rnn", 1, {"graph": b""})
    with pytest.raises(SetupError, match="another folder"):
        write_model(tmp_path / "m", "ripple", 1, {})
    (tmp_path / "m" / "notes.txt").write_text("mine")
    with pytest.raises(SetupError, match="another folder"):
        write_model(tmp_path / "m", "rnn", 1, {})


def test_two_models_of_a_kind_are_refused(tmp_path):
    for name in "ab":
        write_model(tmp_path / name, "rnn", 1, {})
    with pytest.raises(SetupError, match="both rnn"):
        read_models([tmp_path / "a", tmp_path / "b"])


def test_what_is_wrong_with_a_model_is_said_in_one_line():
    ask = ("ask", "hello", "--ranking", "siamese")
    assert "govorun train siamese" in refusal_of(*ask)
    assert "not a folder that" in refusal_of(*ask, "--model", "nowhere")
    write_model(Path("future"), "siamese", 99, {})
    assert "version 99" in refusal_of(*ask, "--model", "future")
    write_model(Path("cut"), "siamese", 1, {"tower.onnx": b"whole"})
    Path("cut/tower.onnx").write_bytes(b"who")
    assert "damaged" in refusal_of(*ask, "--model", "cut")
