"""/listen: whether the bot answers a group's questions unprompted."""

from msgspec.structs import replace

from bot.commands.call import Call, reply
from core.errors import UserError
from core.reply import Button, Reply


async def listen(call: Call) -> Reply:
    if not call.incoming.group:
        raise UserError("listen-groups-only")
    memory, (choice, _) = call.question.memory, call.action()
    for state in ("on", "off"):
        if choice in call.text(f"listen-{state}-words").split():
            await call.require_admin()
            memory = replace(
                memory, preferences=replace(memory.preferences, listening=state == "on")
            )
    state, other = ("on", "off") if memory.preferences.listening else ("off", "on")
    lines = [call.text(f"listen-is-{state}")]
    if state == "on" and call.incoming.hears_all and not await call.incoming.hears_all():
        lines.append(call.text("listen-deaf"))
    return reply(
        *lines,
        buttons=[Button(call.text(f"listen-turn-{other}"), f"/listen {other}")],
        memory=memory,
    )
