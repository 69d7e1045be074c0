"""The shipped patterns, through `govorun ask` with every provider on loopback."""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest

from core.errors import UserError
from engines.knowledge.load import load
from engines.ranking.entries import entries_of
from skills.kit.expression import evaluate
from skills.kit.money import read_exchange
from skills.kit.place_names import read_mention
from skills.kit.vocabulary import members

# Each chat is a message, a part of its answer, the next message and so on.
CHATS = [
    ("Какая погода в Казани?", "Казань, Татарстан", "А завтра?", "Россия\nЗавтра"),
    ("какая завтра погода в Нижнем Новгороде", "\nЗавтра", "а в Москве?", "Москва, Россия\nЗавтра"),
    ("Погода на выходных в Казани", "Суббота", "а сейчас?", "Сейчас"),
    ("Какая погода?", "Для какого места?", "Казань", "Казань, Татарстан"),
    ("What's the weather like in Lisbon?", "Portugal\nNow", "and in Paris?", "France\nNow"),
    ("will it rain tomorrow in Lisbon", "\nTomorrow", "And on Monday?", "\nMonday"),
    ("weather in Paris, Texas", "Paris, Texas", "what about the weekend?", "States\nSaturday"),
    ("который час в Токио", "(UTC+09:00)", "а в Москве?", "(UTC+03:00)"),
    ("Который час?", "Где именно?", "Токио", "(UTC+09:00)"),
    ("Сколько времени в Токио?", "Токио, Япония"),
    ("What time is it in Tokyo?", "(UTC+09:00)", "And in Paris?", "Paris, Île-de-France"),
    ("100 долларов в рублях", "137,00 RUB", "а в евро?", "100 USD = 80,00 EUR"),
    ("Какой курс евро?", "1 EUR = 101,71 RUB", "а доллара?", "1 USD = 81,37 RUB"),
    ("Сколько рублей в 5 евро?", "5 EUR = "),
    ("How much is $1,000 in euros?", "= 800.00 EUR", "and in rubles?", "81,370.00 RUB"),
    ("convert 20 pounds to dollars", "20 GBP = 30.00 USD"),
    ("what's 15% of 80", "= 12", "What is 2 + 2 * 2?", "= 6", "what is 7 times 8", "= 56"),
    ("Сколько будет 2+2?", "= 4", "сколько будет 15% от 80", "= 12", "корень из 81", "= 9"),
    ("2+2", "= 4", "12 + 30 = ?", "= 42"),
    ("5 miles in km", "= 8.04672 km", "convert 212°F to Celsius", "= 100 °C"),
    ("переведи 5 миль в км", "= 8,04672 km"),
    ("Переведи на немецкий: доброе утро", "Перевод на немецкий"),
    ("Как будет кошка по-английски?", "Перевод на английский"),
    ("How do you say good morning in French?", "French · translated"),
    ("Look up numbats on Wikipedia", "About Numbat", "Найди в Википедии намбат", "Википедия"),
    ("Найди картинку панды", "Panda 1", "Ещё", "Panda 2", "ещё одну", "Panda 3"),
    ("/weather Казань", "Сейчас", "а завтра?", "Россия\nЗавтра"),
    ("/weather Lisbon", "Now", "and tomorrow?", "Portugal\nTomorrow"),
    ("/time Токио", "Япония", "а в Москве?", "(UTC+03:00)"),
    ("/time Tokyo", "Japan", "and in Paris?", "France: "),
    ("/rate 100 долларов", "RUB", "а в евро?", "80,00 EUR"),
    ("/rate 100 usd", "EUR", "and in rubles?", "8,137.00 RUB"),
    ("/image панда", "Panda 1", "ещё", "Panda 2"),
    ("/image panda", "Panda 1", "more", "Panda 2"),
    ("Could you tell me what the weather is like in Lisbon tomorrow?", "Portugal\nTomorrow"),
    ("Hey, is it going to rain in Lisbon on Saturday?", "\nSaturday", "what about Paris", "France"),
    ("What's tomorrow's weather in Lisbon?", "Portugal\nTomorrow"),
    ("In Lisbon, what's the weather like today?", "Portugal\nNow"),
    ("how cold is it in Tokyo right now", "Japan\nNow", "Paris weather", "France\nNow"),
    ("Подскажите, пожалуйста, какая завтра погода в Казани?", "Россия\nЗавтра"),
    ("сколько градусов в Москве", "Москва, Россия\nСейчас", "а в пятницу?", "\nПятница"),
    ("в Москве завтра будет дождь?", "Россия\nЗавтра", "в Путилково какая погода?", "Путилково"),
    ("а послезавтра в Казани какая погода будет", "Татарстан, Россия\nПятница"),
    ("какая завтра в Казани погода?", "Татарстан, Россия\nЗавтра"),
    ("Excuse me, what time is it in Tokyo?", "Japan", "In Paris, what's the time?", "France: "),
    ("скажи, сколько в Москве времени", "(UTC+03:00)", "время в Токио", "(UTC+09:00)"),
    ("Can you convert 50 euros to dollars, please?", "62.50 USD", "usd to eur", "0.80 EUR"),
    ("What's the exchange rate between pounds and dollars?", "1 GBP = 1.50 USD"),
    ("100 долларов это сколько евро", "80,00 EUR", "Подскажите курс евро к доллару", "1,25 USD"),
    ("How many feet are in a mile?", "5,280 ft", "сколько грамм в 2 кг", "000 g"),
    ("divide 10 by 4", "= 2.5", "сколько будет два плюс два", "= 4"),
    ("What's the Spanish for cat?", "Spanish · ", "translate this to German", "What shall I"),
    ("Можешь перевести кошка на японский?", "на японский", "переведи это", "Что перевести?"),
    ("Show me a picture of a red panda", "Panda 1", "покажи фото панды", "Panda 1"),
    ("what is 20% of a thousand", "= 200", "сто долларов в евро", "80,00 EUR"),
    ("Find the song Day Bus", "Route 9 — Day Bus"),
    ("Ask Wolfram the mass of Mars", "GOVORUN_WOLFRAM_KEY"),
]
NOT_FOR_SKILLS = [
    "А завтра?",
    "and in Paris?",
    "Ещё",
    "What is 24/7 support?",
    "What is the delivery time in Kazan?",
    "What time is it open until?",
    "How much is 2 tickets in euros?",
    "Can I pay 100 dollars in euros?",
    "Do you deliver in bad weather in winter?",
    "Show me a picture of the blue sofa",
    "8 800 555 35 35",
    "Сколько времени в пути заказ?",
    "Сколько стоит доставка в рублях?",
    "Сколько будет стоить 2 стула?",
    "500 рублей в месяц это со скидкой?",
    "Переведи деньги на карту",
    "Курс английского",
    "Погода сегодня грустная",
    "What's the weather policy for outdoor classes?",
    "Is the class cancelled if it is raining?",
    "What is the temperature in the pool?",
    "Is it hot?",
    "What's the time for check-in?",
    "What is your exchange rate for euros?",
    "Do you translate documents into English?",
    "160 x 200",
    "Сколько градусов в сауне?",
    "Сколько сейчас времени на возврат?",
    "Влияет ли сезон и погода на доставку?",
    "Как будет проходить урок на английском?",
    "2 часа в день",
    "What is the conversion rate of your ads?",
    "Сколько стоит 160*200?",
    "Доставка сколько времени в Москве?",
    "500 баллов в рублях",
    "Покажите фото дивана",
]


