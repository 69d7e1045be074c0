"""One small model, trained as an operator would and interrupted on the way."""

import json
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from bot.cli import rnn
from bot.cli.options import Options
from core.catalogue import translate
from core.errors import SetupError
from engines.rnn.batches import Examples
from engines.rnn.checkpoint import Checkpoint
from engines.rnn.corpus import Pair
from engines.rnn.evaluation import prompt_of
from engines.rnn.loading import load_talker
from engines.trained.export import prepare_keras
from engines.trained.folder import read_models
from tests.chat import write_knowledge
from tests.rnn.test_mode import chat_with

pytest.importorskip("tensorflow")
prepare_keras()
# TensorFlow's tracer sets off one of these for each kind of node in Python's syntax tree.
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:gast")

LINES = [
    (("Tea or coffee?", "Green tea, please."), "Ann Lee"),
    (("Tea or coffee?", "Black coffee for me."), "Bob"),
    (("Где ты?", "Уже еду домой."), "Ann Lee"),
    (("How was it?", "Total shit."), "Bob"),
    (("Hot drink?", "Yes", "Which?", "Cocoa."), ""),
    (("Cold drink?", "Sure", "Which?", "Lemonade."), ""),
]


@pytest.fixture(scope="module", autouse=True)
def logging_left_alone():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.logs.configure", lambda secrets: None)
        yield


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("rnn") / "talk.jsonl"
    lines = [{"turns": turns, "speakers": [who] * len(turns)} for turns, who in LINES]
    path.write_text("\n".join(map(json.dumps, lines * 10)))
    return path


@pytest.fixture(scope="module")
def training(source):
    """The model, and the step of each checkpoint that the three runs wrote."""
    steps, write = [], Checkpoint.write

    def interrupt_once(checkpoint, standing, *arrays):
        write(checkpoint, standing, *arrays)
        steps.append(standing.step)
        if len(steps) == 3:
            raise KeyboardInterrupt

    def interrupt(*_):
        raise KeyboardInterrupt

    out = source.with_name("model")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Checkpoint, "write", interrupt_once)
        with pytest.raises(KeyboardInterrupt):
            rnn.train(source, out=out, epochs=70, no_meaning=True)
        assert not out.exists()
        patch.setattr("engines.rnn.training.reinforce", interrupt)
        with pytest.raises(KeyboardInterrupt):
            rnn.train(source, out=out, epochs=70, no_meaning=True, rl=True)
        rnn.train(source, out=out, epochs=70, no_meaning=True)
    return read_models([out])["rnn"], steps


@pytest.fixture
def model(training):
    return training[0]


def test_an_interrupted_run_goes_on_and_leaves_only_the_model(training, source):
    model, steps = training
    assert steps == sorted(set(steps))
    assert {path.name for path in source.parent.iterdir()} == {"talk.jsonl", "model"}
    assert model.read("loss.png").startswith(b"\x89PNG")


async def test_the_earlier_turn_is_used(model):
    say = chat_with(model)
    assert await say("Which?", quoted="Yes") == "Cocoa."
    assert await say("Which?", quoted="Sure") == "Lemonade."


async def test_a_persona_changes_the_reply_and_only_admins_choose_it(model):
    async def member():
        return False

    say = chat_with(model)
    assert await say("/persona bob", group=True, is_admin=member) == translate("en", "admins-only")
    assert await say("/persona Eve") == translate("en", "persona-unknown")
    assert await say("/persona ann") == translate("en", "persona-set", name="Ann Lee")
    assert await say("Tea or coffee?") == "Green tea, please."
    await say("/persona BOB")
    assert await say("Tea or coffee?") == "Black coffee for me."
    assert "shit" not in await say("How was it?")
    await say("/persona off")
    assert await say("/persona") != translate("en", "persona-current", name="Bob")


def test_the_export_agrees_with_keras(model):
    from engines.rnn.export import restore

    talker = load_talker(model, lambda: None)
    pairs = [
        Pair(("Tea or coffee?",), "Green tea, please.", "en", "Ann Lee"),
        Pair(("Hello there", "Where is the coffee?"), "Black coffee, Уже еду.", "en", "Bob"),
        Pair(("Где?",), "Где чай", "ru"),
    ]
    # Keras gets the three in one padded batch, as in training; the export gets each alone.
    batch = Examples(pairs, talker.design, talker.vocabulary, None).clean(np.arange(3))
    chances, _, _ = restore(model, talker.design)(*map(np.asarray, batch))
    for pair, expected in zip(pairs, -chances.numpy(), strict=True):
        exported = talker.surprise(prompt_of(pair), pair.reply)
        assert exported == pytest.approx(expected[: len(exported)], rel=0.05, abs=0.15)


def test_eval_prints_its_figures(model, source, capsys):
    rnn.evaluate(source, pairs=20, json=True, options=Options(model=[model.folder]))
    report = json.loads(capsys.readouterr().out)
    assert (report["pairs"], report["reproduced"]) == (20, 1)
    assert 1 <= report["perplexity"] < 1.3
    assert 0 < report["distinct_2"] < 1


def test_self_play_changes_the_weights_and_keeps_the_grammar(model, source):
    rnn.train(source, out=Path("tuned"), rl=True, rounds=2, base=model.folder, no_meaning=True)
    tuned = read_models([Path("tuned")])["rnn"]
    assert tuned.read("writer.onnx") != model.read("writer.onnx")
    talker = load_talker(tuned, lambda: None)
    prompt = replace(prompt_of(Pair(("Где ты?",), "", "ru")), speaker="Ann Lee")
    assert talker.propose(prompt)[0].text == "Уже еду домой."


async def test_the_word_index_network_learns_one_pair():
    [sheet] = write_knowledge(files={"a.csv": "Question,Answer\nHello. How are you?,Hi! Fine.\n"})
    rnn.train(sheet, out=Path("jordan"), arch="jordan")
    assert (
        await chat_with(read_models([Path("jordan")])["rnn"])("hello. how are you?") == "Hi! Fine."
    )


def test_mistaken_flags_are_refused_before_any_training(source):
    with pytest.raises(SetupError, match="name the dialogues"):
        rnn.train(out=Path("m"))
    with pytest.raises(SetupError, match="needs --rl"):
        rnn.train(source, out=Path("m"), base=Path("other"))
    with pytest.raises(SetupError, match="name another folder"):
        rnn.train(source, out=source.parent)
