"""/theme: what the chat is about, and what else it could be about."""

from msgspec.structs import replace

from bot.commands.call import Call, reply
from core.errors import UserError
from core.reply import Button, Reply
from core.words import words

MAX_THEME_BUTTONS = 12
MAX_QUESTION_BUTTONS = 6


async def theme(call: Call) -> Reply:
    memory, typed = call.question.memory, call.question.text
    if not typed:
        current = memory.thread.theme
        text = call.text("theme-current", theme=current) if current else call.text("theme-none")
        return reply(text, buttons=theme_buttons(call))
    themes = call.conversation.themes(call.question.language)
    chosen = next((theme for theme in themes if _key(theme.name) == _key(typed)), None)
    if chosen is None:
        raise UserError("theme-unknown")
    buttons = [Button(question, question) for question in chosen.questions[:MAX_QUESTION_BUTTONS]]
    if not await call.is_admin():
        return reply(call.text("theme-shown", theme=chosen.name), buttons=buttons)
    memory = replace(memory, thread=replace(memory.thread, theme=chosen.name))
    return reply(call.text("theme-set", theme=chosen.name), buttons=buttons, memory=memory)


def theme_buttons(call: Call, *, own_only: bool = False) -> list[Button]:
    """The operator's themes or, where there are none, those of the small talk."""
    themes = [theme for theme in call.conversation.themes(call.question.language) if theme.listed]
    own = [theme for theme in themes if not theme.shipped]
    inviting = call.text("inviting-themes").split(", ")
    shown = own if own or own_only else [theme for theme in themes if theme.name in inviting]
    return [Button(theme.name, f"/theme {theme.name}") for theme in shown[:MAX_THEME_BUTTONS]]


def _key(name: str) -> list[str]:
    return words(name) or [name]
