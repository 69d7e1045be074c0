"""The one place where the parts are built, joined and closed."""

import gc
import logging
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import cache, partial
from typing import TYPE_CHECKING

from msgspec import Struct

from bot.commands.call import reply
from bot.conversation import Conversation
from bot.settings import Settings
from bot.store.protocol import Records
from bot.vault import Vault
from core.catalogue import translate
from core.errors import SetupError, UserError
from core.reply import Question, Reply
from engines.aiml.brain import Brain
from engines.aiml.engine import AimlEngine
from engines.interface import Engine
from engines.knowledge.load import load
from engines.knowledge.themes import themes_for
from engines.pandorabots import Pandorabots
from engines.ranking.choices import build_ranker
from engines.ranking.index import Index
from skills.toolbox import Toolbox

if TYPE_CHECKING:
    from engines.encoder import Encoder

PROBLEMS_SHOWN = 20

log = logging.getLogger(__name__)


class App(Struct, frozen=True):
    conversation: Conversation
    index: Index | None


def load_brain(settings: Settings) -> Brain:
    # Loading makes many objects and no garbage, so collecting would only slow it, and every later
    # collection too.
    gc.disable()
    try:
        return Brain(load(settings.kb, builtin=settings.builtin))
    finally:
        gc.freeze()
        gc.enable()


def load_encoder(settings: Settings) -> "Encoder | None":
    from engines import encoder

    return encoder.load_encoder(settings.cache, settings.encoder)


@asynccontextmanager
async def open_app(
    settings: Settings, records: Records, *, public: bool = False
) -> AsyncIterator[App]:
    """A public bot limits each person's use of providers, and does not wait long for its index."""
    brain = load_brain(settings)
    _report(brain)
    index = _index(brain, settings, public)
    async with aclosing(Toolbox(settings, Vault(records), rate_limited=public)) as skills:
        engines: dict[str, Engine] = {"aiml": AimlEngine(brain, index, partial(_use_skill, skills))}
        if botkey := settings.pandorabots_botkey.get_secret_value():
            engines["pandorabots"] = Pandorabots(skills.web, settings.pandorabots_url, botkey)
        if settings.mode not in engines:
            raise SetupError(translate("en", f"mode-{settings.mode}-needs"))
        themes = cache(partial(themes_for, categories=brain.knowledge.categories))
        yield App(
            Conversation(records, engines, settings.mode, themes=themes, skills=skills), index
        )


def _index(brain: Brain, settings: Settings, public: bool) -> Index | None:
    if settings.ranking == "strict":
        return None
    full = partial(build_ranker, settings.ranking, partial(load_encoder, settings))
    words_only = partial(build_ranker, "learned", lambda: None)
    stopgap = words_only if public and settings.ranking == "learned" else None
    return Index(brain.knowledge.categories, full, stopgap)


async def _use_skill(skills: Toolbox, name: str, question: Question) -> Reply | None:
    if name not in skills.names:
        return None
    try:
        return await skills.run(name, question)
    except UserError as error:
        return reply(translate(question.language, error.key, **error.arguments))


def _report(brain: Brain) -> None:
    problems = sorted(brain.knowledge.problems, key=lambda problem: problem.severity)
    for problem in problems[:PROBLEMS_SHOWN]:
        log.warning("%s", problem)
    if len(problems) > PROBLEMS_SHOWN:
        log.warning("%d more problems: `govorun check` lists all", len(problems) - PROBLEMS_SHOWN)
