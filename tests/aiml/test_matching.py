import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.reply import Question
from engines.aiml.brain import Brain
from engines.aiml.matching import INPUT
from engines.aiml.turn import Turn
from engines.knowledge.model import Category, Knowledge
from tests.chat import Chat, category

STARS = '<star/>|<star index="2"/>|<star index="3"/>'


@pytest.mark.parametrize("winner", range(7))
async def test_each_kind_of_element_beats_those_below_it(winner):
    ladder = ["$RED", "#", "_", "RED", "<set>colour</set>", "^", "*"][winner:]
    chat = Chat(
        *(category(f"{element} CAR", str(place)) for place, element in enumerate(ladder)),
        files={"sets/colour.txt": "red\nsky blue"},
    )
    assert await chat.say("red car") == "0"


@pytest.mark.parametrize(
    ("pattern", "typed", "stars"),
    [
        ("* * *", "a b c d e", "a|b|c d e"),
        ("^ TEA ^", "tea", "||"),
        ("I LIKE <set>number</set> *", "i like 3 Big, RED cars!", "3|Big, RED cars|"),
        ("PI IS *", "Pi is 3.14.", "3.14||"),
        ("WRITE TO * NOW", "write to Ann_Lee@mail.example.org now", "Ann_Lee@mail.example.org||"),
        ("OPEN *", "open https://example.org/a?b=1.", "https://example.org/a?b=1||"),
        ("I AM *", "I'm @ann_lee", "@ann_lee||"),
        ("SAY *", "say I don't know", "I don't know||"),
        ("* OF *", "15% of -$5", "15%|$5|"),
        ("READ *", "read Emma (the novel)", "Emma (the novel)||"),
        ("ASK *", "ask Dr. J. Smith", "Dr. J. Smith||"),
        ("PAY *", "pay 100 ₽.", "100 ₽||"),
        ("ASK *", "ask @john_", "@john_||"),
        ("OPEN *", "open example.org/a?b=1", "example.org/a?b=1||"),
        ("Это *", "это А. С. Пушкин", "А. С. Пушкин||"),
        ("*", "^^", "^^||"),
        ("Меня зовут *", "МЕНЯ ЗОВУТ Пётр-Иван", "Пётр-Иван||"),
        ("我叫*", "我叫小明。", "小明||"),
        ("*", "👍👍", "👍👍||"),
    ],
)
async def test_stars_return_what_was_typed(pattern, typed, stars):
    assert await Chat(category(pattern, STARS)).say(typed) == stars


@pytest.mark.parametrize(
    ("pattern", "typed"),
    [
        ("Ещё раз, пожалуйста!", "еще раз пожалуйста"),
        ("еще", "ЕЩЁ…"),
        ("Мой чай", "мои\u0306 «чаи\u0306»"),
        ("Привет! Как дела?", "привет как дела"),
        ("привет как дела", "Привет! Как дела?"),
        ("Hi! My name is *", "hi. my name is Ann"),
        ("What's new?", "what is new"),
        ("what is new", "What’s new?"),
        ("I CANNOT LOG IN", "I cannot log in"),
        ("Is it C#?", "is it c#"),
        ("^_^", "^_^"),
        ("👍", "👍🏽👍🏽"),
    ],
)
async def test_patterns_are_written_as_people_write(pattern, typed):
    chat = Chat(category(pattern, "yes"))
    assert await chat.say(typed) == "yes"
    assert await chat.say("something else") is None


async def test_signs_tell_apart_patterns_with_the_same_words():
    answers = {"2+2": "4", "2-2": "0", "2*2": "four", "C++": "plus", "C#": "sharp"}
    chat = Chat(*(category(pattern, answer) for pattern, answer in answers.items()))
    assert {typed: await chat.say(typed) for typed in answers} == answers
    assert await chat.say("C") is None


async def test_other_signs_say_something_else():
    chat = Chat(category("What is 2+2?", "four"), category("* + *", "sum"), category("*", "other"))
    said = [await chat.say(text) for text in ("what is 2 + 2", "what is 2-2", "a + b", "a b")]
    assert said == ["four", "other", "sum", "other"]


async def test_a_question_of_several_sentences_is_found_among_others():
    chat = Chat(category("I paid. Where is it?", "Sent."), category("Where is it?", "Here."))
    assert await chat.say("Hi! I paid. Where is it? Thanks.") == "Sent."


async def test_a_reply_with_no_words_does_not_hide_the_topic():
    pictures = "<image>https://example.org/a</image>" * 2
    chat = Chat(
        category("CATS", f'<think><set name="topic">cats</set></think>{pictures}'),
        category("MORE", "more cats", topic="CATS"),
    )
    await chat.say("cats")
    assert await chat.say("more") == "more cats"


