import asyncio
import time
from email.utils import formatdate

import pytest

from core.http import ProviderError, Request
from core.web import FAILURES_BEFORE_REST, MAX_BODY, Web
from tests.skills.internet import Answer


@pytest.fixture
async def fetch(internet):
    web = Web("Test/1", deadline=5)

    async def fetch(provider="a", **details):
        request = Request(provider, f"{internet.url(provider)}/", **details)
        return await web.fetch(request, lambda response: response.json(int))

    yield fetch
    await web.aclose()


async def test_a_passing_fault_is_retried(fetch, internet):
    internet.serve("a", Answer(status=502), 7)
    assert await fetch() == 7


async def test_a_retry_waits_as_long_as_it_is_told(fetch, internet):
    times = []

    def answer(_):
        times.append(time.monotonic())
        return 7 if times[1:] else Answer(status=429, headers={"Retry-After": "1"})

    internet.serve("a", answer)
    assert await fetch() == 7
    assert times[1] - times[0] > 0.99


@pytest.mark.parametrize("wait", ["600", "9" * 400, formatdate(time.time() + 9000, usegmt=True)])
async def test_a_long_wait_is_kept_without_holding_anyone_up(fetch, internet, wait):
    internet.serve("a", Answer(status=429, headers={"Retry-After": wait}), 7)
    for reason in ("HTTP 429", "resting"):
        with pytest.raises(ProviderError, match=reason):
            await fetch()
    assert len(internet.seen["a"]) == 1


async def test_a_failing_provider_rests_and_comes_back(fetch, internet, monkeypatch):
    monkeypatch.setattr("core.web.REST", 0.5)
    internet.serve("a", *["not a number"] * FAILURES_BEFORE_REST, 7)
    for reason in [*["malformed"] * FAILURES_BEFORE_REST, "resting"]:
        with pytest.raises(ProviderError, match=reason):
            await fetch()
    await asyncio.sleep(0.5)
    assert await fetch() == 7


async def test_bad_requests_do_not_rest_a_provider(fetch, internet):
    internet.serve("a", *[Answer(status=400)] * 10, 7)
    for _ in range(10):
        with pytest.raises(ProviderError, match="HTTP 400"):
            await fetch()
    assert await fetch() == 7


async def test_a_hung_provider_holds_up_no_other(fetch, internet):
    internet.serve("hung", Answer(hang=True))
    internet.serve("a", 7)
    waiting = [asyncio.create_task(fetch("hung", at_once=3)) for _ in range(200)]
    assert await fetch() == 7
    assert not any(task.done() for task in waiting)
    assert len(internet.seen["hung"]) <= 3
    for task in waiting:
        task.cancel()


async def test_a_body_is_capped(fetch, internet):
    internet.serve("a", " " * MAX_BODY + "7")
    with pytest.raises(ProviderError, match="too large"):
        await fetch()


async def test_a_redirect_is_not_followed(fetch, internet):
    internet.serve("a", Answer(status=302, headers={"Location": f"{internet.url('b')}/"}))
    with pytest.raises(ProviderError, match="HTTP 302"):
        await fetch()
    assert not internet.seen["b"]


async def test_a_failure_is_not_cached_and_a_success_expires(fetch, internet):
    internet.serve("a", "not a number", 7, 8)
    with pytest.raises(ProviderError):
        await fetch(keep=0.5)
    assert [await fetch(keep=0.5), await fetch(keep=0.5)] == [7, 7]
    await asyncio.sleep(0.5)
    assert await fetch(keep=0.5) == 8


async def test_a_broken_connection_tells_nothing_of_the_address(caplog):
    server = await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0)
    url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
    web = Web("Test/1", deadline=5)
    async with server:
        with pytest.raises(ProviderError) as caught:
            await web.fetch(Request("a", url, {"key": "hush"}), lambda response: response)
    await web.aclose()
    assert "hush" not in f"{caught.value}{caplog.text}"
    assert caught.value.__suppress_context__
