"""Fixtures for every test."""

import os
import shutil

import pytest

from bot.store.open import open_store
from engines.encoder import load_encoder
from tests.redis_server import RedisServer


@pytest.fixture(scope="session")
def encoder_cache(pytestconfig):
    """In pytest's own cache, so that the encoders are downloaded once."""
    return pytestconfig.cache.mkdir("encoder")


@pytest.fixture(scope="session")
def encoder(encoder_cache):
    loaded = load_encoder(encoder_cache)
    if loaded is None or loaded.english is None:
        give_up = pytest.fail if os.environ.get("GOVORUN_TEST_NO_SKIP") else pytest.skip
        give_up("the model hub cannot be reached")
    return loaded


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch, encoder_cache):
    """Keep a test, and any process that it starts, from the user's settings, state and `.env`."""
    for name in list(os.environ):
        if name.startswith("GOVORUN_") and not name.startswith("GOVORUN_TEST_"):
            monkeypatch.delenv(name)
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("GOVORUN_HOME", str(folder / "home"))
    monkeypatch.setenv("GOVORUN_CACHE", str(encoder_cache))
    monkeypatch.chdir(folder)


@pytest.fixture(scope="session")
def redis_installed():
    if not shutil.which("redis-server"):
        give_up = pytest.fail if os.environ.get("GOVORUN_TEST_NO_SKIP") else pytest.skip
        give_up("redis-server is not installed")


@pytest.fixture
def redis_server(tmp_path_factory, redis_installed):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def redis_url(request):
    """Runs a test once for each store: with no address, and with that of an empty Redis."""
    return request.getfixturevalue("redis_server").url if request.param == "redis" else None


@pytest.fixture
async def store(tmp_path, redis_url):
    async with open_store(tmp_path / "home", redis_url) as store:
        yield store
