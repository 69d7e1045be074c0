from random import Random

from bot.conversation import Conversation
from engines.aiml.engine import AimlEngine
from engines.ripple.engine import RippleEngine
from tests.chat import Chat


class RippleChat(Chat):
    def __init__(self, *categories, encoder=None, services=None, models=None, **more):
        super().__init__(*categories, **more)
        engine = RippleEngine(
            AimlEngine(self.brain),
            self.brain.knowledge,
            models or {},
            lambda: encoder,
            services,
            Random(0),
        )
        engines = {"aiml": AimlEngine(self.brain), "ripple": engine}
        self.conversation = Conversation(self.records, engines, "ripple")
