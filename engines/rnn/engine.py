"""The `rnn` mode. Nothing is loaded, or even imported, until a chat uses it."""

import asyncio
import logging
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from core.errors import SetupError, UserError
from core.reply import Question, Reply
from engines.rnn.design import VERSION
from engines.rnn.loading import read_design, shipped_model
from engines.trained.folder import TrainedModel

if TYPE_CHECKING:
    from engines.encoder import Encoder
    from engines.rnn.replying import Replier

log = logging.getLogger(__name__)


class RnnEngine:
    def __init__(self, model: TrainedModel | None, encoder: Callable[[], Encoder | None]) -> None:
        """With no model, it uses the shipped one."""
        if model:
            model.require_version(VERSION)
        self._model = cache(lambda: model or shipped_model())
        self._encoder = encoder
        self._replier: Replier | None = None
        self._loading = asyncio.Lock()

    async def answer(self, question: Question) -> Reply:
        async with self._loading:
            self._replier = self._replier or await asyncio.to_thread(self._load)
        return await asyncio.to_thread(self._replier.reply, question)

    async def personas(self) -> tuple[str, ...]:
        return await asyncio.to_thread(lambda: read_design(self._model()).speakers)

    def _load(self) -> Replier:
        from engines.rnn.replying import Replier

        try:
            return Replier(self._model(), self._encoder)
        except SetupError as error:
            log.error("The rnn mode cannot start: %s", error)
            raise UserError("mode-rnn-needs") from None
