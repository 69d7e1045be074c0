"""/persona: whose way of talking the rnn mode takes on."""

from msgspec.structs import replace

from bot.commands.call import Call, reply
from core.errors import UserError
from core.reply import Button, Reply
from core.words import words
from engines.rnn.design import PERSONA_NOTE
from engines.rnn.engine import RnnEngine

MAX_PERSONA_BUTTONS = 12
_NOBODY = "-"


async def persona(call: Call) -> Reply:
    engine = call.conversation.engines.get("rnn")
    names = await engine.personas() if isinstance(engine, RnnEngine) else ()
    if not names:
        raise UserError("persona-none")
    memory, typed, nobody = call.question.memory, call.question.text, call.text("persona-nobody")
    notes = dict(memory.preferences.notes)
    current = notes.pop(PERSONA_NOTE, "")
    if not typed:
        buttons = [Button(name, f"/persona {name}") for name in names[:MAX_PERSONA_BUTTONS]]
        text = call.text("persona-current", name=current if current in names else nobody)
        return reply(text, buttons=[*buttons, Button(nobody, f"/persona {_NOBODY}")])
    if chosen := _named(typed, names):
        notes[PERSONA_NOTE] = chosen
    elif typed.lower() not in (_NOBODY, "off", nobody):
        raise UserError("persona-unknown")
    await call.require_admin()
    lines = [call.text("persona-set", name=chosen) if chosen else call.text("persona-freed")]
    if chosen and call.conversation.mode_of(memory) != "rnn":
        lines.append(call.text("persona-other-mode"))
    memory = replace(memory, preferences=replace(memory.preferences, notes=notes))
    return reply(*lines, memory=memory)


def _named(typed: str, names: tuple[str, ...]) -> str:
    """The name as it is spelled, or in another case, or the only one with all the typed words."""
    wanted = words(typed)
    for matches in (
        [name for name in names if name == typed],
        [name for name in names if wanted and words(name) == wanted],
        [name for name in names if wanted and set(wanted) <= set(words(name))],
    ):
        if len(matches) == 1:
            return matches[0]
    return ""
