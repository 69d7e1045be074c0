import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.reply import Outcome
from engines.ranking.choices import ranker_factory
from engines.ranking.interface import MAX_HITS, MAX_OFFERS, Entry, Query
from engines.ranking.similarity.cosine import COSINE
from engines.ranking.similarity.letters import EDIT, LCS
from tests.command import replies_to

APPLES = "一个苹果+二个苹果等于多少个苹果"
BANANAS = APPLES.replace("苹果", "香蕉")
SHOP = [
    Entry(("How much does delivery cost?",), "Five pounds."),
    Entry(("How do I reset my password?",), "Use the link."),
    Entry(("Можно ли вернуть товар?",), "Да, в течение 14 дней."),
]


@pytest.fixture(params=["lcs", "edit", "cosine"])
def build(request):
    return ranker_factory(request.param)


@pytest.mark.parametrize(
    ("measure", "one", "other", "expected"),
    [
        (LCS, "kitten", "sitting", 0.6154),
        (EDIT, "kitten", "sitting", 0.5714),
        (LCS, APPLES, BANANAS, 0.625),
        (EDIT, APPLES, BANANAS, 1 - 6 / 16),
        (LCS, "", "", 1),
        (EDIT, "", "", 1),
    ],
)
def test_worked_examples_on_letters(measure, one, other, expected):
    assert measure.scorer([one])(other)[0] == pytest.approx(expected, abs=1e-3)


def test_worked_example_of_the_cosine():
    # Each word is in two texts, so all weigh the same: (1,1,1,0) against (1,1,0,1).
    score = COSINE.scorer(["red green blue", "red green pink", "blue pink", ""])
    assert score("red green blue") == pytest.approx([1, 0.6667, 0.4082, 0], abs=1e-3)
    assert not score("yellow").any()
    assert not score("").any()


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("how do i reset my password", Outcome.ANSWERED),
        ("reset password", Outcome.SUGGESTED),
        ("nice weather", Outcome.UNKNOWN),
    ],
)
def test_worked_example_of_the_three_outcomes(build, text, outcome):
    assert build([Entry(("how do i reset my password",))]).rank(Query(text)).outcome is outcome


@pytest.mark.parametrize(
    ("text", "entry"), [("how do i reset my pasword", 1), ("а можно ли вернуть товары", 2)]
)
def test_typos_and_endings_are_forgiven(build, text, entry):
    ranking = build(SHOP).rank(Query(text))
    assert (ranking.outcome, ranking.hits[0].entry) == (Outcome.ANSWERED, entry)


@pytest.mark.parametrize("text", ["how much does bitcoin cost", "how do i reset my router"])
def test_what_only_sounds_alike_is_not_answered(build, text):
    assert build(SHOP).rank(Query(text)).outcome is not Outcome.ANSWERED


@pytest.mark.parametrize(
    ("context", "entry"),
    [
        ({}, 2),
        ({"theme": "returns"}, 1),
        ({"theme": "Gifts", "history": "I want a refund"}, 1),
        ({"theme": "Delivery", "history": "I want a refund"}, 0),
    ],
)
def test_theme_and_then_history_break_a_tie(build, context, entry):
    asked = ("How long does it take?",)
    entries = [
        Entry(asked, "Two days.", "Delivery", "send a parcel"),
        Entry(asked, "A week.", "Returns", "ask for a refund"),
        Entry(asked, "It depends."),
    ]
    ranking = build(entries).rank(Query("so how long does it take", **context))
    assert (ranking.outcome, ranking.hits[0].entry) == (Outcome.ANSWERED, entry)


def test_a_theme_does_not_trap(build):
    entries = [Entry(("How much does delivery cost?",), "Five.", "Delivery"), *SHOP[1:]]
    assert (
        build(entries).rank(Query("how do i reset password", theme="Delivery")).hits[0].entry == 1
    )


def test_a_close_call_is_offered_and_no_meaning_twice(build):
    entries = [
        Entry(("Delivery price to Rome?",), "Ten."),
        Entry(("Delivery price to Rome",), "Eleven.", "Sale"),
        Entry(("Delivery price in Rome?",), "Ten."),
        Entry(("Delivery price to Oslo?",), "Twelve."),
        Entry(("Delivery price in Oslo?",), "Twelve."),
        Entry(("Oslo airport",), "No."),
        Entry(("Delivery price to Mars?",), "Ha.", shipped=True),
    ]
    ranking = build(entries).rank(Query("delivery price to"))
    assert ranking.outcome is Outcome.SUGGESTED
    assert [hit.entry for hit in ranking.offers] == [0, 3]


def test_the_operator_beats_the_small_talk(build):
    entries = [Entry(("Who are you?",), "A bot.", shipped=True), Entry(("Who are you?",), "Acme.")]
    assert build(entries).rank(Query("so who are you")).hits[0].entry == 1


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from(["lcs", "edit", "cosine"]),
    st.lists(st.lists(st.text("ab я?", max_size=8), min_size=1, max_size=3), max_size=8),
    st.text("ab я?", max_size=8) | st.text(max_size=8),
)
def test_any_ranking_is_well_formed(name, wordings, text):
    ranking = ranker_factory(name)([Entry(tuple(own)) for own in wordings]).rank(Query(text))
    assert len({hit.entry for hit in ranking.hits}) == len(ranking.hits) <= MAX_HITS
    assert all(0 < hit.score <= 1 and hit.question in wordings[hit.entry] for hit in ranking.hits)
    assert bool(ranking.offers) == (ranking.outcome is Outcome.SUGGESTED)
    assert len(ranking.offers) <= MAX_OFFERS


def test_yes_releases_the_offered_answer():
    Path("faq.csv").write_text("question,answer\nhow do i reset my password,Use the link.\n")
    offer, answer = replies_to(["reset password", "yes"], "--kb", "faq.csv", "--ranking", "lcs")
    assert (offer["outcome"], answer["text"]) == ("suggested", "Use the link.")


@pytest.mark.parametrize("arguments", [["--help"], ["ask", "--ranking", "strict", "hello"]])
def test_plain_use_imports_nothing_heavy(arguments):
    command = [sys.executable, "-X", "importtime", "-c", "from bot.cli import main; main()"]
    done = subprocess.run([*command, *arguments], capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "cyclopts" in imported
    assert not imported & {"numpy", "scipy", "onnxruntime", "rapidfuzz", "keras", "tqdm"}
