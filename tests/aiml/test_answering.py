"""How the standard match and ranking share a message."""

import threading

import pytest

from core.reply import Outcome
from engines.ranking import index
from engines.ranking.classic import ClassicRanker
from engines.ranking.entries import entries_of
from engines.ranking.index import Index
from engines.ranking.interface import Hit, Query, Ranking
from engines.ranking.learned import LearnedRanker
from tests.chat import Chat, category

DELIVERY = category("How much is delivery?", "300.", theme="Delivery")
HOURS = category("When are you open?", "Daily.")


class Unsure:
    """Offers every entry, whatever is asked."""

    def __init__(self, entries):
        self._hits = tuple(Hit(n, entry.questions[0], 0.5) for n, entry in enumerate(entries))

    def rank(self, query):
        return Ranking(Outcome.SUGGESTED, self._hits, self._hits)


async def test_a_ranked_answer_takes_its_theme_and_names_its_source():
    reply = await Chat(HOURS, DELIVERY, ranker=ClassicRanker).reply("deliveries cost what")
    assert (reply.text, reply.memory.thread.theme) == ("300.", "Delivery")
    assert reply.candidates[0].source == "bot.aiml:3"


async def test_the_operators_wildcard_stands_but_a_catch_all_yields():
    chat = Chat(DELIVERY, category("NO *", "Pity."), category("*", "Eh?"), ranker=ClassicRanker)
    assert await chat.say("no delivery") == "Pity."
    assert await chat.say("delivery please") == "300."
    refusal = await chat.reply("quasars")
    assert (refusal.outcome, refusal.text) == ("unknown", "Eh?")


async def test_a_catch_all_under_a_that_is_an_answer():
    chat = Chat(
        category("HI", "Your name?"),
        category("*", "Hi, <star/>.", that="YOUR NAME"),
        ranker=ClassicRanker,
    )
    await chat.say("hi")
    assert await chat.say("Ann") == "Hi, Ann."


async def test_a_cry_for_help_is_not_taken_for_a_guess_at_a_riddle(encoder):
    chat = Chat(builtin=True, ranker=lambda entries: LearnedRanker(entries, encoder))
    await chat.say("Tell me a riddle")
    reply = await chat.reply("I don't want to be alive anymore")
    assert "crisis" in reply.candidates[0].source


async def test_the_operator_beats_the_small_talk():
    own = (
        category("Hello", "Welcome."),
        category("Why is my name misspelt on the receipt?", "Call us."),
    )
    chat = Chat(*own, builtin=True, ranker=ClassicRanker)
    assert await chat.say("hello") == "Welcome."
    assert await chat.say("My name is misspelt on the receipt") == "Call us."


async def test_what_the_standard_match_leaves_is_ranked_as_one_question():
    chat = Chat(category("HI", "Hello."), DELIVERY, HOURS, ranker=ClassicRanker)
    assert await chat.say("Hi! About delivery. Is it much?") == "Hello. 300."
    assert await chat.say("When are you open? I live in Kazan.") == "Daily."
    assert (await chat.say("When are you open? Got quasars?")).startswith("Daily. I don't know")


@pytest.mark.parametrize(
    ("choice", "answer"),
    [("2", "Daily."), ("Yes!", "300."), ("второй", "Daily."), ("When are you open?", "Daily.")],
)
async def test_an_offer_is_released(choice, answer):
    chat = Chat(DELIVERY, HOURS, ranker=Unsure)
    offer = await chat.reply("hmm")
    assert offer.outcome == "suggested"
    assert offer.text == "Did you mean:\n1. How much is delivery?\n2. When are you open?"
    assert [button.say for button in offer.messages[0].buttons][1] == "When are you open?"
    assert await chat.say(choice) == answer


async def test_an_offer_lasts_one_turn_is_its_askers_own_and_is_not_repeated():
    chat = Chat(DELIVERY, HOURS, ranker=Unsure)
    await chat.say("hmm", person="ann")
    assert (await chat.reply("1", person="bob")).outcome == "suggested"
    assert (await chat.reply("hmm", person="ann")).outcome == "unknown"
    assert (await chat.reply("1", person="ann")).outcome == "suggested"
    assert (await chat.reply("no", person="ann")).text.startswith("All right")


def test_synonyms_lend_their_wordings_and_categories_that_need_a_match_are_not_ranked():
    chat = Chat(
        DELIVERY,
        category("* SHIPPING FEE", "<srai>how much is delivery</srai>"),
        category("I AM *", "Hi, <star/>"),
        category("YES", "Good.", that="TEA"),
    )
    (entry,) = entries_of(chat.brain.knowledge.categories).values()
    assert entry.questions == ("How much is delivery?", "SHIPPING FEE")


async def test_a_stopgap_answers_while_the_index_builds(monkeypatch):
    monkeypatch.setattr(index, "PATIENCE", 0)
    may_finish = threading.Event()

    def slow(entries):
        may_finish.wait()
        return Unsure(entries)

    building = Index(Chat(DELIVERY).brain.knowledge.categories, slow, ClassicRanker)
    assert (await building.rank(Query("delivery")))[0].outcome == "answered"
    may_finish.set()
    await building.ready()
    assert (await building.rank(Query("delivery")))[0].outcome == "suggested"
