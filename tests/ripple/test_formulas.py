"""Worked examples, small enough to check on paper."""

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from core.memory import Mood
from engines.facts.graph import Graph
from engines.knowledge.model import Triple
from engines.ripple import feelings
from engines.ripple.evaluation import mean_average_precision, mean_reciprocal_rank, true_ranks
from engines.ripple.feelings import ANCHORS
from engines.ripple.spreading import spread
from engines.trained.export import prepare_keras, to_onnx


@pytest.fixture
def network():
    pytest.importorskip("tensorflow")
    prepare_keras()
    from engines.ripple import network

    return network


@pytest.mark.parametrize(("name", "after"), [("happy", 0.662), ("sad", 0.374), ("neutral", 0.5)])
def test_a_clear_feeling_moves_friendliness(name, after):
    assert feelings.after(Mood(), ANCHORS[name]).friendliness == approx(after, abs=1e-3)


def test_a_mixed_feeling_sets_the_tone():
    point = (0.6, 0.4, 0.3)
    mood = feelings.after(Mood(), point)
    assert feelings.appraise(point) == approx((0.5039, 0.3717), abs=1e-4)
    assert mood.friendliness == approx(0.5375, abs=1e-4)
    assert feelings.target(mood) == approx((0.6564, 0.4296, 0.3430), abs=1e-4)
    assert feelings.fit(ANCHORS["happy"], mood) == approx(0.9396, abs=1e-4)
    assert feelings.fit(ANCHORS["sad"], mood) == approx(0.5348, abs=1e-4)


def test_a_feeling_outlasts_a_neutral_message_and_then_fades():
    moods = [feelings.after(Mood(), ANCHORS["sad"])]
    for _ in range(8):
        moods.append(feelings.after(moods[-1], ANCHORS["neutral"]))
    assert [feelings.name_of(moods[n].point) for n in (3, 8)] == ["sad", "neutral"]


@pytest.mark.parametrize("feeling", ["sad", "angry"])
def test_an_unhappy_person_gets_neither_cheer_nor_anger(feeling):
    replies = [ANCHORS["happy"], ANCHORS["angry"], (-0.2, -0.1, -0.1)]
    mood = feelings.after(Mood(), ANCHORS[feeling])
    assert feelings.tactful(replies, mood) == [False, False, True]
    assert [feelings.jars(reply, mood.point) for reply in replies] == [True, True, False]


def test_ripples_go_two_hops_and_a_hub_is_cut_short():
    rows = [("cat", "fish"), ("fish", "water"), ("water", "rain")]
    rows += [("hub", str(number)) for number in range(5000)]
    graph = Graph([Triple(head, "to", tail) for head, tail in rows])
    cat, fish, water, rain, hub = range(5)
    ripples = spread(graph, {cat: 1})
    assert [set(hop.reached) for hop in ripples.hops] == [{fish}, {water}]
    assert (ripples.path(graph, water), ripples.path(graph, rain)) == ([0, 2], None)
    assert len(spread(graph, {hub: 1}).hops[0].edges) == 64


def test_the_exported_ripple_network(network):
    import onnxruntime

    cat, fish, mouse, water, car = (1, 0), (0, 1), (1, 1), (0, 2), (-1, -1)
    model = network.ripple_network(kinds=2, width=2)
    model.get_layer("relations").set_weights([np.array([[0] * 4, [0, 1, 1, 0], [1, 0, 0, 1]])])
    inputs = {
        "heads": np.float32([[[cat, cat], [fish, car]]]),
        "kinds": np.int32([[[1, 2], [2, 0]]]),
        "tails": np.float32([[[fish, mouse], [water, car]]]),
        "candidates": np.float32([[fish, car]]),
    }
    session = onnxruntime.InferenceSession(to_onnx(model))
    assert 1 / (1 + np.exp(-session.run(None, inputs)[0][0])) == approx([0.9526, 0.0293], abs=1e-4)
    assert not session.run(None, inputs | {"kinds": inputs["kinds"] * 0})[0].any()


def test_transd(network):
    vectors = np.float32([(1, 0), (1, 0), (1, 0), (0, 1), (2, 1), (0, 0)])
    assert float(network.transd_distance(*vectors)) == approx(0, abs=1e-5)


def test_the_measures():
    assert mean_reciprocal_rank([[2, 3], [1]]) == 0.75
    assert mean_average_precision([[2, 3], [1]]) == approx(0.7917, abs=1e-4)


def test_knowing_nothing_scores_chance():
    assert mean_reciprocal_rank(true_ranks(np.zeros((5000, 10)))) == approx(0.2929, abs=0.01)
