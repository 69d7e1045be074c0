"""/teach: a question and its answer, at once or step by step."""

import re

from msgspec import Struct, json
from msgspec.structs import replace

from bot.commands.call import Call, reply
from bot.upkeep.scope import SHARED
from bot.upkeep.taught import Teaching
from core.errors import UserError
from core.memory import Memory
from core.reply import Button, Reply

_DRAFT = "teach"
_ADDRESS = re.compile(r"\A(?:\s*[/@]\w+(?:@\w+)?[,:]?)+")


class Draft(Struct, frozen=True, omit_defaults=True):
    """A teaching that waits for its questions or its answer."""

    questions: tuple[str, ...] = ()
    answer: str = ""
    same_as: str = ""
    replacing: str = ""
    """The key of the taught answer that is being edited."""
    settles: tuple[str, ...] = ()
    """The keys of the unanswered questions that it answers."""


async def teach(call: Call) -> Reply:
    scope, text = await call.scope(), call.question.text
    if call.awaited:
        draft = json.decode(call.question.memory.dialogue.notes.get(_DRAFT, "{}"), type=Draft)
        draft = (
            replace(draft, answer=text)
            if draft.questions
            else replace(draft, questions=_lines(text))
        )
    elif quoted := " ".join(_ADDRESS.sub("", call.question.quoted).split()):
        draft = Draft((quoted,), text)
    else:
        question, _, answer = text.partition("\n")
        draft = Draft(_lines(question), answer.strip())
    return await go_on(call, scope, draft)


async def go_on(call: Call, scope: str, draft: Draft) -> Reply:
    """Ask for what the draft lacks, or save it."""
    if not draft.questions:
        return _asking(call, draft, call.text("teach-question"))
    listed = "\n".join(f"• {question}" for question in draft.questions)
    if not draft.answer and not draft.same_as:
        return _asking(call, draft, call.text("teach-answer", questions=listed))
    desk = call.desk
    if draft.replacing and draft.replacing not in await desk.taught.all(scope):
        raise UserError("taught-gone")
    teaching = Teaching(draft.questions, draft.answer, draft.same_as)
    key, version = await desk.taught.teach(scope, teaching, draft.replacing)
    if draft.settles:
        misses = await desk.unanswered.all(scope)
        await desk.unanswered.remove(miss for miss in misses if miss.key in draft.settles)
    memory = with_version(_noting(call, None), scope, version)
    # The index is ready by the time the teacher reads that the answer is learned.
    layer = await desk.layer_for(replace(call.question, memory=memory))
    await layer.find(draft.questions[0], call.question.language)
    done = call.text("teach-done-shared" if scope == SHARED else "teach-done-group")
    buttons = [Button(call.text("taught-open"), f"/taught show {key}")]
    return reply(done, listed, buttons=buttons, memory=memory)


async def cancel(call: Call) -> Reply:
    return reply(call.text("cancelled"), memory=_noting(call, None))


def with_version(memory: Memory, scope: str, version: str) -> Memory:
    """A group's version travels in its preferences, which every message reads anyway."""
    if scope == SHARED:
        return memory
    return replace(memory, preferences=replace(memory.preferences, taught=version))


def _asking(call: Call, draft: Draft, prompt: str) -> Reply:
    lines = (prompt, call.text("reply-to-this")) if call.incoming.group else (prompt,)
    return reply(
        *lines, buttons=[Button(call.text("cancel"), "/cancel")], memory=_noting(call, draft)
    )


def _noting(call: Call, draft: Draft | None) -> Memory:
    memory = call.question.memory
    notes = {key: value for key, value in memory.dialogue.notes.items() if key != _DRAFT}
    notes |= {_DRAFT: json.encode(draft).decode()} if draft else {}
    return replace(
        memory, dialogue=replace(memory.dialogue, notes=notes, awaiting="teach" if draft else "")
    )


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())
