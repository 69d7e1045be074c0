"""/mode, /lang and /reset."""

from msgspec.structs import replace

from bot.commands.call import Call, reply
from bot.modes import MODES
from core.catalogue import translate
from core.errors import UserError
from core.language import LANGUAGES
from core.memory import Dialogue, Memory, Person, Thread
from core.reply import Button, Reply

_LANGUAGE_CHOICES = (*LANGUAGES, "auto")


async def mode(call: Call) -> Reply:
    engines, choice = call.conversation.engines, call.question.text.lower()
    if not choice:
        current = call.conversation.mode_of(call.question.memory)
        lines = [
            call.text(f"mode-{name}" if name in engines else f"mode-{name}-needs") for name in MODES
        ]
        buttons = [Button(name, f"/mode {name}") for name in MODES if name in engines]
        return reply(call.text("mode-current", mode=current), "", *lines, buttons=buttons)
    if choice not in MODES:
        raise UserError("mode-unknown", modes=", ".join(engines))
    if choice not in engines:
        raise UserError(f"mode-{choice}-needs")
    await call.require_admin()
    return reply(call.text("mode-set", mode=choice), memory=_preferring(call, mode=choice))


async def language(call: Call) -> Reply:
    typed = call.question.text.lower()
    labels = {code: call.text(f"language-{code}") for code in _LANGUAGE_CHOICES}
    if not typed:
        current = labels[call.question.memory.preferences.language or "auto"]
        buttons = [Button(label, f"/lang {code}") for code, label in labels.items()]
        return reply(call.text("language-current", language=current), buttons=buttons)
    choice = next((code for code in labels if typed in _names(code)), None)
    if choice is None:
        raise UserError("language-unknown", choices=", ".join(labels))
    await call.require_admin()
    if choice == "auto":
        return reply(call.text("language-freed"), memory=_preferring(call, language=""))
    return reply(translate(choice, "language-set"), memory=_preferring(call, language=choice))


async def reset(call: Call) -> Reply:
    memory = call.question.memory
    memory = replace(memory, person=Person(), dialogue=Dialogue(language=memory.dialogue.language))
    if await call.is_admin():
        return reply(call.text("reset-done"), memory=replace(memory, thread=Thread()))
    return reply(call.text("reset-own"), memory=memory)


def _names(code: str) -> list[str]:
    return [
        name for each in LANGUAGES for name in translate(each, f"language-{code}-names").split()
    ]


def _preferring(call: Call, **choices: str) -> Memory:
    memory = call.question.memory
    return replace(memory, preferences=replace(memory.preferences, **choices))
