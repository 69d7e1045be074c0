"""A short form of `python -m benchmarks.soak`."""

import pytest

from benchmarks.soak import Plan, soak, wrongs
from benchmarks.soak_fleet import Send


@pytest.mark.parametrize("cluster", [False, True])
async def test_nothing_is_lost_among_failures(tmp_path, redis_installed, cluster):
    plan = Plan(updates=600, chats=40, replicas=2, waves=2, cluster=cluster, time_outs=False)
    report = await soak(plan, tmp_path)
    assert not report.wrongs
    assert report.faults.keys() >= {"kill -9", "Redis restart", "429", "500", "answer lost"}


@pytest.mark.parametrize(
    ("replies", "wrong"),
    [
        (["1 after 0"], "unanswered"),
        (["1 after 0", "2 after 1", "1 after 0"], "out of order"),
        (["1 after 0", "2 after 2"], "turn lost or applied twice"),
        (["1 after 0", "1 after 0", "2 after 1"], "repeated without cause"),
    ],
)
def test_the_soak_notices(replies, wrong):
    assert wrong in wrongs([Send(text, 0, lost=False) for text in replies], 2, outages=[])
