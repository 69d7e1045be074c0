"""Checks of a set-up, each of which tries the real thing."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing

from bot.app import load_encoder
from bot.operation.finding import Finding
from bot.operation.status import probe
from bot.settings import Settings
from bot.store.open import open_store, place_of
from bot.store.protocol import StoreError
from bot.store.transient import TransientRecords
from bot.telegram.checkup import check_telegram
from bot.vault import Vault
from core.errors import SetupError, UserError
from core.reply import Outcome, Question
from engines.pandorabots import Pandorabots
from skills import NAMES
from skills.settings import SkillSettings
from skills.toolbox import Toolbox


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    for check in (_telegram, _store, _encoder, _keys):
        for finding in await check(settings):
            yield finding


async def _telegram(settings: Settings) -> list[Finding]:
    if not (token := settings.token.get_secret_value()):
        return [Finding("error", "token", "Get one from @BotFather, and set GOVORUN_TOKEN.")]
    return await check_telegram(token, settings.api_url, settings.webhook_url)


async def _store(settings: Settings) -> list[Finding]:
    address = settings.home, settings.redis_url.get_secret_value()
    try:
        async with open_store(*address) as store:
            await probe(store)
            risks = [Finding("note", "store", risk) for risk in await store.risks()]
    except SetupError as error:
        return [Finding("error", "store", str(error))]
    except StoreError as error:
        return [Finding("error", "store", f"It takes no writes ({error}). Make room in it.")]
    return [Finding("ok", "store", f"{place_of(*address)} takes writes."), *risks]


async def _encoder(settings: Settings) -> list[Finding]:
    if settings.ranking != "learned":
        return [Finding("ok", "encoder", f"The {settings.ranking} ranking needs none.")]
    try:
        encoder = await asyncio.to_thread(load_encoder, settings)
    except SetupError as error:
        return [Finding("error", "encoder", str(error))]
    if encoder is None:
        advice = (
            "It cannot be downloaded, so few paraphrases will be understood. Let this machine"
            " reach huggingface.co once, or set GOVORUN_ENCODER to a copy."
        )
        return [Finding("error", "encoder", advice)]
    return [Finding("ok", "encoder", "It loads.")]


async def _keys(settings: Settings) -> list[Finding]:
    """One request to each provider that the operator has set up."""
    keyless, skills = SkillSettings.model_construct(), dict[str, str]()
    for skill in NAMES:
        if skill not in settings.skills_off and hasattr(settings, f"{skill}_providers"):
            for provider in settings.providers(skill):
                has_key = bool(getattr(settings, f"{provider}_key", None))
                if has_key or provider not in keyless.providers(skill):
                    skills.setdefault(provider, skill)
    if settings.pandorabots_botkey:
        skills["pandorabots"] = ""
    findings = await asyncio.gather(*[_key(settings, *pair) for pair in skills.items()])
    return findings or [Finding("ok", "keys", "None is set, and the skills work without.")]


async def _key(settings: Settings, provider: str, skill: str) -> Finding:
    alone = settings.model_copy(update={f"{skill}_providers": (provider,)} if skill else {})
    async with aclosing(Toolbox(alone, Vault(TransientRecords()), rate_limited=False)) as toolbox:
        try:
            if skill:
                example = toolbox.examples(skill, "en")[0].partition(" ")[2]
                reply = await toolbox.run(skill, Question(example, "en"))
            else:
                key = settings.pandorabots_botkey.get_secret_value()
                engine = Pandorabots(toolbox.web, settings.pandorabots_url, key)
                reply = await engine.answer(Question("Hello", "en"))
            works = reply.outcome is Outcome.ANSWERED
        except UserError as error:
            works = error.key.endswith("-not-found")
    if works:
        return Finding("ok", provider, "It answers.")
    advice = f"It fails, and the log says how. Check GOVORUN_{provider.upper()}_* and the quota."
    return Finding("error", provider, advice)
