"""The learned ranker, with the real encoder and with none."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.calibration_atlas import spread_of_lemmas
from benchmarks.cases import small_talk
from core.language import LANGUAGES
from core.reply import Outcome
from engines.encoder import Encoder
from engines.ranking.interface import MAX_HITS, MAX_OFFERS, Entry, Query
from engines.ranking.learned import LearnedRanker
from engines.ranking.learned.atlas import atlas
from engines.ranking.learned.families import families
from engines.ranking.learned.judge import judges
from engines.ranking.learned.texts import plain

ENGLISH = [
    Entry(("How much is delivery?",), "Five pounds anywhere in the country."),
    Entry(("What are your opening hours?",), "Every day from nine to six."),
    Entry(("What if my order is damaged?",), "Send us a photo and we will replace it."),
    Entry(("Do you sharpen skates?",), "Yes, while you wait."),
    Entry(("How do I reset my password?",), "Use the link on the sign-in page."),
]
RUSSIAN = [
    Entry(("Сколько стоит доставка?",), "Триста рублей по всему городу."),
    Entry(("Какой у вас график работы?",), "Каждый день с девяти до шести."),
    Entry(("Что делать, если товар повреждён?",), "Пришлите фото, и мы его заменим."),
    Entry(("Вы точите коньки?",), "Да, при вас."),
    Entry(("Как восстановить пароль?",), "По ссылке на странице входа."),
]
DELIVERY, HOURS, DAMAGE, SKATES, PASSWORD = range(5)
SMALL_TALK = [
    Entry(("How are you?", "How are things?", "How is it going?"), "Fine.", shipped=True),
    Entry(("Как дела?", "Как ты?", "Как жизнь?", "Привет"), "Хорошо.", shipped=True),
    Entry(("How much do you weigh?", "What is your weight?"), "Nothing.", shipped=True),
    Entry(("What are your opening hours?",), "I never close.", shipped=True),
]


def answer(ranker, text, **context):
    ranking = ranker.rank(Query(text, **context))
    return ranking.hits[0].entry if ranking.outcome is Outcome.ANSWERED else None


@pytest.fixture(scope="module")
def english(encoder):
    return LearnedRanker(ENGLISH + SMALL_TALK, encoder)


@pytest.fixture(scope="module")
def russian(encoder):
    return LearnedRanker(RUSSIAN + SMALL_TALK, encoder)


@pytest.fixture(params=["meaning", "one encoder", "words"])
def build(request):
    encoder = None if request.param == "words" else request.getfixturevalue("encoder")
    if request.param == "one encoder":
        encoder = Encoder(encoder.multilingual)
    return lambda entries: LearnedRanker(entries, encoder)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("what does shipping cost", DELIVERY),
        ("when do you shut tonight?", HOURS),
        ("my vase arrived cracked", DAMAGE),
        ("do you guys do skate sharpening", SKATES),
        ("HOW DO I RESET MY PASWORD", PASSWORD),
        ("во сколько вы открываетесь?", HOURS),
        ("рщц ьгср шы вудшмукн", DELIVERY),
        ("how much is bitcoin", None),
        ("what is the capital of Peru", None),
    ],
)
def test_english_knowledge(english, text, expected):
    assert answer(english, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("а доставка у вас почём?", DELIVERY),
        ("забыла пароль", PASSWORD),
        ("можно у вас наточить коньки", SKATES),
        ("what time do you open", HOURS),
        ("crjkmrj cnjbn ljcnfdrf", DELIVERY),
        ("skolko stoit dostavka?", DELIVERY),
        ("сколько стоит биткоин", None),
        ("how much is bitcoin", None),
    ],
)
def test_russian_knowledge(russian, text, expected):
    assert answer(russian, text) == expected


def test_only_the_operators_common_questions_borrow(english):
    assert english.borrowed == {
        DELIVERY: "delivery-cost",
        HOURS: "opening-hours",
        DAMAGE: "damaged-goods",
        PASSWORD: "reset-password",
    }


def test_the_explanation_names_the_family_and_the_reading(russian):
    explanation = "\n".join(russian.rank(Query("skolko stoit dostavka")).explanation)
    assert 'read as "сколько стоит доставка"' in explanation
    assert "delivery-cost" in explanation


def test_small_talk_and_the_operators_questions_keep_their_own(build):
    ranker = build(ENGLISH + SMALL_TALK)
    assert answer(ranker, "so how are things going") == len(ENGLISH)
    assert answer(ranker, "ghbdtn") == len(ENGLISH) + 1
    assert answer(ranker, "and what are your opening hours") == HOURS


def test_an_unsure_match_is_offered_and_small_talk_never_is(encoder):
    repairs = [Entry((f"How much is it to repair a {thing}?",)) for thing in ("bike", "scooter")]
    ranker = LearnedRanker(repairs + SMALL_TALK, encoder)
    ranking = ranker.rank(Query("how much are repairs"))
    assert ranking.outcome is Outcome.SUGGESTED
    assert {offer.entry for offer in ranking.offers} == {0, 1}


GYM = [
    Entry(("Выдаёте ли вы полотенца?",), "Да, бесплатно."),
    Entry(("Есть ли скидки для студентов?",), "10% по студенческому."),
    Entry(("Есть ли скидки для пенсионеров?",), "15% днём."),
    Entry(("а пилатес есть?",), "По вторникам."),
    Entry(("Есть ли бассейн?",), "Да, 25 метров."),
    Entry(("Какой у вас график работы?",), "С 7 до 23."),
]


@pytest.fixture(scope="module")
def gym(encoder):
    return LearnedRanker(GYM + small_talk(), encoder)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("а полотенце дадут?", 0), ("а студентам дешевле?", 1), ("есть занятия пилатесом?", 3)],
)
def test_one_telling_word_finds_its_question(gym, text, expected):
    assert answer(gym, text) == expected


@pytest.mark.parametrize("text", ["а сауна есть?", "Казань", "сколько стоит биткоин"])
def test_a_subject_that_the_knowledge_lacks_gets_no_offers(gym, text):
    assert gym.rank(Query(text)).outcome is Outcome.UNKNOWN


@pytest.mark.parametrize("text", ["у вас можно с собакой?", "а в субботу?"])
def test_a_customers_question_is_not_taken_for_small_talk(gym, text):
    assert answer(gym, text) not in range(len(GYM), len(GYM + small_talk()))


def test_a_question_of_an_uncovered_family_does_not_get_its_neighbours_answer(russian):
    assert answer(russian, "сколько идёт доставка") is None


def test_a_subject_named_in_passing_does_not_take_the_question(encoder):
    goods = [Entry((f"Какой у вас есть {drink}?",)) for drink in ("чай", "кофе")]
    ranker = LearnedRanker([Entry(("Можно ли вернуть товар?",)), *goods, *RUSSIAN], encoder)
    assert answer(ranker, "хочу сдать чай обратно") == 0


def test_twins_answer_in_the_language_of_the_question(build):
    ranker = build(ENGLISH + RUSSIAN)
    assert answer(ranker, "and how much is the delivery") == DELIVERY
    assert answer(ranker, "а сколько стоит у вас доставка") == len(ENGLISH) + DELIVERY
    assert answer(ranker, "вы коньки точите") == len(ENGLISH) + SKATES


FOLLOW_UPS = [
    Entry(("What do you like?",), theme="food", history="I am hungry"),
    Entry(("What do you like?",), theme="music", history="I play guitar"),
    Entry(("What do you like?",), theme="music", history="I went to a concert"),
    Entry(("Where is the nearest station?",), theme="travel"),
]


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        ({}, 0),
        ({"theme": "Music"}, 1),
        ({"theme": "music", "history": "we went to the concert"}, 2),
        ({"history": "my guitars are old"}, 1),
    ],
)
def test_context_picks_among_entries_that_share_a_wording(build, context, expected):
    assert answer(build(FOLLOW_UPS), "so what do you like", **context) == expected


def test_context_does_not_trap_a_change_of_subject(build):
    context = {"theme": "music", "history": "I play guitar"}
    assert answer(build(FOLLOW_UPS), "where is the station", **context) == 3


@pytest.mark.parametrize(("theme", "expected"), [("lessons", 0), ("hire", 2)])
def test_the_theme_decides_a_close_call(encoder, theme, expected):
    entries = [
        Entry(("How much does a skating lesson cost?",), theme="lessons"),
        Entry(("Do you teach skating?",), theme="lessons"),
        Entry(("How much does skate hire cost?",), theme="hire"),
        Entry(("Can I hire skates?",), theme="hire"),
    ]
    ranking = LearnedRanker(entries, encoder).rank(Query("how much does it cost", theme=theme))
    assert ranking.hits[0].entry == expected


@pytest.mark.parametrize("entries", [[], [Entry(())], [Entry(("*", "?"))]])
def test_knowledge_with_no_words_knows_nothing(build, entries):
    ranking = build(entries).rank(Query("hello", history="hi", theme="talk"))
    assert (ranking.outcome, ranking.hits) == (Outcome.UNKNOWN, ())


@pytest.mark.parametrize("size", [1, 2])
def test_a_tiny_knowledge_base_does_not_answer_everything(build, size):
    ranker = build(ENGLISH[:size])
    assert answer(ranker, "hi, how much is delivery") == DELIVERY
    for text in ("how much is bitcoin", "tell me about tigers", "", "👍", "a b " * 1024):
        assert answer(ranker, text) is None


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text() | st.text("abcehkotyz'[,. 46") | st.text("авдеикост ,?"), st.text(max_size=20))
def test_any_message_gets_a_well_formed_ranking(russian, text, history):
    ranking = russian.rank(Query(text, history=history))
    scores = [hit.score for hit in ranking.hits]
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 1 for score in scores)
    assert len({hit.entry for hit in ranking.hits}) == len(scores) <= MAX_HITS
    assert bool(ranking.offers) == (ranking.outcome is Outcome.SUGGESTED)
    assert len(ranking.offers) <= MAX_OFFERS
    assert all(offer.entry < len(RUSSIAN) for offer in ranking.offers)


def test_threads_get_what_one_caller_gets(english):
    queries = [Query(text) for text in ("postage?", "forgot my login", "как дела", "when open")] * 5
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(english.rank, queries)) == list(map(english.rank, queries))


def test_the_weights_were_fitted_on_the_measures_that_are_taken(build):
    shown = list(build(RUSSIAN + ENGLISH[:1]).evidence(Query("how much is delivery")))
    assert shown
    assert all(evidence.names == judges()[name].measures for name, evidence in shown)


def test_the_atlas_was_drawn_from_the_families_as_they_are():
    assert atlas().spread == spread_of_lemmas(families())
    assert {len(lens.families) for lens in atlas().lenses.values()} == {len(families())}


def test_every_family_has_a_dozen_wordings_in_each_language():
    assert len(families()) >= 150
    for name, family in families().items():
        for language in LANGUAGES:
            wordings = family[language].direct + family[language].indirect
            assert len(set(map(plain, wordings)) - {""}) >= 12, name
