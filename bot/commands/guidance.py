"""/start, /help and /ask."""

from msgspec.structs import replace

from bot.commands.call import Call, reply
from bot.commands.theme import theme_buttons
from core.reply import Reply


async def start(call: Call) -> Reply:
    return reply(call.text("start"), buttons=theme_buttons(call, own_only=True))


async def help_(call: Call) -> Reply:
    language = call.question.language
    lines = [call.text("help-group" if call.incoming.group else "help-private"), ""]
    is_admin = call.incoming.group and await call.is_admin()
    menu = call.conversation.menu(
        language, "admin" if is_admin else "owner" if call.is_owner() else "member"
    )
    for name, description in menu:
        example = "".join(f": {each}" for each in call.conversation.examples(name, language)[:1])
        lines.append(f"/{name} — {description}{example}")
    return reply(*lines)


async def ask(call: Call) -> Reply:
    question = call.question
    if text := question.text or question.quoted:
        return await call.conversation.converse(call.incoming, text, question.memory)
    dialogue = replace(question.memory.dialogue, awaiting="ask")
    return reply(call.text("ask-what"), memory=replace(question.memory, dialogue=dialogue))
