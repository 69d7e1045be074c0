import threading
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.knowledge.model import Category
from engines.ranking.classic import ClassicRanker
from engines.ranking.index import Index
from engines.theming.assign import assign_themes
from engines.theming.by_words import by_words
from tests.command import refusal_of, replies_to


def category(pattern, template="yes", **rest):
    return Category("kb.aiml", 1, (pattern,), template, **rest)


@pytest.mark.parametrize(
    ("threshold", "theme"), [(70, "taste"), (40, "animals"), (90, "do you like cat")]
)
def test_worked_example(threshold, theme):
    themed = [
        category("do you like cat", "i love them all", theme="pets"),
        category("do you like tea", "yes", theme="taste"),
        category("like", "cat", theme="animals"),
    ]
    # The `that` keeps it from being the general answer beside the first.
    bare = category("do you like cat", "yes", that="ask me")
    assert assign_themes([*themed, bare], threshold) == {bare: theme}


TEXTS = st.lists(st.sets(st.sampled_from("1234567"), min_size=1), max_size=12)


@settings(derandomize=True, deadline=None)
@given(TEXTS, TEXTS, st.integers(1, 100))
def test_the_shortcuts_change_no_result(bare, themed, threshold):
    def plainly(own):
        fit = [n for n, one in enumerate(themed) if 100 * len(own & one) >= threshold * len(own)]
        return str(max(fit, key=lambda n: len(own & themed[n]) / len(themed[n]), default=""))

    lenders = [(" ".join(one), str(number)) for number, one in enumerate(themed)]
    assert by_words([" ".join(one) for one in bare], lenders, threshold) == list(map(plainly, bare))


def test_small_talk_neither_takes_nor_lends():
    mine = category("do you like tea")
    shipped = [
        category("do you like tea now", theme="Food", shipped=True),
        category("hello", shipped=True),
    ]
    assert assign_themes([mine, *shipped]) == {mine: "do you like tea"}


def test_what_is_about_nothing_or_everything_gets_no_theme():
    categories = [
        category("How much?", "Five pounds.", theme="Delivery"),
        category("HOW MUCH", "Five pounds, as a rule."),
        category("*", "How much what?"),
        category("PRICE", "<srai>HOW MUCH</srai>"),
    ]
    assert assign_themes(categories) == {}


@pytest.mark.parametrize(
    ("pattern", "name"),
    [("WHAT IS * FOR", "What is for"), ("word " * 40, " ".join(["word"] * 12) + "…")],
)
def test_an_own_theme_can_be_read(pattern, name):
    assert list(assign_themes([category(pattern)]).values()) == [name]


def test_by_meaning_a_theme_is_found_without_shared_words(encoder):
    categories = [
        category("How much is delivery?", "Five pounds by courier.", theme="Delivery"),
        category("How do I pay?", "By card or in cash.", theme="Payment"),
        category("Сколько стоит доставка курьером?", "Триста рублей."),
        category("Who painted the Mona Lisa?", "Leonardo."),
    ]
    given = assign_themes(categories, encoder=lambda: encoder)
    assert list(given.values()) == ["Delivery", "Who painted the Mona Lisa?"]


async def test_the_ranker_sees_shared_themes_only_and_nothing_waits_for_them():
    categories = [
        category("is delivery free", theme="Delivery"),
        category("is delivery free now"),
        category("who made this"),
        category("Where are you?", theme="Where are you?"),
    ]
    seen, go_on = [], threading.Event()

    def factory(entries):
        go_on.wait()
        seen.extend(entry.theme for entry in entries)
        return ClassicRanker(entries)

    index = Index(categories, factory, theming=assign_themes)
    index.start()
    assert [index.theme_of(one) for one in categories[:3]] == ["Delivery", "", ""]
    go_on.set()
    await index.ready()
    assert [index.theme_of(one) for one in categories[:3]] == [
        "Delivery",
        "Delivery",
        "who made this",
    ]
    assert seen == ["Delivery", "Delivery", "", ""]


def test_a_chat_takes_the_given_theme_at_the_set_threshold(monkeypatch):
    Path("faq.csv").write_text(
        "theme,question,answer\nDelivery,Is delivery free?,Yes\n,Is delivery fast?,Yes\n"
    )

    def theme(*flags):
        [reply] = replies_to(["Is delivery fast?"], "--kb", "faq.csv", "--ranking", "lcs", *flags)
        return reply["theme"]

    assert theme() == "Delivery"
    monkeypatch.setenv("GOVORUN_THEME_THRESHOLD", "90%")
    assert theme() == "Is delivery fast?"
    assert theme("--theme-threshold", 50) == "Delivery"
    monkeypatch.setenv("GOVORUN_THEME_THRESHOLD", "0.7")
    assert "GOVORUN_THEME_THRESHOLD" in refusal_of("ask", "hello")
