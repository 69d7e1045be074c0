"""A bot made from files in a folder, and a chat with it that goes through `respond`."""

from functools import partial
from pathlib import Path
from random import Random

from bot.conversation import Conversation
from bot.incoming import Incoming
from bot.store.transient import TransientRecords
from engines.aiml.brain import Brain
from engines.aiml.engine import AimlEngine
from engines.knowledge.load import load
from engines.knowledge.themes import themes_for
from engines.ranking.index import Index

EXAMPLE = Path(__file__).parent.parent / "examples" / "shop"


def category(pattern, template, **context):
    tags = "".join(f"<{name}>{text}</{name}>" for name, text in context.items())
    return f"<category><pattern>{pattern}</pattern>{tags}<template>{template}</template></category>"


def write_knowledge(*categories, files=None):
    """Write `kb/bot.aiml`, a category to a line from line 2, in the test's own folder."""
    files = dict(files or {})
    if categories:
        files["bot.aiml"] = "\n".join(("<aiml>", *categories, "</aiml>"))
    for name, content in files.items():
        path = Path("kb", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [Path("kb")] if files else []


class Chat:
    def __init__(self, *categories, files=None, builtin=False, ranker=None, services=None):
        self.brain = Brain(load(write_knowledge(*categories, files=files), builtin=builtin))
        known = self.brain.knowledge.categories
        engine = AimlEngine(self.brain, ranker and Index(known, ranker), services, Random(0))
        self.records = TransientRecords()
        themes = partial(themes_for, categories=known)
        self.conversation = Conversation(self.records, {"aiml": engine}, themes=themes)

    async def reply(self, text, chat="chat", **details):
        return await self.conversation.respond(Incoming(text, chat, **details))

    async def say(self, text, **details):
        """The reply's text, or nothing if the bot does not know."""
        reply = await self.reply(text, **details)
        return None if reply.outcome == "unknown" else reply.text
