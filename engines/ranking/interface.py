"""What every ranker is given, and what it returns."""

from typing import Protocol

from msgspec import Struct

from core.reply import Outcome

MAX_HITS = 5
MAX_OFFERS = 3


class Entry(Struct, frozen=True):
    """A category as ranking sees it."""

    questions: tuple[str, ...]
    answer: str = ""
    theme: str = ""
    history: str = ""
    shipped: bool = False
    """Part of the shipped small talk rather than the operator's knowledge."""


class Query(Struct, frozen=True):
    text: str
    language: str = ""
    theme: str = ""
    history: str = ""
    """The previous message and the reply to it."""


class Hit(Struct, frozen=True):
    entry: int
    """An index into the entries that the ranker was built from."""
    question: str
    """The entry's wording to show for it."""
    score: float


class Ranking(Struct, frozen=True):
    outcome: Outcome = Outcome.UNKNOWN
    hits: tuple[Hit, ...] = ()
    """The best entries, best first, whatever the outcome."""
    offers: tuple[Hit, ...] = ()
    """The hits worth a "did you mean", when that is the outcome."""
    explanation: tuple[str, ...] = ()


class Ranker(Protocol):
    def rank(self, query: Query) -> Ranking:
        """Called from worker threads, perhaps several at once."""
