"""A real `govorun serve` process, for tests and benchmarks."""

import asyncio
import os
import sysconfig
from contextlib import asynccontextmanager
from pathlib import Path

from tests.fake_telegram import TOKEN

GOVORUN = Path(sysconfig.get_path("scripts"), "govorun")


@asynccontextmanager
async def process(*command, **options):
    """Killed on the way out if it is still running."""
    child = await asyncio.create_subprocess_exec(*command, **options)
    try:
        yield child
    finally:
        if child.returncode is None:
            child.kill()
        await child.wait()


def served(telegram, folder, *arguments, redis_url=None, token=TOKEN, **more):
    """Runs in `folder` with pacing off. Its state and `log` are left there. `more` are settings."""
    inherited = {name: value for name, value in os.environ.items() if "GOVORUN_" not in name}
    settings = {
        "GOVORUN_TOKEN": token,
        "GOVORUN_API_URL": telegram.url,
        "GOVORUN_HOME": str(folder / "home"),
        "GOVORUN_CACHE": str(folder / "cache"),
        "GOVORUN_REDIS_URL": redis_url,
        "GOVORUN_SEND_RATE": "0",
    } | {f"GOVORUN_{name.upper()}": value for name, value in more.items()}
    environment = inherited | {name: value for name, value in settings.items() if value}
    return _logged(folder / "log", GOVORUN, "serve", *arguments, env=environment, cwd=folder)


@asynccontextmanager
async def _logged(path, *command, **options):
    with path.open("a") as log:
        async with process(*command, stderr=log, **options) as child:
            yield child
