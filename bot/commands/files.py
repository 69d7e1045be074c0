"""Knowledge files that an owner sends, and /files, which confirms and removes them."""

import asyncio
import secrets
from collections.abc import Sequence
from pathlib import PurePosixPath

from msgspec import Struct, msgpack

from bot.commands.call import Call, reply
from bot.incoming import Upload
from bot.recall import DAY
from bot.store.protocol import Change
from bot.upkeep.library import BrokenKnowledgeError
from core.errors import UserError
from core.reply import Button, Media, Message, Reply
from engines.aiml.checks import check
from engines.knowledge.load import SUFFIXES
from engines.knowledge.model import Category, SentFile
from skills import NAMES

MAX_BYTES = 10 * 2**20
MAX_TOTAL_BYTES = 50 * 2**20
MAX_FILES = 50
EXAMPLES = 5

_PENDING = "pending-file"


class _Pending(Struct, frozen=True):
    token: str
    file: SentFile


async def receive(call: Call, upload: Upload) -> Reply:
    """Check a file and say what it would change. Nothing changes until that is confirmed."""
    path = PurePosixPath(upload.name.replace("\\", "/"))
    if path.suffix.lower() not in SUFFIXES:
        raise UserError("file-kind")
    library = call.desk.library
    others = {
        key: file for key, file in (await library.sent_files()).items() if key != path.name.lower()
    }
    stored = sum(len(file.content) for file in others.values())
    if upload.size > min(MAX_BYTES, MAX_TOTAL_BYTES - stored) or len(others) >= MAX_FILES:
        raise UserError(
            "file-too-large", each=MAX_BYTES >> 20, total=MAX_TOTAL_BYTES >> 20, files=MAX_FILES
        )
    try:
        file = await library.as_sent(path.name, await upload.fetch())
        brain = await library.draft({**others, file.name.lower(): file})
    except BrokenKnowledgeError as faults:
        return reply(call.text("file-broken"), str(faults))
    lines = await asyncio.to_thread(
        _changes, call, library.current.categories, brain.knowledge.categories
    )
    problems = await asyncio.to_thread(check, brain, NAMES)
    lines += [str(each) for each in problems if file.name.lower() in each.file.lower()][:EXAMPLES]
    pending = _Pending(secrets.token_hex(4), file)
    await call.desk.store.write(
        call.incoming.chat, [Change(_PENDING, msgpack.encode(pending), DAY)]
    )
    buttons = [
        Button(call.text("file-confirm"), f"/files accept {pending.token}"),
        Button(call.text("cancel"), f"/files reject {pending.token}"),
    ]
    return reply(call.text("file-summary", name=file.name), *lines, buttons=buttons)


async def files(call: Call) -> Reply:
    call.require_owner()
    action, argument = call.action()
    sent = await call.desk.library.sent_files()
    try:
        if action in ("accept", "reject"):
            return await _settle(call, argument, accepted=action == "accept")
        if action == "remove" and argument.lower() in sent:
            await call.desk.library.change_file(argument.lower(), None)
            # The store held the only copy.
            copy = Media("document", content=sent[argument.lower()].content, name=argument)
            return Reply((Message(call.text("file-removed", name=argument), media=copy),))
    except BrokenKnowledgeError as faults:
        return reply(call.text("file-broken"), str(faults))
    buttons = [
        Button(call.text("file-remove", name=file.name), f"/files remove {file.name}")
        for file in sent.values()
    ]
    problems = call.desk.library.current.brain.knowledge.problems
    notes = [str(each) for each in problems if PurePosixPath(each.file).name.lower() in sent]
    return reply(
        call.text("files-list" if sent else "files-none"), *notes[:EXAMPLES], buttons=buttons
    )


async def _settle(call: Call, token: str, *, accepted: bool) -> Reply:
    (value,) = await call.desk.store.read(call.incoming.chat, [_PENDING])
    pending = msgpack.decode(value, type=_Pending) if value else None
    if not pending or pending.token != token:
        raise UserError("file-gone")
    if accepted:
        await call.desk.library.change_file(pending.file.name.lower(), pending.file)
    await call.desk.store.write(call.incoming.chat, [Change(_PENDING, None)])
    return reply(
        call.text("file-live", name=pending.file.name) if accepted else call.text("cancelled")
    )


def _changes(call: Call, before: Sequence[Category], after: Sequence[Category]) -> list[str]:
    old, new = _answers(before), _answers(after)
    kinds = {
        "added": [key for key in new if key not in old],
        "changed": [key for key in new if key in old and new[key] != old[key]],
        "removed": [key for key in old if key not in new],
    }
    lines = []
    for kind, keys in kinds.items():
        lines.append(call.text(f"file-{kind}-questions", count=len(keys)))
        lines += [f"• {question}" for question, *_ in keys[:EXAMPLES]]
    return lines


def _answers(categories: Sequence[Category]) -> dict[tuple[str, ...], object]:
    return {
        (pattern, each.that, each.topic, each.theme, each.history): each.answers or each.template
        for each in categories
        if not each.shipped
        for pattern in each.patterns
    }