@pytest.fixture
def ask(internet):
    async def ask(messages, *options, **settings):
        """The answers to (chat, text) pairs."""
        named = {**internet.urls(), **settings}
        process = await asyncio.create_subprocess_exec(
            Path(sys.executable).with_name("govorun"),
            *("ask", "--json", "--ranking", "strict", *options),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {f"GOVORUN_{name.upper()}": value for name, value in named.items()},
        )
        lines = (json.dumps({"chat": str(chat), "text": text}) + "\n" for chat, text in messages)
        output, _ = await process.communicate("".join(lines).encode())
        answers = [json.loads(line) for line in output.splitlines()]
        assert len(answers) == len(messages)
        return answers

    return ask


async def test_requests_and_follow_ups_reach_their_skill(ask):
    messages = [(number, text) for number, chat in enumerate(CHATS) for text in chat[::2]]
    expected = [part for chat in CHATS for part in chat[1::2]]
    turns = zip(messages, expected, await ask(messages), strict=True)
    wrong = {
        text: answer["text"] for (_, text), part, answer in turns if part not in answer["text"]
    }
    assert not wrong


async def test_a_shops_questions_are_left_alone(ask, internet):
    answers = await ask(list(enumerate(NOT_FOR_SKILLS)), wolfram_key="key")
    taken = [
        text
        for text, answer in zip(NOT_FOR_SKILLS, answers, strict=True)
        if any(each["source"].startswith("skills/") for each in answer["candidates"])
    ]
    assert not taken
    assert not internet.seen


