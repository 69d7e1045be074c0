import pytest

from core.catalogue import translate
from core.errors import UserError
from core.memory import Memory
from core.reply import Message, Outcome, Question, Reply
from engines.pandorabots import Pandorabots
from skills.settings import SkillSettings
from skills.toolbox import Toolbox
from tests.skills.internet import SELF_HOSTED, Internet
from tests.skills.payloads import HEALTHY

KEY = "s3cr3t-k3y"
KEYS = {
    "soundcloud": ("soundcloud_client_id", "soundcloud_client_secret"),
    "pandorabots": ("pandorabots_botkey",),
    "mymemory": ("mymemory_email",),
}


class Vault(dict):
    async def get(self, name):
        return super().get(name)

    async def put(self, name, value, lifetime):
        self[name] = value


class Chat:
    """Keeps the memory between commands, and words a `UserError`, as the bot does."""

    def __init__(self, settings, vault, rate_limited):
        self.settings = settings
        self.toolbox = Toolbox(settings, vault, rate_limited=rate_limited)
        self.memory = Memory()

    async def send(self, command, language="en", person="1:1", **details):
        name, _, text = command.removeprefix("/").partition(" ")
        question = Question(text, language, self.memory, person, **details)
        try:
            if name == "pandorabots":
                spend = self.toolbox.talk_allowance.spend
                engine = Pandorabots(self.toolbox.web, self.settings.pandorabots_url, KEY, spend)
                reply = await engine.answer(question)
            else:
                reply = await self.toolbox.run(name, question)
        except UserError as error:
            words = translate(language, error.key, **error.arguments)
            reply = Reply((Message(words),), Outcome.UNKNOWN)
        self.memory = reply.memory or self.memory
        return reply

    async def say(self, command, language="en", **details):
        return (await self.send(command, language, **details)).text


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    """Loopback is reached directly, whatever proxy the developer has."""
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
async def internet(monkeypatch):
    monkeypatch.setattr("core.web.RETRY_PAUSE", 0.01)
    async with Internet() as internet:
        for provider, answer in HEALTHY.items():
            internet.serve(provider, answer)
        yield internet


@pytest.fixture
async def open_chat(internet):
    """Opens a chat with a bot for which the named providers are set up."""
    chats, vault = [], Vault()

    def open_chat(*providers, rate_limited=False, **settings):
        for provider in providers:
            keys = KEYS.get(provider, (f"{provider}_key",))
            settings |= {key: KEY for key in keys if key in SkillSettings.model_fields}
            if provider in SELF_HOSTED:
                settings[f"{provider}_url"] = internet.url(provider)
        chats.append(Chat(SkillSettings(**internet.urls(), **settings), vault, rate_limited))
        return chats[-1]

    yield open_chat
    for chat in chats:
        await chat.toolbox.aclose()


@pytest.fixture
def chat(open_chat):
    return open_chat()
