"""Work on the side, which is stored nowhere and may be skipped."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable

from telegram.error import TelegramError

from bot.operation.metrics import DROPPED
from bot.store.protocol import StoreError
from bot.telegram.api import reason

MAX_ERRANDS = 500
MAX_FOR_ONE = 30

log = logging.getLogger(__name__)


class Errands:
    def __init__(self) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._running = Counter[int]()

    def run(self, whose: int, errand: Callable[[], Awaitable[object]]) -> None:
        """Dropped if there are too many already, in all or for this chat or person."""
        if len(self.tasks) < MAX_ERRANDS and self._running[whose] < MAX_FOR_ONE:
            self._running[whose] += 1
            task = asyncio.create_task(self._guarded(whose, errand))
            self.tasks.add(task)
            task.add_done_callback(self.tasks.discard)
        else:
            DROPPED.labels("overload").inc()

    async def _guarded(self, whose: int, errand: Callable[[], Awaitable[object]]) -> None:
        try:
            await errand()
        except TelegramError as error:
            log.debug("Telegram refused an errand: %s", reason(error))
        except StoreError:
            log.debug("An errand is skipped while the store is down")
        except Exception:
            log.exception("An errand failed")
        finally:
            self._running[whose] -= 1
            if not self._running[whose]:
                del self._running[whose]
