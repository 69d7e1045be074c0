"""Beam search over made-up chances, and the figures that replies are judged by."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.rnn.design import Switches
from engines.rnn.evaluation import distinct
from engines.rnn.jordan import JordanTalker
from engines.rnn.rewards import reward
from engines.rnn.search import Search, beam_search
from engines.rnn.selfplay import is_over
from engines.rnn.talker import Prompt
from engines.rnn.vocabulary import END, SEPARATOR, START, UNKNOWN, learn_vocabulary, source_of

A, B, C = 5, 6, 7


def chain(table):
    """A model that looks only at the last token."""
    chances = np.zeros((8, 8), np.float32)
    for last, following in table.items():
        chances[last, list(following)] = list(following.values())
    return lambda parents, last: chances[last]


def best(informed, blind=None, **search):
    return [one.tokens[:-1] for one in beam_search(informed, blind, Search(**search), 12)]


def test_a_beam_finds_what_greed_misses():
    model = chain({START: {A: 0.6, B: 0.4}, A: {C: 0.6, END: 0.4}, B: {END: 1}, C: {END: 1}})
    assert best(model, beam=1) == [(A, C)]
    assert best(model) == [(B,), (A, C), (A,)]


def test_what_is_said_whatever_was_heard_loses():
    model = chain({START: {A: 0.6, B: 0.4}, A: {END: 1}, B: {END: 1}})
    blind = chain({START: {A: 0.9, B: 0.1}, A: {END: 1}, B: {END: 1}})
    assert best(model, blind)[0] == (A,)
    assert best(model, blind, against_dull=0.5)[0] == (B,)


def test_a_token_does_not_win_by_rarity_alone():
    model = chain({START: {A: 0.8, B: 0.2}, A: {END: 1}, B: {END: 1}})
    blind = chain({START: {A: 0.02, B: 1e-7, C: 0.98}, A: {END: 1}, B: {END: 1}})
    assert best(model, blind, against_dull=0.7)[0] == (A,)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 10_000))
def test_a_reply_is_never_empty_and_never_loops(seed):
    chances = np.random.default_rng(seed).dirichlet(np.full(8, 0.5), 8).astype(np.float32)
    for reply in best(lambda parents, last: chances[last], per_token=2):
        triples = list(zip(reply, reply[1:], reply[2:], strict=False))
        assert reply
        assert len(set(triples)) == len(triples)
        assert all(one != other for one, other in pairwise(reply))
        assert not {UNKNOWN, START, SEPARATOR} & set(reply)


def test_the_source_holds_the_last_turns():
    turns = [[10, 11], [12, 13], [14, 15]]
    assert source_of(turns, Switches()) == [SEPARATOR, 12, 13, SEPARATOR, 14, 15]
    assert source_of(turns, Switches(reverse=True, context=1)) == [15, 14, SEPARATOR]


def test_any_reply_is_spelled_back():
    vocabulary = learn_vocabulary(["Hello there", "Привет"], 500)
    text = "Ёж №5 — 300 ₽\nhttps://a.b/c?d=1 🦜 __end__"
    assert vocabulary.decode(vocabulary.encode(text)) == text


def test_distinct_is_over_all_words():
    replies = ["i do not know", "i do not care"]
    assert (distinct(replies, 1), distinct(replies, 2)) == (0.625, 0.5)


def test_the_three_rewards():
    rewards = reward(np.full(2, -2.5), np.array([0.5, 1]), np.full(2, -1.5), np.full(2, -2))
    assert rewards == pytest.approx([-0.9517, -1.125], abs=1e-3)


def test_self_play_ends_at_a_dull_turn_or_a_circle():
    assert is_over(["Tea?", "Well, I don't know."])
    assert is_over(["Nice day", "Yes", "nice day!"])
    assert not is_over(["Nice day", "Yes", "I don't know any nicer than this"])


def test_the_word_index_network_feeds_back_its_output():
    seen = []

    def step(inputs):
        [[word, context]] = inputs["neurons"]
        seen.append((word, context))
        return [np.array([[1 / (1 + np.exp(0.5 - 2 * np.tanh(word + 0.5 * context)))]])]

    [proposal] = JordanTalker(("__end__", "a", "b", "c", "d"), step).propose(Prompt(("A",)))
    assert np.array(seen[:2]) == pytest.approx(np.array([(0.3, 0), (0.1, 0.5206)]), abs=1e-3)
    assert proposal.text.startswith("b c")
