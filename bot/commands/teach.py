"""/teach: a question and its answer, at once or step by step."""

import re
from hashlib import blake2b

from msgspec import Struct, json
from msgspec.structs import replace

from bot.commands.call import Call, reply
from bot.store.protocol import Change
from bot.upkeep.scope import SHARED
from bot.upkeep.taught import Teaching, check_wordings, gist
from core.errors import UserError
from core.memory import Memory
from core.reply import Button, Reply

_DRAFT = "teach"
_PROMPT_LIFETIME = 60 * 60
_ADDRESS = re.compile(r"\A(?:\s*[/@]\w+(?:@\w+)?[,:]?)+")


class Draft(Struct, frozen=True, omit_defaults=True):
    """A teaching that waits for its questions or its answer."""

    questions: tuple[str, ...] = ()
    answer: str = ""
    same_as: str = ""
    replacing: str = ""
    """The key of the taught answer that is being edited."""
    missed: tuple[str, ...] = ()
    """The keys of unanswered questions, whose wordings it also takes."""
    settles: tuple[str, ...] = ()
    """The keys of all those that it answers."""


async def teach(call: Call) -> Reply:
    scope, text = await call.scope(), call.question.text
    if call.awaited:
        return await go_on(call, scope, _filled(_open_draft(call), text))
    if call.question.quoted:
        return await go_on(call, scope, Draft(_quoted_question(call), text))
    question, _, answer = text.partition("\n")
    return await go_on(call, scope, Draft(_lines(question), answer.strip()))


async def resume(call: Call) -> Reply | None:
    """An anonymous admin presses a button as a person but replies as the group, so their draft is
    found by the prompt that they reply to."""
    (value,) = await call.desk.store.read(call.incoming.chat, [_record_for(call.question.quoted)])
    if not value:
        return None
    draft = _filled(json.decode(value, type=Draft), call.question.text)
    return await go_on(call, await call.scope(), draft)


async def reword(call: Call) -> Reply:
    scope, draft = await call.scope(), _open_draft(call)
    return await go_on(call, scope, replace(draft, questions=()))


async def cancel(call: Call) -> Reply:
    key = "cancelled" if _DRAFT in call.question.memory.dialogue.notes else "nothing-to-cancel"
    return reply(call.text(key), memory=_noting(call, None))


async def go_on(call: Call, scope: str, draft: Draft, shown: str = "") -> Reply:
    """Ask for what the draft lacks, or save it."""
    check_wordings(draft.questions)
    if not draft.questions and not (draft.same_as and draft.missed):
        return await _asking(call, draft, *filter(None, (shown, call.text("teach-question"))))
    if not draft.answer and not draft.same_as:
        warning = [call.text("teach-title-is-public")] if draft.missed else []
        return await _asking(
            call, draft, call.text("teach-answer"), *_listed(draft.questions), *warning
        )
    return await _save(call, scope, draft)


async def _save(call: Call, scope: str, draft: Draft) -> Reply:
    desk = call.desk
    misses = await desk.unanswered.all(scope)
    questions = (*draft.questions, *(miss.text for miss in misses if miss.key in draft.missed))
    if not questions or (draft.replacing and draft.replacing not in await desk.taught.all(scope)):
        raise UserError("taught-gone")
    teaching = Teaching(questions, draft.answer, draft.same_as)
    key, version = await desk.taught.teach(scope, teaching, draft.replacing)
    learned = set(map(gist, questions))
    settled = [miss for miss in misses if miss.key in draft.settles or gist(miss.text) in learned]
    await desk.unanswered.remove(settled, scope, everywhere=True)
    memory = with_version(_noting(call, None), scope, version)
    # The index is ready by the time the teacher reads that the answer is learned.
    layer = await desk.layer_for(replace(call.question, memory=memory))
    await layer.find(questions[0], call.question.language)
    done = call.text("teach-done-shared" if scope == SHARED else "teach-done-group")
    buttons = [Button(call.text("taught-open"), f"/taught show {key}")]
    return reply(done, *_listed(questions), buttons=buttons, memory=memory)


def with_version(memory: Memory, scope: str, version: str) -> Memory:
    """A group's version travels in its preferences, which every message reads anyway."""
    if scope == SHARED:
        return memory
    return replace(memory, preferences=replace(memory.preferences, taught=version))


async def _asking(call: Call, draft: Draft, *lines: str) -> Reply:
    buttons = (
        [Button(call.text("teach-reword"), "/reword")] if draft.missed and draft.questions else []
    )
    buttons.append(Button(call.text("cancel"), "/cancel"))
    if call.incoming.group:
        lines = (*lines, call.text("reply-to-this"))
        change = Change(_record_for("\n".join(lines)), json.encode(draft), _PROMPT_LIFETIME)
        await call.desk.store.write(call.incoming.chat, [change])
    return reply(*lines, buttons=buttons, memory=_noting(call, draft))


def _quoted_question(call: Call) -> tuple[str, ...]:
    """A reply to the bot's own message corrects it: the question is the one that it answered."""
    quoted, history = call.question.quoted, call.question.memory.thread.history
    if call.incoming.quotes_bot:
        asked = {
            before
            for before, said in zip(history[::2], history[1::2], strict=False)
            if quoted in said
        }
        quoted = asked.pop() if len(asked) == 1 else ""
    return _lines(" ".join(_ADDRESS.sub("", quoted).split()))


def _open_draft(call: Call) -> Draft:
    return json.decode(call.question.memory.dialogue.notes.get(_DRAFT, "{}"), type=Draft)


def _filled(draft: Draft, text: str) -> Draft:
    return (
        replace(draft, answer=text) if draft.questions else replace(draft, questions=_lines(text))
    )


def _record_for(prompt: str) -> str:
    return f"draft:{blake2b(prompt.encode(), digest_size=8).hexdigest()}"


def _listed(questions: tuple[str, ...]) -> list[str]:
    return [f"• {question}" for question in dict.fromkeys(questions)]


def _noting(call: Call, draft: Draft | None) -> Memory:
    memory = call.question.memory
    notes = {key: value for key, value in memory.dialogue.notes.items() if key != _DRAFT}
    notes |= {_DRAFT: json.encode(draft).decode()} if draft else {}
    return replace(
        memory, dialogue=replace(memory.dialogue, notes=notes, awaiting="teach" if draft else "")
    )


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())
