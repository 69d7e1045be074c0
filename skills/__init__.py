"""The commands that look something up or work it out. The menu and /help follow this list.

A skill is the module of its name, with an `async def run(call)`. It is imported on first use.
"""

NAMES = (
    "weather",
    "time",
    "rate",
    "calc",
    "translate",
    "fact",
    "image",
    "music",
    "wolfram",
)
