"""The skills, as the rest of the bot sees them."""

import asyncio
from collections import defaultdict
from importlib import import_module
from types import ModuleType
from urllib.parse import urlsplit

from msgspec.structs import replace

from core.catalogue import translate
from core.errors import UserError
from core.http import ProviderError
from core.reply import Question, Reply
from core.web import Web
from skills import NAMES
from skills.kit.allowance import Allowance
from skills.kit.call import Call, Services, Vault
from skills.settings import SkillSettings

TALK_FACTOR = 10
"""How many times larger a person's allowance is where every message may take a request."""


class Toolbox:
    def __init__(self, settings: SkillSettings, vault: Vault, *, rate_limited: bool = True) -> None:
        self.names = tuple(name for name in NAMES if name not in settings.skills_off)
        contact = settings.contact or "a self-hosted Telegram bot"
        self.web = Web(f"Govorun/1 ({contact})", settings.provider_deadline)
        limits = (settings.requests_per_minute, settings.requests_per_day)
        minute, day = limits if rate_limited else (0, 0)
        allowance = Allowance(vault, minute, day)
        self.talk_allowance = Allowance(vault, TALK_FACTOR * minute, TALK_FACTOR * day, "talk")
        self._services = Services(settings, self.web, vault, allowance, defaultdict(asyncio.Lock))
        self._modules: dict[str, ModuleType] = {}
        # MyMemory keeps what it is sent and nobody chose it, so it gets only what people ask for.
        self._translators = [
            name
            for name in settings.providers("translate")
            if settings.auto_translate and name != "mymemory"
        ]

    def examples(self, name: str, language: str) -> list[str]:
        """Whole commands, such as "/rate 100 usd eur"."""
        return translate(language, f"{name}-examples").splitlines()

    def outside_services(self) -> dict[str, str]:
        """Each use of another service, with the providers that it may go to."""
        settings = self._services.settings
        uses = {name: settings.providers(name) for name in self.names if name != "wolfram"}
        uses["wolfram"] = ["wolfram"] if settings.wolfram_key and "wolfram" in self.names else []
        uses["translation"] = self._translators
        uses["pandorabots"] = ["pandorabots"] if settings.pandorabots_botkey else []
        named = {
            use: [_public_name(name) for name in names if name != "local"]
            for use, names in uses.items()
        }
        return {use: ", ".join(names) for use, names in named.items() if names}

    async def run(self, name: str, question: Question) -> Reply:
        if name not in self.names:
            raise UserError("skill-off")
        skill = await self._load(name)
        try:
            reply: Reply = await skill.run(Call(name, question, self._services))
        except ProviderError:
            raise UserError("skill-down") from None
        return reply

    async def translate_reply(self, reply: Reply, language: str, person: str = "") -> Reply:
        """The reply in this language, or as it is if that takes a service and none answers."""
        if not self._translators:
            return reply
        await self._load("kit.autotranslation")
        from skills.kit.autotranslation import translate_reply

        services = replace(self._services, allowance=self.talk_allowance)
        call = Call("translate", Question("", language, person=person), services)
        return await translate_reply(call, self._translators, reply)

    async def aclose(self) -> None:
        await self.web.aclose()

    async def _load(self, name: str) -> ModuleType:
        """A skill's libraries are slow to import, so that is done late and off the event loop."""
        async with self._services.locks[f"import {name}"]:
            if name not in self._modules:
                self._modules[name] = await asyncio.to_thread(import_module, f"skills.{name}")
        return self._modules[name]


def _public_name(provider: str) -> str:
    """Its usual host. An address that the operator set may be a private one, and is not shown."""
    usual = SkillSettings.model_fields[f"{provider}_url"].default.replace("{language}.", "")
    return urlsplit(usual).hostname or provider
