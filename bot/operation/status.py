"""`/healthz` and `/metrics`, on a port of their own."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.store.protocol import Change, Records, StoreError


class Health:
    def __init__(self, records: Records) -> None:
        self.intake_trouble = "not connected to Telegram yet"
        """Why no updates are coming in. Empty while they are."""
        self._records = records

    async def trouble(self) -> str:
        try:
            await probe(self._records)
        except StoreError as error:
            return f"the store fails ({error})"
        return self.intake_trouble


async def probe(records: Records) -> None:
    """A write, since a store that is full still reads. It leaves an empty store empty."""
    await records.write("probe", [Change("probe", b"1"), Change("probe", None)])


def status_app(health: Health) -> web.Application:
    async def healthz(request: web.Request) -> web.Response:
        trouble = await health.trouble()
        return web.Response(text=f"{trouble or 'ok'}\n", status=503 if trouble else 200)

    async def metrics(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", metrics)])
    return app
