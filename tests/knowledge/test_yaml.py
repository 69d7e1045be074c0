import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from yaml import safe_dump

from engines.knowledge.model import Document, Knowledge
from engines.knowledge.yaml_files import read_yaml

CORPUS = """\
categories:
- Еда
- food
conversations:
- - Ты голоден?
  - no
  - А пить?
  - 1.10
- - Ты голоден?
  - Совет: поешь сам
"""
NLU = """\
version: "3.1"
nlu:
- intent: greet
  examples: |
    - hi
    - I'm [Ann](name) from [Oslo]{"entity": "city"}
    - [tea][{"entity": "a"}, {"entity": "b"}] time
- intent: faq/hours
  examples:
  - text: |
      when are you open
- intent: affirm
  examples: |
    - yes
- intent: bye
  examples: |
    - bye
- synonym: city
  examples: |
    - town
"""
DOMAIN = """\
intents: [greet, faq, affirm, bye]
responses:
  utter_hello:
  - text: Hello!
  - text: Hey!
  - text: Hello, {name}!
  - {text: Hi on Slack, channel: slack}
  - text: Welcome back
    condition: [{type: slot, name: known, value: true}]
  utter_offer: [{text: "Tea?"}]
  utter_poured: [{text: Here, image: "https://example.com/tea.png"}]
  utter_faq/hours: [{text: 9.30}]
  utter_bye: [{text: no}]
"""
RULES = """\
rules:
- rule: greet
  steps: [{intent: greet}, {action: utter_hello}, {action: action_log}, {action: utter_offer}]
- rule: faq
  steps: [{intent: faq}, {action: utter_faq}]
"""
STORIES = """\
stories:
- story: tea
  steps:
  - intent: greet
  - action: utter_offer
  - or: [{intent: affirm}, {intent: thanks}]
  - action: utter_poured
"""


def read(**files):
    knowledge = Knowledge()
    documents = [
        Document(f"bot/{name}.yml", text.encode() if isinstance(text, str) else text)
        for name, text in files.items()
    ]
    read_yaml(documents, knowledge)
    return knowledge


def found(knowledge):
    return [(each.line, each.patterns, each.answers, each.history) for each in knowledge.categories]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1251"])
def test_each_turn_of_a_corpus_answers_the_one_before(encoding):
    knowledge = read(food=CORPUS.replace("\n", "\r\n").encode(encoding))
    assert found(knowledge) == [
        (5, ("Ты голоден?",), ("no", "Совет: поешь сам"), ""),
        (6, ("no",), ("А пить?",), "Ты голоден?"),
        (7, ("А пить?",), ("1.10",), "Ты голоден? no"),
    ]
    assert {category.theme for category in knowledge.categories} == {"Еда"}
    assert not knowledge.problems


def test_a_broken_conversation_costs_only_itself():
    knowledge = read(talk="conversations:\n- alone\n- [a, b]\n- [c, '']\n- [d, [e]]")
    assert found(knowledge) == [(3, ("a",), ("b",), "")]
    assert [problem.line for problem in knowledge.problems] == [2, 4, 5]


def test_a_rasa_project_is_put_together_from_its_files():
    knowledge = read(
        config="language: en\npipeline:",
        credentials="rest:\n",
        endpoints="# nothing yet\n",
        test_stories=STORIES.replace("affirm", "bye"),
        stories=STORIES,
        nlu=NLU,
        domain=DOMAIN,
        rules=RULES,
    )
    assert found(knowledge) == [
        (3, ("hi", "I'm Ann from Oslo", "tea time"), ("Hello!\n\nTea?", "Hey!\n\nTea?"), ""),
        (8, ("when are you open",), ("9.30",), ""),
        (12, ("yes",), ("Here\nhttps://example.com/tea.png",), "Tea?"),
        (15, ("bye",), ("no",), ""),
    ]
    assert {category.file for category in knowledge.categories} == {"bot/nlu.yml"}
    assert not knowledge.problems


def test_an_intent_without_a_response_is_reported():
    knowledge = read(nlu=NLU, domain=DOMAIN)
    assert [(problem.file, problem.line) for problem in knowledge.problems] == [
        ("bot/nlu.yml", 3),
        ("bot/nlu.yml", 12),
    ]


def test_a_response_that_needs_a_slot_is_never_sent_unfilled():
    knowledge = read(bot="nlu: [{intent: a, examples: one}]\nresponses:\n  utter_a: Hi, {name}")
    assert not knowledge.categories
    assert [problem.line for problem in knowledge.problems] == [3, 1]


def test_aliases_merges_and_several_documents():
    knowledge = read(
        bot="nlu: [{intent: a, examples: one}]\nnlu: [{intent: b, examples: two}]\n---\n"
        "responses:\n  utter_a: [&same {text: Same}]\n  utter_b: [{<<: *same}]"
    )
    assert [category.answers for category in knowledge.categories] == [("Same",), ("Same",)]


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("conversations:\n- - a\n\t- b", 3, "malformed"),
        ("conversations: \x01", 0, "control characters"),
        ("conversations:\n- - *sigh", 2, "quote"),
        ("responses:\n  utter_a: x\n  utter_a: y", 3, "twice"),
        ("conversations: " + "[" * 60 + "]" * 60, 1, "nested"),
        ("conversations: &loop [*loop]", 1, "alias"),
        (ALIASES, 20, "aliases"),
        ("services: {db: {image: redis}}", 0, "neither"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_file_is_reported_and_the_others_load(text, line, cause):
    knowledge = read(bad=text, good=CORPUS)
    [problem] = knowledge.problems
    assert (problem.file, problem.line) == ("bot/bad.yml", line)
    assert cause in problem.text
    assert len(knowledge.categories) == 3


KEYS = st.from_regex(
    "conversations|categories|nlu|intent|examples|responses|utter_a|text|rules|stories|steps"
    "|action|or|condition",
    fullmatch=True,
)
trees = st.recursive(
    st.sampled_from(["", "a", "utter_a", "- a"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(trees)
def test_any_shape_yields_only_whole_categories(tree):
    for category in read(bot=safe_dump(tree)).categories:
        assert all(category.patterns)
        assert category.answers
        assert all(category.answers)
