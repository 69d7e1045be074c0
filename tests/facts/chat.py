"""A chat with a bot that knows triples."""

from bot.conversation import Conversation
from engines.aiml.engine import AimlEngine
from engines.facts.answers import Facts
from tests import chat


class Chat(chat.Chat):
    def __init__(self, *categories, **knowledge):
        super().__init__(*categories, **knowledge)
        engine = AimlEngine(self.brain, facts=Facts(self.brain.knowledge.triples).answer)
        self.conversation = Conversation(self.records, {"aiml": engine})
