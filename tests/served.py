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


@asynccontextmanager
async def started(folder, arguments, settings, **options):
    """`govorun` in `folder`, with no settings but these. Its state and `log` are left there."""
    settings = {"home": folder / "home", "cache": folder / "cache", **settings}
    environment = {name: value for name, value in os.environ.items() if "GOVORUN_" not in name}
    environment |= {f"GOVORUN_{name.upper()}": str(each) for name, each in settings.items() if each}
    with (folder / "log").open("a") as log:
        options |= {"stderr": log, "env": environment, "cwd": folder}
        async with process(GOVORUN, *arguments, **options) as child:
            yield child


def served(telegram, folder, *arguments, **settings):
    """With pacing off."""
    defaults = {"token": TOKEN, "api_url": telegram.url, "send_rate": "0"}
    return started(folder, ("serve", *arguments), defaults | settings)
