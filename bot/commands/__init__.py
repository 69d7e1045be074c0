"""The slash commands other than skills. The menus and /help follow these lists."""

from typing import Literal

from bot.commands import (
    files,
    guidance,
    listen,
    mood,
    persona,
    preferences,
    privacy,
    stats,
    taught,
    teach,
    theme,
    unanswered,
)
from bot.commands.call import Command

COMMANDS: dict[str, Command] = {
    "start": guidance.start,
    "help": guidance.help_,
    "ask": guidance.ask,
    "theme": theme.theme,
    "mode": preferences.mode,
    "mood": mood.mood,
    "persona": persona.persona,
    "lang": preferences.language,
    "reset": preferences.reset,
    "privacy": privacy.privacy,
    "forget": privacy.forget,
    "id": privacy.id_,
}

_MANAGING: dict[str, Command] = {
    "teach": teach.teach,
    "taught": taught.taught,
    "unanswered": unanswered.unanswered,
    "export": taught.export,
    "stats": stats.stats,
}

Audience = Literal["member", "admin", "owner"]

# Each command checks the sender's rights itself; this says only whose menu shows it.
EXTRA_COMMANDS: dict[Audience, dict[str, Command]] = {
    "member": {},
    "admin": {**_MANAGING, "listen": listen.listen},
    "owner": {**_MANAGING, "files": files.files},
}
ALL_COMMANDS = {
    **COMMANDS,
    **EXTRA_COMMANDS["admin"],
    **EXTRA_COMMANDS["owner"],
    "cancel": teach.cancel,
    "reword": teach.reword,
}
