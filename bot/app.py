"""The one place where the parts are built, joined and closed."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from functools import cache, partial
from typing import TYPE_CHECKING

from msgspec import Struct

from bot.access import Access
from bot.commands.call import reply
from bot.conversation import Conversation
from bot.settings import Settings
from bot.store.protocol import StoreError, Tables
from bot.upkeep.desk import Desk
from bot.upkeep.library import Library
from bot.upkeep.statistics import Statistics
from bot.upkeep.taught import Taught
from bot.upkeep.unanswered import Unanswered
from bot.vault import Vault
from core.catalogue import translate
from core.errors import SetupError, UserError
from core.reply import Question, Reply
from engines.aiml.engine import AimlEngine
from engines.aiml.layers import Layer
from engines.facts.answers import Facts
from engines.interface import Engine
from engines.knowledge.model import Category, Knowledge
from engines.knowledge.themes import Theme, themes_for
from engines.pandorabots import Pandorabots
from engines.ranking.choices import RankingName, ranker_factory
from engines.ranking.grouping import Grouper
from engines.ranking.index import Index
from engines.ripple.engine import RippleEngine
from engines.rnn.engine import RnnEngine
from engines.theming.assign import assign_themes
from engines.trained.folder import read_models
from skills.toolbox import Toolbox

if TYPE_CHECKING:
    from engines.encoder import Encoder

PROBLEMS_SHOWN = 20

log = logging.getLogger(__name__)


class App(Struct, frozen=True):
    conversation: Conversation
    library: Library

    @property
    def index(self) -> Index | None:
        return self.library.index


def load_encoder(settings: Settings) -> Encoder | None:
    from engines import encoder

    return encoder.load_encoder(settings.cache, settings.encoder)


class Indexer:
    """Makes indexes as the settings say. They share one encoder, loaded when it is first needed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._load_encoder = cache(partial(load_encoder, settings))
        self._loading = threading.Lock()
        self.models = read_models(settings.model)

    def encoder(self) -> Encoder | None:
        with self._loading:
            return self._load_encoder()

    def index(
        self,
        categories: Sequence[Category],
        ranking: RankingName,
        *,
        public: bool = False,
        themed: bool = True,
    ) -> Index | None:
        if ranking == "strict":
            return None
        full = ranker_factory(ranking, self.encoder, self.models)
        stopgap = ranker_factory(ranking) if public and ranking == "learned" else None
        return Index(
            categories, full, stopgap, partial(self.themes, ranking=ranking) if themed else None
        )

    def themes(self, categories: Sequence[Category], ranking: RankingName) -> dict[Category, str]:
        """A ranking that needs no encoder does not fetch one for its themes, unless told to."""
        method = self._settings.theme_method or ("meaning" if ranking == "learned" else "words")
        encoder = self.encoder if method == "meaning" else lambda: None
        return assign_themes(categories, self._settings.theme_threshold, encoder)


class _Modes:
    """The engines. Those that answer from the knowledge are made anew whenever it is reloaded."""

    def __init__(
        self, settings: Settings, indexer: Indexer, skills: Toolbox, taught: Taught
    ) -> None:
        self.engines: dict[str, Engine] = {}
        self.engines["rnn"] = RnnEngine(indexer.models.get("rnn"), indexer.encoder)
        if botkey := settings.pandorabots_botkey.get_secret_value():
            self.engines["pandorabots"] = Pandorabots(
                skills.web, settings.pandorabots_url, botkey, skills.talk_allowance.spend
            )
        self._indexer = indexer
        self._services = partial(_use_skill, skills)
        self._taught = taught
        self._themes: Callable[[str], Sequence[Theme]] = lambda language: ()

    def publish(self, layer: Layer) -> None:
        knowledge = layer.brain.knowledge
        report_problems(knowledge)
        self._taught.drop_layers()
        facts = Facts(knowledge.triples).answer if knowledge.triples else None
        taught = partial(self._taught.layer, layer)
        aiml = AimlEngine(layer.brain, layer.index, self._services, facts=facts, layer_for=taught)
        self.engines["aiml"] = aiml
        self.engines["ripple"] = RippleEngine(
            aiml, knowledge, self._indexer.models, self._indexer.encoder, self._services
        )
        self._themes = cache(partial(themes_for, categories=layer.categories))

    def themes(self, language: str) -> Sequence[Theme]:
        return self._themes(language)


@asynccontextmanager
async def open_app(
    settings: Settings, store: Tables, *, public: bool = False
) -> AsyncIterator[App]:
    """A public bot limits each person's use of providers, and does not wait long for its index."""
    indexer = Indexer(settings)
    index = partial(indexer.index, ranking=settings.ranking)
    async with aclosing(Toolbox(settings, Vault(store), rate_limited=public)) as skills:
        taught = Taught(store, partial(index, themed=False))
        modes = _Modes(settings, indexer, skills, taught)
        library = Library(settings, store, partial(index, public=public), modes.publish)
        await library.open()
        await taught.catch_up()
        if settings.mode not in modes.engines:
            raise SetupError(translate("en", f"mode-{settings.mode}-needs"))
        grouper = Grouper(indexer.encoder if settings.ranking == "learned" else lambda: None)
        desk = Desk(
            store,
            library,
            taught,
            Unanswered(store),
            Statistics(store),
            grouper,
            skills.outside_services(),
        )
        access = Access(frozenset(map(str, settings.owners)), frozenset(map(str, settings.allowed)))
        conversation = Conversation(
            store,
            modes.engines,
            settings.mode,
            themes=modes.themes,
            skills=skills,
            desk=desk,
            access=access,
        )
        upkeep = asyncio.create_task(desk.keep_current(conversation.tell_owners))
        try:
            yield App(conversation, library)
        finally:
            upkeep.cancel()
            with suppress(StoreError):
                await desk.save()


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
