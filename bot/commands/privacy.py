"""/privacy, /forget and /id."""

from bot.commands.call import Call, reply
from bot.recall import DAY, IDLE_LIFETIME
from bot.upkeep import traces, unanswered
from bot.upkeep.statistics import DAYS_KEPT
from core.memory import REMEMBERED_TURNS, Memory
from core.reply import Reply
from skills import NAMES


async def privacy(call: Call) -> Reply:
    kept = call.text(
        "privacy-kept",
        turns=REMEMBERED_TURNS,
        idle=IDLE_LIFETIME // DAY,
        unanswered=unanswered.LIFETIME // DAY,
        counts=DAYS_KEPT,
    )
    outside = [
        f"• {f'/{use}' if use in NAMES else call.text(f'privacy-{use}')}: {names}"
        for use, names in call.desk.outside_services.items()
    ]
    return reply(kept, "", call.text("privacy-services"), *outside, "", call.text("privacy-forget"))


async def forget(call: Call) -> Reply:
    await traces.erase(call.desk.store, call.desk.unanswered, call.incoming)
    left = Memory(call.question.memory.preferences) if call.incoming.group else Memory()
    return reply(call.text("forget-done"), memory=left)


async def id_(call: Call) -> Reply:
    lines = [call.text("id-person", id=call.incoming.sender)]
    lines += [call.text("id-group", id=call.incoming.chat)] if call.incoming.group else []
    return reply(*lines)