async def test_a_text_to_translate_may_have_several_sentences(ask, internet):
    texts = ["Переведи на английский: Привет. Как дела", 'How do you say "Why? Who?" in French']
    texts.append("What's the Spanish for cat? And where is my order?")
    await ask(list(enumerate(texts)))
    sent = [request.query["q"] for request in internet.seen["mymemory"]]
    assert sent == ["Привет. Как дела", "Why? Who", "cat"]


async def test_a_picture_is_sought_by_its_base_form_and_never_of_the_shop(ask, internet):
    await ask([(1, "Найди картинку рыжего кота"), (2, "Покажи фото вашего зала")])
    assert [request.query["q"] for request in internet.seen["openverse"]] == ["рыжий кот"]


@pytest.mark.parametrize(
    ("name", "understood"),
    [
        ("currency", lambda word: read_exchange(f"5 {word}", "en").amount == 5),
        ("multiplier", lambda word: read_exchange(f"5 {word} usd", "en").amount >= 5000),
        ("rate-en", lambda word: read_exchange(f"{word} usd to eur", "en").base == "USD"),
        ("unit", lambda word: evaluate(f"5 {word} to {word}", "en").number == 5),
        ("within-en", lambda word: evaluate(f"how many m {word} 1 km", "en").number == 1000),
        ("operator-en", lambda word: evaluate(f"6 {word} 4", "en").number),
        ("operator-ru", lambda word: evaluate(f"6 {word} 4", "ru").number),
        ("function", lambda word: evaluate(f"{word} 8", "en").number),
        ("sum-en", lambda words: evaluate(f"{words} 2 + 2", "en").number == 4),
        ("sum-ru", lambda words: evaluate(f"{words} 2 + 2", "ru").number == 4),
        ("digit", lambda word: evaluate(word, "en").number),
        ("day-en", lambda word: read_mention(f"{word} in Oslo").place == "Oslo"),
        ("day-ru", lambda word: read_mention(f"в Осло {word}").place == "Осло"),
    ],
)
def test_the_skills_understand_what_the_sets_let_through(name, understood):
    def fails(word):
        try:
            return not understood(word)
        except UserError:
            return True

    assert not list(filter(fails, members(name)))


async def test_every_listed_language_is_understood(chat, internet):
    for language in members("language-en") + members("language-ru") + members("adverb-ru"):
        await chat.say(f"/translate {language}: 42")
        assert internet.seen["mymemory"].pop().query["q"] == "42", language


def test_a_mere_likeness_never_calls_a_skill():
    shipped = [each for each in load([]).categories if each.file.startswith("skills/")]
    assert shipped
    assert not entries_of(shipped)


async def test_an_operator_calls_a_skill_and_switches_one_off(ask, internet, tmp_path):
    knowledge = tmp_path / "shop.aiml"
    knowledge.write_text(
        "<aiml><category><pattern>Price of * chairs</pattern><template>"
        'In euros <sraix service="calc"><star/> * 40 - 10%</sraix></template></category></aiml>'
    )
    messages = [(1, "Price of 3 chairs"), (1, "Weather in Lisbon")]
    answers = await ask(messages, "--kb", knowledge, skills_off="weather")
    assert [answer["text"] for answer in answers] == ["In euros\n= 108", "I can't do that here."]
    assert not internet.seen


async def test_answers_are_translated_but_translations_are_not(ask, internet, tmp_path):
    knowledge = tmp_path / "shop.csv"
    knowledge.write_text("question,answer\nHow much is delivery?,Триста рублей\n", "utf-8")
    internet.serve("yandex", *({"translations": [{"text": text}]} for text in ("300", "кот", "?")))
    messages = [(1, "How much is delivery?"), (1, "Translate cat into Russian")]
    price, word = await ask(messages, "--kb", knowledge, yandex_key="key")
    assert price["text"] == "300"
    assert word["text"].startswith("кот\n")
