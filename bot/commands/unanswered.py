"""/unanswered: what the bot missed, grouped by meaning, with the ways to settle it."""

import asyncio
from collections import Counter
from hashlib import blake2b

from msgspec.structs import replace

from bot.commands.call import Call, reply
from bot.commands.teach import Draft, go_on
from bot.recall import DAY
from bot.store.protocol import Change
from bot.upkeep.taught import stored_questions
from bot.upkeep.unanswered import Miss
from core.errors import UserError
from core.reply import Button, Message, Reply

PAGE = 5
MAX_SHOWN = 8
"""Of one group. Only wordings that were shown are ever taught."""

_ATTACHING = "unanswered"
_BUTTON_LIFETIME = 7 * DAY


async def unanswered(call: Call) -> Reply:
    scope = await call.scope()
    misses = await call.desk.unanswered.all(scope)
    if call.awaited:
        token = call.question.memory.dialogue.notes.get(_ATTACHING, "")
        return await _choices(call, token, call.question.text)
    action, rest = call.action()
    if action not in ("teach", "attach", "dismiss"):
        return await _page(call, misses, int(action[:6]) if action.isdecimal() else 1)
    token, _, stored = rest.partition(" ")
    (keys,) = await call.desk.store.read(call.incoming.chat, [f"misses:{token}"])
    by_key = {miss.key: miss for miss in misses}
    settles = (keys or b"").decode().split()
    if not (group := [by_key[key] for key in settles if key in by_key]):
        raise UserError("unanswered-gone")
    if action == "dismiss":
        await call.desk.unanswered.remove(group, scope, everywhere=False)
        return reply(call.text("unanswered-dismissed"))
    draft = Draft(missed=tuple(settles[:MAX_SHOWN]), settles=tuple(settles))
    if action == "teach":
        return await go_on(call, scope, replace(draft, questions=(group[0].text,)))
    if not stored:
        return await _choices(call, token, group[0].text)
    layer = await call.desk.layer_for(call.question)
    if not await asyncio.to_thread(stored_questions, layer, [stored]):
        raise UserError("taught-gone")
    return await go_on(call, scope, replace(draft, same_as=stored))


async def _page(call: Call, misses: list[Miss], page: int) -> Reply:
    if not misses:
        return reply(call.text("unanswered-none"))
    numbered = await asyncio.to_thread(call.desk.grouper.group, [miss.text for miss in misses])
    pages = -(-len(numbered) // PAGE)
    page = min(max(page, 1), pages)
    messages, changes = [], []
    for numbers in numbered[(page - 1) * PAGE :][:PAGE]:
        group = [misses[number] for number in numbers]
        # A button acts on the questions that it was shown with, not on those that come later.
        keys = " ".join(miss.key for miss in group).encode()
        token = blake2b(keys, digest_size=5).hexdigest()
        changes.append(Change(f"misses:{token}", keys, _BUTTON_LIFETIME))
        messages.append(_card(call, group, token))
    await call.desk.store.write(call.incoming.chat, changes)
    if page < pages:
        more = Button(call.text("more"), f"/unanswered {page + 1}")
        messages[-1] = replace(messages[-1], buttons=(*messages[-1].buttons, more))
    return Reply(tuple(messages))


def _card(call: Call, group: list[Miss], token: str) -> Message:
    lines = [call.text("unanswered-times", count=len({(miss.person, miss.text) for miss in group}))]
    lines += [f"• {wording}" for wording in _wordings(group[:MAX_SHOWN])]
    actions = ("teach", "attach", "dismiss")
    buttons = [
        Button(call.text(f"unanswered-{each}"), f"/unanswered {each} {token}") for each in actions
    ]
    for picked, count in Counter(miss.picked for miss in group if miss.picked).most_common(1):
        lines.append(call.text("unanswered-proposal", count=count, question=picked))
        buttons.insert(
            0, Button(call.text("unanswered-approve"), f"/unanswered attach {token} {picked}")
        )
    return Message("\n".join(lines), buttons=tuple(buttons))


async def _choices(call: Call, token: str, text: str) -> Reply:
    layer = await call.desk.layer_for(call.question)
    found = await layer.find(text, call.question.language)
    found += await asyncio.to_thread(layer.beginning_with, text, PAGE)
    questions = list(dict.fromkeys(each.category.title for each in found))[:PAGE]
    buttons = [Button(each, f"/unanswered attach {token} {each}") for each in questions]
    memory = call.question.memory
    dialogue = replace(
        memory.dialogue, awaiting="unanswered", notes={**memory.dialogue.notes, _ATTACHING: token}
    )
    return reply(
        call.text("unanswered-which" if buttons else "unanswered-search"),
        buttons=[*buttons, Button(call.text("cancel"), "/cancel")],
        memory=replace(memory, dialogue=dialogue),
    )


def _wordings(misses: list[Miss]) -> list[str]:
    return list({miss.text.lower(): miss.text for miss in misses}.values())
