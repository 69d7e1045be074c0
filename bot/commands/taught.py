"""/taught and /export: what has been taught."""

import asyncio

from bot.commands.call import Call, reply
from bot.commands.teach import Draft, go_on, with_version
from bot.upkeep.taught import Teaching, gist, stored_questions
from core.errors import UserError
from core.reply import Button, Media, Message, Reply

PAGE = 10


async def taught(call: Call) -> Reply:
    scope = await call.scope()
    known = await call.desk.taught.all(scope)
    action, key = call.action()
    if action not in ("show", "answer", "questions", "delete"):
        return _page(call, known, int(action[:6]) if action.isdecimal() else 1)
    if not (teaching := known.get(key)):
        raise UserError("taught-gone")
    if action == "answer":
        return await go_on(
            call,
            scope,
            Draft(tuple(dict.fromkeys((teaching.title, *teaching.questions))), replacing=key),
        )
    if action == "questions":
        return await go_on(
            call,
            scope,
            Draft((), teaching.answer, teaching.same_as, key),
            "\n".join((*teaching.questions, "", call.text("teach-replaces"))),
        )
    shown = await _in_full(call, teaching)
    if action == "delete":
        memory = with_version(
            call.question.memory, scope, await call.desk.taught.delete(scope, key)
        )
        return reply(call.text("taught-deleted"), "", shown, memory=memory)
    actions = ("answer", "questions", "delete")
    return reply(
        shown,
        buttons=[Button(call.text(f"taught-{each}"), f"/taught {each} {key}") for each in actions],
    )


async def export(call: Call) -> Reply:
    from engines.knowledge.delimited import write_csv

    teachings = (await call.desk.taught.all(await call.scope())).values()
    if not teachings:
        raise UserError("taught-none")
    layer, language = await call.desk.layer_for(call.question), call.question.language
    targets = await asyncio.to_thread(stored_questions, layer, [each.same_as for each in teachings])
    rows = [(call.text("export-question"), call.text("export-answer"))]
    for teaching in teachings:
        target = targets.get(gist(teaching.same_as))
        answer = Reply(await layer.answer_of(target, language)).text if target else teaching.answer
        rows += [(question, answer) for question in teaching.questions if answer]
    sheet = Media("document", content=write_csv(rows), name="taught.csv")
    return Reply((Message(call.text("export-done", count=len(rows) - 1), media=sheet),))


def _page(call: Call, known: dict[str, Teaching], page: int) -> Reply:
    if not known:
        raise UserError("taught-none")
    pages = -(-len(known) // PAGE)
    page = min(max(page, 1), pages)
    newest_first = list(known.items())[::-1][(page - 1) * PAGE :][:PAGE]
    buttons = [
        Button(_clipped(each.questions[0], 60), f"/taught show {key}") for key, each in newest_first
    ]
    buttons += [Button(call.text("more"), f"/taught {page + 1}")] if page < pages else []
    lines = [
        f"• {each.questions[0]} → {_clipped(each.answer or each.same_as, 80)}"
        for _, each in newest_first
    ]
    return reply(
        call.text("taught-list", count=len(known), page=page, pages=pages), *lines, buttons=buttons
    )


async def _in_full(call: Call, teaching: Teaching) -> str:
    answer = teaching.answer
    if teaching.same_as:
        layer = await call.desk.layer_for(call.question)
        stored = await asyncio.to_thread(stored_questions, layer, [teaching.same_as])
        answer = call.text(
            "taught-same-as" if stored else "taught-orphan", question=teaching.same_as
        )
    return "\n".join((*(f"• {question}" for question in teaching.questions), "", answer))


def _clipped(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1]}…"
