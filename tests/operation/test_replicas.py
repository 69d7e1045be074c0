import asyncio

from benchmarks.soak_fleet import fleet
from tests.fake_chat import PATIENCE
from tests.fake_telegram import FakeTelegram


async def test_what_is_taught_on_one_replica_reaches_the_other(tmp_path, redis_server):
    async with (
        FakeTelegram(flood_limits=False) as telegram,
        fleet(telegram, tmp_path, 2, redis_url=redis_server.url, owners="1") as (first, second),
    ):
        owner, visitor = telegram.private(number=1), telegram.private(number=2)
        telegram.route = lambda url: f"http://127.0.0.1:{first.port}/hook"
        await owner.say("/teach Where can I park?\nIn the yard.")
        telegram.route = lambda url: f"http://127.0.0.1:{second.port}/hook"
        async with asyncio.timeout(PATIENCE):
            while (await visitor.say("Where can I park?")).text != "In the yard.":  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        assert len({call["secret_token"] for call in telegram.calls["setWebhook"]}) == 1
