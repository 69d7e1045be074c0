import pytest

from tests.chat import category
from tests.facts.chat import Chat

PRICES = """\
Electric kettle\tprice\t$25
Electric kettle\tweight\t1.2 kg
Electric kettle\tcolour\tred
Electric kettle\tdelivery price\t$3
Electric kettle\twarranty\t2 years
Toaster T-200\tprice\t$40
Toaster T-200\tweight\t2 kg
Toaster T-200\talias\tbread machine
Coffee grinder\tprice\t$18
Glass\tprice\t$2
Glasses\tprice\t$90
Диван Осло\tцена\t30 000 ₽
Диван Осло\tвес\t45 кг
Чехол для телефона\tцена\t500 ₽
France\tcapital\tParis
France\tcurrency\teuro
Spain\tcurrency\teuro
Mercury (planet)\tis a\tplanet
Mercury (planet)\tcolour\tgrey
Mercury (metal)\tis a\tmetal
Mercury (metal)\tcolour\tsilver
warranty\talias\tcovered
故宫\t门票\t60元
Galaxy S24\tprice\t$700
Galaxy S24+\tprice\t$900
Латте 0.5 л\tцена\t200 ₽
Pizza without cheese\tprice\t$8
Кружка «Не бьётся»\tцена\t300 ₽
Сборка\tцена\t900 ₽
Shop\tphone\t555-1234
Bob\tmanager\tAlice
Alice\tmanager\tDan
Иван\tначальник\tОльга
Hamlet\tauthor\tShakespeare
Shakespeare\tborn\t1564
Толстой\tнаписал\tВоскресение
"""


@pytest.fixture
def chat():
    return Chat(files={"triples.tsv": PRICES})


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("capital of France?", "France — capital: Paris"),
        ("Paris is the capital of what?", "France — capital: Paris"),
        ("Is Paris the capital of France?", "France — capital: Paris"),
        (
            "Which countries use the euro as currency?",
            "France — currency: euro\nSpain — currency: euro",
        ),
        ("Какая столица у France?", "France — capital: Paris"),
        ("How much is the electric kettle?", "Electric kettle — price: $25"),
        ("Could you tell me what the red kettle costs, please?", "Electric kettle — price: $25"),
        ("how much does the kettle weigh", "Electric kettle — weight: 1.2 kg"),
        ("what does shipping cost for the kettle?", "Electric kettle — delivery price: $3"),
        ("How long is the kettle covered?", "Electric kettle — warranty: 2 years"),
        ("Is the kettle covered by warranty?", "Electric kettle — warranty: 2 years"),
        ("T-200 price and weight", "Toaster T-200 — price: $40\nToaster T-200 — weight: 2 kg"),
        ("What's the toaster's weight in kg?", "Toaster T-200 — weight: 2 kg"),
        ("price of the bread machine", "Toaster T-200 — price: $40"),
        ("price of a glass", "Glass — price: $2"),
        ("price of glasses", "Glasses — price: $90"),
        ("What colour is the metal mercury?", "Mercury (metal) — colour: silver"),
        ("Подскажите, сколько стоит диван Осло?", "Диван Осло — цена: 30 000 ₽"),
        ("какой вес у дивана осло", "Диван Осло — вес: 45 кг"),
        ("почём диван?", "Диван Осло — цена: 30 000 ₽"),
        ("Не подскажете, сколько за диван?", "Диван Осло — цена: 30 000 ₽"),
        ("What currency does Spain use?", "Spain — currency: euro"),
        ("price of the Galaxy S24", "Galaxy S24 — price: $700"),
        ("price of the Galaxy S24+", "Galaxy S24+ — price: $900"),
        ("почём латте 0,5", "Латте 0.5 л — цена: 200 ₽"),
        ("Who is Alice's manager?", "Alice — manager: Dan"),
        ("Who is Alice the manager of?", "Bob — manager: Alice"),
        ("What did Shakespeare write?", "Hamlet — author: Shakespeare"),
        ("When was Shakespeare born?", "Shakespeare — born: 1564"),
        ("Кто написал Воскресение?", "Толстой — написал: Воскресение"),
        ("故宫的门票多少钱？", "故宫 — 门票: 60元"),
    ],
)
async def test_a_direct_question_is_answered(chat, question, answer):
    assert await chat.say(question) == answer


