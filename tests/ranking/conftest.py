"""The real encoder, kept in pytest's cache so that it is downloaded once."""

import pytest

from engines.encoder import load_encoder


@pytest.fixture(scope="session")
def encoder_cache(pytestconfig):
    return pytestconfig.cache.mkdir("encoder")


@pytest.fixture(scope="session")
def encoder(encoder_cache):
    loaded = load_encoder(encoder_cache)
    if loaded is None or loaded.english is None:
        pytest.skip("the model hub cannot be reached")
    return loaded
