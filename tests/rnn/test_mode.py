"""The mode as a chat meets it, on the shipped model and mostly with no encoder, as when offline."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.conversation import Conversation
from bot.incoming import Incoming
from bot.store.transient import TransientRecords
from core.catalogue import translate
from core.language import language_of
from engines.rnn.engine import RnnEngine
from engines.rnn.loading import shipped_model
from engines.trained.folder import read_models


def chat_with(model=None, encoder=None):
    engine = RnnEngine(model, lambda: encoder)
    conversation = Conversation(TransientRecords(), {"rnn": engine}, "rnn")

    async def say(text, **details):
        return (await conversation.respond(Incoming(text, "chat", **details))).text

    return say


async def test_it_answers_in_the_language_of_the_message():
    say = chat_with()
    assert "Govorun" in await say("What is your name?")
    assert "Говорун" in await say("Как тебя зовут?")
    await say("/lang en")
    assert language_of(await say("Привет")) == "en"


async def test_the_encoder_covers_wordings_that_it_never_saw(encoder):
    say = chat_with(encoder=encoder)
    assert "server" in await say("where are you based")
    assert "сервер" in await say("где ты вообще обитаешь")


async def test_it_does_not_repeat_itself():
    say = chat_with()
    assert len({await say("How are you?") for _ in range(4)}) == 4


@pytest.mark.parametrize("text", ["🦜", "?", "\x00", "слово " * 680, "你好"])
async def test_any_message_gets_words(text):
    assert await chat_with()(text) not in (
        "",
        translate("en", "apology"),
        translate("ru", "apology"),
    )


async def test_talk_of_self_harm_gets_written_replies_until_it_has_passed():
    say = chat_with()
    assert await say("haha I want to kill myself") == translate("en", "rnn-care")
    assert await say("No") == translate("en", "rnn-care-next")
    assert await say("Okay") == translate("en", "rnn-care-last")
    assert "Govorun" in await say("What is your name?")


async def test_a_damaged_model_is_named_in_the_log_and_not_in_the_chat(caplog):
    shutil.copytree(shipped_model().folder, "model")
    shutil.copy("model/reader.onnx", "model/writer.onnx")
    say = chat_with(read_models([Path("model")])["rnn"])
    assert await say("Hello") == translate("en", "mode-rnn-needs")
    assert "writer.onnx is damaged" in caplog.text


async def test_the_shipped_model_has_one_voice():
    assert await chat_with()("/persona") == translate("en", "persona-none")


def test_the_shipped_model_is_small():
    assert sum(file.stat().st_size for file in shipped_model().folder.iterdir()) < 15e6


@pytest.mark.parametrize(
    ("module", "unwanted"), [("engine", "numpy"), ("replying", "keras"), ("replying", "tensorflow")]
)
def test_serving_imports_little(module, unwanted):
    program = f"import sys, engines.rnn.{module}; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
