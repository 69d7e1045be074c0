"""The one place where the parts are built, joined and closed."""

import gc
import logging
from collections.abc import AsyncIterator, Sequence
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
from engines.facts.answers import Facts
from engines.interface import Engine
from engines.knowledge.load import load
from engines.knowledge.model import Category, Knowledge
from engines.knowledge.themes import themes_for
from engines.pandorabots import Pandorabots
from engines.ranking.choices import RankingName, ranker_factory
from engines.ranking.index import Index
from engines.theming.assign import assign_themes
from engines.trained.folder import read_models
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


class Indexer:
    """Makes indexes as the settings say. They share one encoder, loaded when it is first needed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._encoder = cache(partial(load_encoder, settings))
        self.models = read_models(settings.model)

    def index(
        self, categories: Sequence[Category], ranking: RankingName, *, public: bool = False
    ) -> Index | None:
        if ranking == "strict":
            return None
        full = ranker_factory(ranking, self._encoder, self.models)
        stopgap = ranker_factory(ranking) if public and ranking == "learned" else None
        return Index(categories, full, stopgap, partial(self.themes, ranking=ranking))

    def themes(self, categories: Sequence[Category], ranking: RankingName) -> dict[Category, str]:
        """A ranking that needs no encoder does not fetch one for its themes, unless told to."""
        method = self._settings.theme_method or ("meaning" if ranking == "learned" else "words")
        encoder = self._encoder if method == "meaning" else lambda: None
        return assign_themes(categories, self._settings.theme_threshold, encoder)


@asynccontextmanager
async def open_app(
    settings: Settings, records: Records, *, public: bool = False
) -> AsyncIterator[App]:
    """A public bot limits each person's use of providers, and does not wait long for its index."""
    brain = load_brain(settings)
    report_problems(brain.knowledge)
    index = Indexer(settings).index(brain.knowledge.categories, settings.ranking, public=public)
    async with aclosing(Toolbox(settings, Vault(records), rate_limited=public)) as skills:
        services, triples = partial(_use_skill, skills), brain.knowledge.triples
        aiml = AimlEngine(brain, index, services, facts=Facts(triples).answer if triples else None)
        engines: dict[str, Engine] = {"aiml": aiml}
        if botkey := settings.pandorabots_botkey.get_secret_value():
            engines["pandorabots"] = Pandorabots(skills.web, settings.pandorabots_url, botkey)
        if settings.mode not in engines:
            raise SetupError(translate("en", f"mode-{settings.mode}-needs"))
        themes = cache(partial(themes_for, categories=brain.knowledge.categories))
        yield App(
            Conversation(records, engines, settings.mode, themes=themes, skills=skills), index
        )


async def _use_skill(skills: Toolbox, name: str, question: Question) -> Reply | None:
    if name not in skills.names:
        return None
    try:
        return await skills.run(name, question)
    except UserError as error:
        return reply(translate(question.language, error.key, **error.arguments))


def report_problems(knowledge: Knowledge) -> None:
    problems = sorted(knowledge.problems, key=lambda problem: problem.severity)
    for problem in problems[:PROBLEMS_SHOWN]:
        log.warning("%s", problem)
    if len(problems) > PROBLEMS_SHOWN:
        log.warning("%d more problems: `govorun check` lists all", len(problems) - PROBLEMS_SHOWN)
