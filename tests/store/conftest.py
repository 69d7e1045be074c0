"""Here a test of the store runs on a cluster too."""

import pytest

from tests.redis_server import redis_cluster


@pytest.fixture(scope="package")
def cluster(tmp_path_factory, redis_installed):
    with redis_cluster(tmp_path_factory.mktemp("cluster")) as nodes:
        yield nodes


@pytest.fixture(params=["sqlite", "redis", "cluster"])
def redis_url(request):
    if request.param != "cluster":
        return request.getfixturevalue("redis_server").url if request.param == "redis" else None
    nodes = request.getfixturevalue("cluster")
    for node in nodes:
        node.client.flushall()
    return nodes[0].url
