"""`govorun doctor`."""

from bot.cli.options import NO_OPTIONS, Options


async def doctor(*, options: Options = NO_OPTIONS) -> int:
    """Check the token, webhook, store, encoder and keys. The exit status is 1 on an error."""
    from bot.operation.doctor import examine

    failed = False
    async for level, subject, text in examine(options.settle()):
        print(f"{level:<5}  {subject}: {text}", flush=True)
        failed |= level == "error"
    return int(failed)