@pytest.mark.parametrize(
    "question",
    [
        "population of France?",
        "capital of Peru?",
        "France",
        "What is the weather in the capital of France?",
        "How much does it cost to repair the kettle?",
        "How much does the coffee grinder weigh?",
        "How much is coffee?",
        "How much is the blue kettle?",
        "сколько стоит телефон?",
        "What colour is mercury?",
        "and its weight?",
        "Which items are not the colour red?",
        "How much is a pizza with cheese?",
        "сколько стоит диван без сборки?",
        "сколько стоит сборка дивана?",
        "How much does the kettle warranty cost?",
        "How much does the kettle use?",
        "The kettle is too expensive",
        "сколько у вас диванов?",
        "Why did Shakespeare write Hamlet?",
        "When did Shakespeare write Hamlet?",
        "Where was Shakespeare born?",
        "Who is Dan's manager?",
        "What is the capital of Paris?",
        "кто начальник Ольги?",
    ],
)
async def test_it_abstains_when_unsure(chat, question):
    assert await chat.say(question) is None


@pytest.mark.parametrize(
    ("earlier", "question", "answer"),
    [
        (["How much is the kettle?"], "and its weight?", "1.2 kg"),
        (["How much is the kettle?", "its weight?", "thanks"], "what colour is it?", "red"),
        (["How much is the kettle?"], "and the toaster T-200?", "$40"),
        (["How much is the kettle?", "and the T-200?"], "how heavy is it?", "2 kg"),
        (["сколько стоит диван Осло"], "а сколько он весит?", "45 кг"),
        (["Paris is the capital of what?"], "and its currency?", "euro"),
        ([], "How much is the kettle? And its weight?", "1.2 kg"),
        (["How much is the kettle?", "How much is the blender?"], "and its weight?", None),
        (["price of the kettle and the grinder"], "and its weight?", None),
        (["How much is the kettle?"], "How much do you weigh?", None),
        (["Do you sell toasters?"], "How much are they?", "$40"),
        (["сколько стоит диван", "сколько весит?"], "а цена какая?", "30 000 ₽"),
        (["How much is a toaster lid?"], "and its weight?", None),
        (["How much is the kettle?", "How much is a phone?"], "what colour is it?", None),
        (["сколько стоит диван"], "спасибо, не стоит", None),
    ],
)
async def test_a_follow_up_is_resolved_from_history(chat, earlier, question, answer):
    for text in earlier:
        await chat.say(text)
    said = await chat.say(question)
    assert (said and said.rpartition(": ")[2]) == answer


async def test_one_chats_focus_is_not_anothers(chat):
    await chat.say("How much is the kettle?", chat="one")
    assert await chat.say("and its weight?", chat="other") is None


async def test_the_operators_answer_stands_and_a_catch_all_yields():
    own = category("capital of France", "Ask our guide."), category("*", "Pardon?")
    chat = Chat(*own, files={"world.triples.tsv": PRICES})
    assert await chat.say("Capital of France?") == "Ask our guide."
    reply = await chat.reply("currency of France?")
    assert reply.text == "France — currency: euro"
    assert reply.candidates[0].source == "world.triples.tsv:16"


async def test_small_talk_does_not_steal_a_fact_question():
    chat = Chat(files={"triples.tsv": PRICES}, builtin=True)
    assert await chat.say("What is the capital of France?") == "France — capital: Paris"
    assert "—" not in await chat.say("How old are you?")
    assert (await chat.say("Hello! How much is the kettle?")).endswith("price: $25")


async def test_a_long_answer_is_cut_short():
    chat = Chat(files={"triples.tsv": "".join(f"item {n}\tcolour\tred\n" for n in range(50))})
    assert (await chat.say("Which items have the colour red?")).endswith("…and 30 more.")