async def test_each_sentence_is_answered_and_no_star_takes_the_next():
    chat = Chat(category("I AM *", "Hello, <star/>."), category("BYE", "Bye."))
    assert await chat.say("I am Ann. Bye!") == "Hello, Ann. Bye."
    assert await chat.say("I am Ann\nbye") == "Hello, Ann. Bye."


async def test_input_outranks_that_and_that_outranks_topic():
    chat = Chat(
        category("START", '<think><set name="topic">Old cars</set></think>Hm. Do you like jazz?'),
        category("YES", "that <thatstar/>", that="do you like *"),
        category("YES", "topic <topicstar/>", topic="* CARS"),
        category("YES", "plain"),
        '<topic name="OLD CARS">' + category("NO ^", "topic") + "</topic>",
        category("NO", "plain"),
    )
    said = [await chat.say(text) for text in ("yes", "start", "yes", "yes", "no", "no way")]
    assert said == ["plain", "Hm. Do you like jazz?", "that jazz", "topic Old", "plain", "topic"]


async def test_that_may_quote_a_whole_reply():
    chat = Chat(category("HI", "Hello! Tea?"), category("YES", "Here.", that="Hello! Tea?"))
    assert [await chat.say("hi"), await chat.say("yes")] == ["Hello! Tea?", "Here."]


async def test_a_property_in_a_pattern_is_a_word():
    chat = Chat(
        category('HI <bot name="name"/> *', "<star/>"),
        files={"config/properties.txt": "name:Old Polly"},
    )
    assert await chat.say("hi old polly dear") == "dear"


async def test_theme_and_then_history_pick_among_equal_patterns():
    chat = Chat(
        category("Why?", "general"),
        category("Why?", "music", theme="Music"),
        category("Why?", "concert", theme="Music", history="I went to a concert"),
        category("I play guitar", "Nice.", theme="Music"),
        category("We saw concerts", "Loud.", theme="Music"),
    )
    assert await chat.say("why") == "general"
    await chat.say("I play guitar")
    assert await chat.say("why") == "music"
    await chat.say("we saw concerts")
    assert await chat.say("why") == "concert"


async def test_a_theme_only_category_gives_way_off_its_theme():
    chat = Chat(
        '<category><pattern>and *</pattern><theme only="true">Tea</theme>'
        "<template>more tea</template></category>",
        category("tea", "ok", theme="Tea"),
        category("*", "other"),
    )
    assert [await chat.say(t) for t in ("and you", "tea", "and you")] == ["other", "ok", "more tea"]


async def test_the_last_duplicate_wins_but_never_redirects_to_itself():
    chat = Chat(category("ЕЩЕ", "old"), category("ЕЩЕ", "new"), category("ЕЩЁ", "<srai>ЕЩЕ</srai>"))
    assert await chat.say("ещё") == "new"


PIECES = [*"aИё1 .,!?\n'@_#+:/-(\"İß中👍", "don't", "http://", "mr"]
RANKS = {"#": 0, "_": 1, "^": 3, "*": 4}
WORDS = st.sampled_from(["a", "b"])


def _readings(pattern, words):
    """Every way to match, each with its place in the order that the standard prescribes."""
    if not pattern:
        yield from [] if words else [([(2, 0)], [])]
        return
    head = pattern[0]
    lengths = range(head in "_*", len(words) + 1) if head in RANKS else [1] * (words[:1] == [head])
    for length in lengths:
        for order, stars in _readings(pattern[1:], words[length:]):
            yield [(RANKS.get(head, 2), length), *order], [length] * (head in RANKS) + stars


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(
        st.lists(WORDS | st.sampled_from(list(RANKS)), min_size=1, max_size=4).map(" ".join),
        min_size=1,
        max_size=8,
        unique=True,
    ),
    st.lists(WORDS, min_size=1, max_size=6),
)
def test_the_matcher_agrees_with_trying_every_reading(patterns, words):
    brain = Brain(Knowledge([Category("", 0, (pattern,)) for pattern in patterns]))
    found = Turn(brain, Question("", "en"), None).match(brain.normaliser.whole(" ".join(words)))
    readings = [(*each, p) for p in patterns for each in _readings(p.split(), words)]
    expected = min(readings)[1:] if readings else None
    lengths = found and [stop - first for first, stop in found.stars(INPUT)]
    assert (found and (lengths, found.category.patterns[0])) == expected


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_sentences_hold_every_word_and_excerpts_come_from_the_text(text):
    normaliser = Brain(Knowledge()).normaliser
    sentences = normaliser.sentences(text)
    assert [word for each in sentences for word in each.words] == normaliser.whole(text).words
    for sentence in sentences:
        assert sentence.excerpt(0, len(sentence.words)) in text
        for place, word in enumerate(sentence.words):
            if re.fullmatch(r"\w+", word):
                assert word in normaliser.whole(sentence.excerpt(place, place + 1)).folded
