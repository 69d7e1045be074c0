"""Training, measuring and using a model, through the installed command."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import data
from engines.facts.graph import Graph
from engines.knowledge.load import load
from engines.ripple.model import GRAPH, chosen_model, load_model
from tests.bot.test_cli import govorun


def write_dialogues(name, numbers):
    """Only the graph knows which part goes with which device."""
    turns = ([f"What fits my device{n}x?", f"You need part{n * 37 % 101}y."] for n in numbers)
    Path(name).write_text("".join(json.dumps({"turns": each}) + "\n" for each in turns))


@pytest.mark.usefixtures("encoder")
def test_a_trained_model_is_measured_and_answers():
    pytest.importorskip("tensorflow")
    write_dialogues("train.jsonl", range(60))
    write_dialogues("test.jsonl", range(60, 90))
    Path("g.tsv").write_text("".join(f"device{n}x\tfits\tpart{n * 37 % 101}y\n" for n in range(90)))
    trained = govorun("train", "ripple", "train.jsonl", "--graph", "g.tsv", "--out", "model")
    assert trained.returncode == 0, trained.stderr
    report = json.loads(
        govorun("eval", "replies", "test.jsonl", "--model", "model", "--json").stdout
    )
    assert list(report["map"]) == ["cosine", "retrieval", "emotion", "content", "ripple"]
    assert report["mrr"]["ripple"] > 0.9 > report["mrr"]["retrieval"]
    flags = ("--mode", "ripple", "--model", "model", "--no-builtin", "--ranking", "strict")
    assert govorun("ask", *flags, "What fits my device2x?").stdout == "You need part74y.\n"


def test_too_few_dialogues_are_refused():
    pytest.importorskip("tensorflow")
    write_dialogues("few.jsonl", range(2))
    assert "4 dialogues or more" in govorun("train", "ripple", "few.jsonl", "--out", "m").stderr


def test_the_shipped_model_holds_the_shipped_graph_and_dialogues():
    model = load_model(chosen_model({}))
    triples = load([GRAPH], builtin=False).triples
    assert len(triples) >= 2000
    assert Graph(triples).names == Graph(model.triples).names
    written = "".join(file.read_text("utf-8") for file in (data.ROOT / "dialogues").iterdir())
    assert all(text in written for text in model.pool.texts)


def test_nothing_heavy_is_imported_until_the_mode_is_used():
    code = "import sys, bot.app, bot.cli; print({'numpy', 'onnxruntime', 'keras'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
