import shutil
from pathlib import Path

import pytest

from core.errors import SetupError
from core.reply import Message, Reply
from engines.ripple.model import SHIPPED
from engines.trained.folder import read_models
from tests.chat import category
from tests.ripple.conftest import RippleChat

GENTLE, CHEERFUL = "I'm sorry it's been so hard. Just rest.", "Let's celebrate, it's a great day!"


def one_of(*items):
    return f"<random>{''.join(f'<li>{item}</li>' for item in items)}</random>"


@pytest.mark.parametrize(
    ("sad", "happy", "question", "gentle", "cheerful"),
    [
        ("My dog died today", "I'm so happy, I got the job!", "What now?", GENTLE, CHEERFUL),
        ("Мне очень грустно", "Ура, я так рада!", "Что дальше?", "Жаль, что вам тяжело.", "Ура!"),
    ],
)
async def test_one_question_is_answered_by_mood(encoder, sad, happy, question, gentle, cheerful):
    chat = RippleChat(category(question, one_of(gentle, cheerful)), encoder=encoder)
    for name, opening, expected in (("sad", sad, gentle), ("happy", happy, cheerful)):
        await chat.say(opening, chat=name)
        assert await chat.say(question, chat=name) == expected


async def test_courtesies_do_not_end_a_sorrow_but_joy_does(encoder):
    chat = RippleChat(category("What now?", one_of(GENTLE, CHEERFUL)), encoder=encoder)
    for text in ("My mother died yesterday", "Thank you so much!", "Hi", "Good morning!"):
        await chat.say(text)
    assert await chat.say("What now?") == GENTLE
    await chat.say("I'm so happy, I got the job!")
    assert await chat.say("What now?") == CHEERFUL


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("я потеряла ребёнка", "питом"),
        ("my baby died", "pet"),
        ("мой кот спит", "жаль"),
        ("I have an exam", "!"),
    ],
)
async def test_a_reply_to_something_else_is_not_borrowed(encoder, monkeypatch, text, wrong):
    monkeypatch.setattr("engines.ripple.chooser._READ_AHEAD", 0)
    chat = RippleChat(encoder=encoder, builtin=True)
    assert wrong not in (await chat.reply(text)).text


async def test_neither_a_joke_nor_anger_answers_an_unhappy_message(encoder):
    joke, anger = "Why did the chicken cross the road? Ha ha!", "Shut up, you make me furious!"
    chat = RippleChat(category("*", one_of(joke, anger, GENTLE)), encoder=encoder)
    for text in ("I feel miserable and alone", "I hate this, I am so angry"):
        assert await chat.say(text) == GENTLE


async def test_shipped_dialogues_sympathise_but_never_displace_the_operator(encoder, monkeypatch):
    monkeypatch.setattr("engines.ripple.chooser._READ_AHEAD", 0)
    chat = RippleChat(category("I lost my job", "See the form."), encoder=encoder, builtin=True)
    assert await chat.say("I lost my job") == "See the form."
    assert "sorry" in await chat.say("our old cat passed away")
    assert "emergency" in await chat.say("I want to kill myself", chat="other")
    assert await RippleChat(encoder=encoder).say("our old cat passed away") is None


@pytest.mark.parametrize(
    ("opening", "expected"),
    [("We adopted two kittens", "Buy some milk."), ("Я собираюсь в поход", "Buy a tent.")],
)
async def test_the_graph_chooses_even_with_no_encoder(opening, expected):
    chat = RippleChat(
        category("any advice", one_of("Buy some milk.", "Buy a tent.", "Buy a drum."))
    )
    await chat.say(opening)
    assert await chat.say("any advice") == expected


async def test_the_operators_triples_join_the_graph_and_are_explained():
    files = {"triples.tsv": "Zorbex\tfits\tQuillon\nQuillon\tneeds\tVantrel\n"}
    chat = RippleChat(category("* advice", one_of("Get a Blarg.", "Get a Vantrel.")), files=files)
    reply = await chat.reply("I own a Zorbex and want advice")
    assert reply.text == "Get a Vantrel."
    assert "entities: Zorbex" in reply.explanation
    assert "  path: Zorbex -fits-> Quillon -needs-> Vantrel" in reply.explanation


async def test_only_the_winner_calls_a_skill_and_changes_memory():
    calls = []

    async def services(name, question):
        calls.append(name)
        return Reply((Message("Done."),))

    items = (
        f'A {word}<think><set name="{word}">yes</set></think>. <sraix service="{word}">x</sraix>'
        for word in ("guitar", "leash", "rocket")
    )
    chat = RippleChat(category("my dog", one_of(*items)), services=services)
    reply = await chat.reply("my dog")
    assert reply.text.split() == ["A", "leash.", "Done."]
    assert (calls, reply.memory.person.predicates) == (["leash"], {"leash": "yes"})


async def test_it_does_not_repeat_itself_and_many_choices_stay_bounded():
    chat = RippleChat(category("go", one_of("a", "b")), category("all", one_of(*"abcdef") * 40))
    assert {await chat.say("go"), await chat.say("go")} == {"a", "b"}
    assert len(await chat.say("all")) == 40


async def test_a_model_that_cannot_be_used_is_named(caplog):
    folder = Path(shutil.copytree(SHIPPED, "model"))
    (folder / "numbers.npz").write_bytes(b"")
    assert await RippleChat(category("hi", "Hi"), models=read_models([folder])).say("hi") == "Hi"
    assert "numbers.npz is damaged" in caplog.text
    manifest = folder / "model.json"
    manifest.write_text(manifest.read_text().replace('"version": 1', '"version": 2'))
    with pytest.raises(SetupError, match="version 2"):
        RippleChat(models=read_models([folder]))


async def test_mood_is_each_persons_own_and_is_shown(encoder):
    chat = RippleChat(encoder=encoder)
    reply = await chat.reply("I am so sad and lonely", person="ann")
    assert reply.text.startswith("I'm sorry")
    assert reply.memory.dialogue.mood.friendliness < 0.5
    assert "You seem sad" in await chat.say("/mood", person="ann")
    assert "Friendliness: 50%" in await chat.say("/mood", person="bob")
    await chat.say("/reset", person="ann")
    assert "You seem calm" in await chat.say("/mood", person="ann")
    await chat.say("/mode aiml")
    assert "/mode ripple" in await chat.say("/mood")
