import pytest

from engines.ranking.classic import ClassicRanker
from engines.ranking.interface import Entry, Query

LIKES = [
    Entry(("What do you like?",), theme="food", history="I am hungry"),
    Entry(("What do you like?",), theme="music", history="I play guitar"),
    Entry(("What do you like?",), theme="music", history="I went to a concert"),
    Entry(("What do you like to read?",), theme="books"),
]


@pytest.mark.parametrize(
    ("text", "theme", "history", "winner", "keys"),
    [
        ("what do you like", "books", "", 0, (1, 4, 0, 0)),
        ("what do you like", "music", "we went to the concert", 2, (1, 4, 1, 3)),
        ("so what do you like to read", "food", "", 3, (0, 6, 0, 0)),
        ("so what do you like", "books", "", 3, (0, 4, 1, 0)),
    ],
)
def test_the_keys_decide_in_order(text, theme, history, winner, keys):
    ranking = ClassicRanker(LIKES).rank(Query(text, "en", theme, history))
    assert (ranking.outcome, ranking.hits[0].entry) == ("answered", winner)
    explanation = "equal {}, shared words {}, theme {}, history words {}".format(*keys)
    assert ranking.explanation == (explanation,)


@pytest.mark.parametrize(("text", "entry"), [("о доставке цветов", 0), ("mice were bought", 1)])
def test_words_are_compared_by_lemma(text, entry):
    ranker = ClassicRanker([Entry(("Доставка цветка",)), Entry(("Buy a mouse",))])
    assert ranker.rank(Query(text)).hits[0].entry == entry


@pytest.mark.parametrize("text", ["what is a quasar made of", "quasar"])
def test_a_stray_function_word_is_no_answer(text):
    assert ClassicRanker(LIKES).rank(Query(text)).outcome == "unknown"
