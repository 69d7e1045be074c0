import os
from pathlib import Path
from random import Random

import pytest

from bot.conversation import Conversation
from engines.aiml.engine import AimlEngine
from engines.encoder import load_encoder
from engines.ripple.engine import RippleEngine
from tests.chat import Chat


@pytest.fixture
def encoder():
    if (found := load_encoder(Path(os.environ["GOVORUN_CACHE"]))) is None:
        give_up = pytest.fail if os.environ.get("GOVORUN_TEST_NO_SKIP") else pytest.skip
        give_up("the sentence encoder cannot be downloaded")
    return found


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
