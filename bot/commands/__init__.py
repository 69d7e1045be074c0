"""The slash commands that steer the conversation itself. The menu and /help follow this list."""

from bot.commands import guidance, preferences, theme
from bot.commands.call import Command

COMMANDS: dict[str, Command] = {
    "start": guidance.start,
    "help": guidance.help_,
    "ask": guidance.ask,
    "theme": theme.theme,
    "mode": preferences.mode,
    "lang": preferences.language,
    "reset": preferences.reset,
}
