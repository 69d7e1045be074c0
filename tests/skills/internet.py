"""A loopback server that stands in for every provider, each under a path of its own."""

import asyncio
import json
from collections import defaultdict
from dataclasses import dataclass, field

from aiohttp import web

from skills.settings import SkillSettings

PROVIDERS = [name[:-4] for name in SkillSettings.model_fields if name.endswith("_url")]
SELF_HOSTED = ("searxng", "libretranslate")


@dataclass
class Answer:
    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    hang: bool = False
    """Send the start of the body, and never the rest."""


@dataclass
class Seen:
    method: str
    path: str
    query: dict
    headers: object
    body: str

    @property
    def json(self):
        return json.loads(self.body)


class Internet:
    def __init__(self):
        self.seen = defaultdict(list)
        self._scripts = {}
        self._closing = asyncio.Event()

    def serve(self, provider, *answers):
        """Each is a body, an `Answer` or a function of the request. The last one repeats."""
        self._scripts[provider] = list(answers)

    def url(self, provider):
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}/{provider}"

    def urls(self):
        return {f"{name}_url": self.url(name) for name in PROVIDERS if name not in SELF_HOSTED}

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._handle, access_log=None))
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return self

    async def __aexit__(self, *_):
        self._closing.set()
        await self._runner.cleanup()

    async def _handle(self, request):
        _, provider, path = request.path.split("/", 2)
        body = await request.text()
        seen = Seen(request.method, f"/{path}", dict(request.query), request.headers, body)
        self.seen[provider].append(seen)
        script = self._scripts.get(provider, [Answer(status=503)])
        answer = script.pop(0) if len(script) > 1 else script[0]
        answer = answer(seen) if callable(answer) else answer
        answer = answer if isinstance(answer, Answer) else Answer(answer)
        if answer.hang:
            response = web.StreamResponse()
            await response.prepare(request)
            await response.write(b"{")
            await self._closing.wait()
            return response
        content = answer.body if isinstance(answer.body, str | bytes) else json.dumps(answer.body)
        content = content.encode() if isinstance(content, str) else content
        return web.Response(body=content, status=answer.status, headers=answer.headers)
